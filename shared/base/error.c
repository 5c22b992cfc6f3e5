#include "shared/base/error.h"

#include <stdarg.h>
#include <stdio.h>

#include "shared/base/text.h"

void error_set(Error *error, const char *format, ...) {
    Error formatted;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(formatted.text, sizeof formatted.text, format, arguments);
    va_end(arguments);
    /* Errors quote untrusted files, and end up on terminals. */
    text_make_printable(formatted.text);
    *error = formatted;
}
