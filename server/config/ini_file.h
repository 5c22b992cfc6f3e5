/* Reads `key = value` files as people save them: UTF-8 or UTF-16, any line ending, indented or quoted. */
#pragma once

#include "shared/base/buffer.h"

typedef struct {
    int line;
    const char *section; /* Empty before the first heading. */
    const char *key, *value;
    bool quoted;
} IniEntry;

/* The entry is valid during the call. Returning false, with the cause in `error`, ends the reading. */
typedef bool IniVisit(void *context, const IniEntry *entry, Error *error);

/* Errors begin with "PATH:LINE: ". */
bool ini_file_parse(Bytes contents, const char *path, IniVisit *visit, void *context, Error *error);
