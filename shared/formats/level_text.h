/* The level format that people edit. */
#pragma once

#include "shared/base/buffer.h"
#include "shared/level/level.h"

/* A sealed level that the caller owns, or NULL. `path` only names the text in errors. */
Level *level_parse(Bytes text, const char *path, Error *error);
/* Appends the level as a file holds it. */
void level_write(const Level *level, Buffer *out);
/* The same without its labels. Records key on the hash of this, so not a byte of it may ever change. */
void level_write_content(const Level *level, Buffer *out);
