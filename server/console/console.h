/* Carries command lines from standard input and the local socket, and replies back. It knows no command. */
#pragma once

#include <uv.h>

#include "server/log/log.h"

typedef struct Console Console;
/* Whoever typed a line. Their next line waits for the reply. */
typedef struct Caller Caller;

typedef struct {
    void *context;
    /* May change `line`, which is valid during the call. Owes `caller` one console_reply(), now or later. */
    void (*on_line)(void *context, Caller *caller, char *line);
    void (*on_input_end)(void *context);
} ConsoleEvents;

/* Starts reading standard input, whose replies go to `log`. */
Console *console_open(uv_loop_t *loop, Log *log, ConsoleEvents events);
/* Also takes commands on a socket in `folder`. */
bool console_listen(Console *console, const char *folder, int port, Error *error);
/* The text is whole lines. */
void console_reply(Caller *caller, bool ok, const char *format, ...) PRINTF_LIKE(3, 4);
/* Takes no more lines. Owed replies are still delivered, and then its memory is released on the loop. */
void console_close(Console *console);
