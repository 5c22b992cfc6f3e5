#include "client/shell/report.h"

#include <stdarg.h>
#include <stdio.h>

#include "shared/base/text.h"
#include "shared/os/file.h"

void report(const char *format, ...) {
    char line[PATH_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    text_make_printable(line);
    puts(line);
    fflush(stdout);
}
