/* Standard output is the browser's console. */
#include "client/platform/report.h"

#include <stdio.h>

#include "client/platform/web/browser.h"
#include "shared/base/buffer.h"
#include "shared/base/text.h"
#include "shared/language/retell.h"

void report(const char *format, ...) {
    Buffer line = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&line, format, arguments);
    va_end(arguments);
    text_make_printable((char *)line.data);
    puts(buffer_text(&line));
    buffer_free(&line);
}

void report_problem(const Error *problem) {
    browser_complain(problem->text, retell(problem->text).text);
}

void report_finish(void) {
    browser_stop();
}
