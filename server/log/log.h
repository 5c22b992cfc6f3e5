/* The server's log: one line for each event, on standard output. Called from the loop, and never blocks it.
 */
#pragma once

#include "server/hub/hub.h"

typedef enum { LOG_TEXT, LOG_JSON } LogFormat;
extern const char *const LOG_FORMAT_NAMES[]; /* NULL-ended. */

typedef struct Log Log;

Log *log_open(LogFormat format);
void log_close(Log *log);

static inline HubField log_text(const char *name, const char *text) {
    return (HubField){.name = name, .text = text};
}

static inline HubField log_number(const char *name, int64_t number) {
    return (HubField){.name = name, .number = number};
}

/* A NULL log is silent. `message` is our own words, or NULL. Fields may hold anyone's text, and end with {0}.
 */
void log_event(Log *log, const char *event, const char *message, const HubField fields[]);
#define LOG_FIELDS(...) ((const HubField[]){__VA_ARGS__, {0}})
#define LOG(log, event, ...) log_event((log), (event), NULL, LOG_FIELDS(__VA_ARGS__))
void log_error(Log *log, const char *event, const char *cause);
/* The answer to a command on standard input: its lines as they are, or in JSON one event. */
void log_reply(Log *log, bool ok, const char *text);

/* How many lines were lost because nobody read them. */
uint64_t log_dropped(const Log *log);
