#include "client/platform/report.h"

#include "shared/base/text.h"
#include "shared/os/output.h"

enum { STANDARD_OUTPUT = 1, STANDARD_ERROR = 2 };

/* The program has one of each stream, so it has one writer for each, opened by the first line. */
static Output *writers[STANDARD_ERROR + 1];

/* Frees `line`. */
static void write_line(uv_file stream, Buffer *line) {
    text_make_printable((char *)line->data);
    buffer_append_byte(line, '\n');
    if (!writers[stream]) writers[stream] = output_open(stream);
    output_write(writers[stream], buffer_bytes(line));
    buffer_free(line);
}

void report(const char *format, ...) {
    Buffer line = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&line, format, arguments);
    va_end(arguments);
    write_line(STANDARD_OUTPUT, &line);
}

void report_problem(const Error *problem) {
    Buffer line = {0};
    buffer_printf(&line, "hoprace: %s", problem->text);
    write_line(STANDARD_ERROR, &line);
}

void report_finish(void) {
    for (int stream = STANDARD_OUTPUT; stream <= STANDARD_ERROR; stream++) {
        if (writers[stream]) output_close(writers[stream]);
        writers[stream] = NULL;
    }
}
