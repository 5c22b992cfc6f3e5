#include "server/log/log.h"

#include <inttypes.h>
#include <jansson.h>
#include <string.h>

#include "shared/base/calendar.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/os/output.h"
#include "shared/os/process.h"

enum { STANDARD_OUTPUT = 1 };

const char *const LOG_FORMAT_NAMES[] = {"text", "json", NULL};

struct Log {
    LogFormat format;
    Output *output;
    uint64_t dropped, dropped_reported;
};

Log *log_open(LogFormat format) {
    Log *log = NEW(Log);
    log->format = format;
    log->output = output_open(STANDARD_OUTPUT);
    return log;
}

void log_close(Log *log) {
    output_close(log->output);
    free(log);
}

static char *printable_copy(const char *text) {
    char *copy = memory_copy_text(text);
    text_make_printable(copy);
    return copy;
}

static void write_text_value(Buffer *line, const char *text) {
    char *value = printable_copy(text);
    bool quoted = !*value || strpbrk(value, " \"\\=");
    if (quoted) buffer_append_byte(line, '"');
    for (const char *at = value; *at; at++) {
        if (*at == '"' || *at == '\\') buffer_append_byte(line, '\\');
        buffer_append_byte(line, (uint8_t)*at);
    }
    if (quoted) buffer_append_byte(line, '"');
    free(value);
}

static void write_text(Buffer *line, const char *event, const char *message, const HubField fields[]) {
    DateText now = text_of_date(process_unix_time(), DATE_FOR_PROGRAMS);
    buffer_printf(line, "%s %s%s%s", now.text, event, message ? " " : "", message ? message : "");
    for (const HubField *field = fields; field && field->name; field++) {
        buffer_printf(line, " %s=", field->name);
        if (field->text)
            write_text_value(line, field->text);
        else
            buffer_printf(line, "%" PRId64, field->number);
    }
    buffer_append_byte(line, '\n');
}

static void write_json(Buffer *line, const char *event, const char *message, const HubField fields[]) {
    DateText now = text_of_date(process_unix_time(), DATE_FOR_PROGRAMS);
    json_t *object = json_pack("{ss ss ss*}", "time", now.text, "event", event, "message", message);
    for (const HubField *field = fields; field && field->name; field++) {
        char *text = field->text ? printable_copy(field->text) : NULL;
        json_object_set_new(object, field->name, text ? json_string(text) : json_integer(field->number));
        free(text);
    }
    char *text = json_dumps(object, JSON_COMPACT);
    if (text) buffer_printf(line, "%s\n", text);
    free(text);
    json_decref(object);
}

void log_event(Log *log, const char *event, const char *message, const HubField fields[]) {
    if (!log) return;
    void (*write)(Buffer *, const char *, const char *, const HubField[]) =
        log->format == LOG_JSON ? write_json : write_text;
    Buffer lines = {0};
    int64_t unreported = (int64_t)(log->dropped - log->dropped_reported);
    if (unreported > 0) write(&lines, "log_dropped", NULL, LOG_FIELDS(log_number("lines", unreported)));
    write(&lines, event, message, fields);
    if (output_write(log->output, buffer_bytes(&lines)))
        log->dropped_reported = log->dropped;
    else
        log->dropped++;
    buffer_free(&lines);
}

void log_error(Log *log, const char *event, const char *cause) {
    LOG(log, event, log_text("error", cause));
}

void log_reply(Log *log, bool ok, const char *text) {
    if (!*text) return;
    if (log->format == LOG_JSON)
        log_event(log, ok ? "console_reply" : "console_error", text, NULL);
    else if (!output_write(log->output, bytes_of_text(text)))
        log->dropped++;
}

uint64_t log_dropped(const Log *log) {
    return log->dropped;
}
