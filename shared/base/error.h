/* Errors as one line of text: the thing, the cause and the way out. The top caller reports it, once. */
#pragma once

#include <stdbool.h>

#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))

typedef struct {
    char text[512];
} Error;

/* Formats into `error` as one printable line. The arguments may include `error->text`, to add a prefix. */
void error_set(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);

static inline bool error_reported(void) {
    return false;
}

/* error_set() that yields false, for `return fail(...)`. A macro, so that analysers see the false. */
#define fail(...) (error_set(__VA_ARGS__), error_reported())
