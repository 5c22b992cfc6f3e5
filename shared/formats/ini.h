/* Reads `key = value` files as people save them: UTF-8 or UTF-16, any line ending, indented, quoted, and with
 * comments that begin with '#', ';' or "//". */
#pragma once

#include "shared/base/buffer.h"

typedef struct {
    int line;
    const char *section; /* Empty before the first heading. */
    const char *key;
    const char *value; /* Without its quotes or comment. */
    const char *text;  /* The same for free text, where "Race #1" and "#racing" hold no comment. */
    const char *typed; /* All that follows the '='. */
    bool quoted;       /* A quote that is not closed is only a character. */
} IniEntry;

/* The entry is valid during the call. False, with the cause in `error`, refuses it. */
typedef bool IniVisit(void *context, const IniEntry *entry, Error *error);

/* Visits every line that it can. The error is the first line's that failed, and begins with "PATH:LINE: ". */
bool ini_read(Bytes contents, const char *path, IniVisit *visit, void *context, Error *error);
