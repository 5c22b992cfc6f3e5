/* The level format that people edit. */
#pragma once

#include "shared/base/buffer.h"
#include "shared/level/level.h"

/* A sealed level that the caller owns, or NULL. `path` only names the text in errors. */
Level *level_parse(Bytes text, const char *path, Error *error);
/* Appends the level's canonical text. Records key on its hash, so not a byte of it may ever change. */
void level_write(const Level *level, Buffer *out);
