/* What every fuzz target defines, and how it states what must hold beyond not crashing. */
#pragma once

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "shared/base/text.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define REQUIRE(condition)                                                                                   \
    ((condition) ? (void)0 : (fprintf(stderr, "%s:%d: %s\n", __FILE__, __LINE__, #condition), abort()))

/* A refusal is one printable line that begins with `prefix`. */
static inline void require_clear_error(const Error *error, const char *prefix) {
    Error printable = *error;
    text_make_printable(printable.text);
    REQUIRE(strcmp(printable.text, error->text) == 0);
    REQUIRE(strlen(error->text) > strlen(prefix) && strncmp(error->text, prefix, strlen(prefix)) == 0);
}
