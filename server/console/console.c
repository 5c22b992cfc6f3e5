#include "server/console/console.h"

#include <stdarg.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/os/admin_socket.h"

enum { STANDARD_INPUT = 0 };

struct Caller {
    union {
        uv_handle_t handle;
        uv_stream_t stream;
        uv_pipe_t pipe;
        uv_tty_t tty;
        uv_idle_t idle; /* libuv cannot stream a plain file, so that is read a piece each turn of the loop. */
    };
    Console *console;
    Caller *next;
    bool local; /* Standard input, not the socket. */
    bool owed, dispatching, ended, overlong;
    char input[ADMIN_LINE_MAX + 1];
    size_t input_size;
    Buffer reply;
    uv_write_t write;
};

struct Console {
    uv_pipe_t listener;
    Path socket_path; /* Empty without a socket. */
    Log *log;
    ConsoleEvents events;
    Caller *callers;
    int handles;
    bool closing;
};

static void dispatch(Caller *caller);

static void forget_handle(Console *console) {
    if (--console->handles == 0) free(console);
}

static void free_caller(uv_handle_t *handle) {
    Caller *caller = handle->data;
    forget_handle(caller->console);
    buffer_free(&caller->reply);
    free(caller);
}

static void drop(Caller *caller) {
    if (uv_is_closing(&caller->handle)) return;
    Caller **link = &caller->console->callers;
    while (*link != caller) link = &(*link)->next;
    *link = caller->next;
    uv_close(&caller->handle, free_caller);
}

static Caller *add_caller(Console *console, bool local) {
    Caller *caller = NEW(Caller);
    caller->handle.data = caller;
    caller->console = console;
    caller->local = local;
    caller->next = console->callers;
    console->handles++;
    return console->callers = caller;
}

static void lend_space(uv_handle_t *handle, size_t wanted, uv_buf_t *space) {
    (void)wanted;
    Caller *caller = handle->data;
    *space = uv_buf_init(caller->input + caller->input_size, (unsigned)(ADMIN_LINE_MAX - caller->input_size));
}

static void on_read(uv_stream_t *stream, ssize_t size, const uv_buf_t *space) {
    (void)space;
    Caller *caller = stream->data;
    if (size < 0)
        caller->ended = true;
    else
        caller->input_size += (size_t)size;
    dispatch(caller);
}

static void read_file_piece(uv_idle_t *idle) {
    uv_fs_t request;
    uv_buf_t space;
    lend_space((uv_handle_t *)idle, 0, &space);
    int size = uv_fs_read(NULL, &request, STANDARD_INPUT, &space, 1, -1, NULL);
    uv_fs_req_cleanup(&request);
    on_read((uv_stream_t *)idle, size > 0 ? size : UV_EOF, &space);
}

static void set_reading(Caller *caller, bool reading) {
    if (caller->handle.type == UV_IDLE)
        (void)(reading ? uv_idle_start(&caller->idle, read_file_piece) : uv_idle_stop(&caller->idle));
    else
        (void)(reading ? uv_read_start(&caller->stream, lend_space, on_read) : uv_read_stop(&caller->stream));
}

/* Moves the first line out of the input, if all of it has come. Of an overlong line only the end is left. */
static bool take_line(Caller *caller, char line[static ADMIN_LINE_MAX + 1]) {
    char *end = memchr(caller->input, '\n', caller->input_size);
    if (!end && caller->input_size == ADMIN_LINE_MAX) {
        caller->overlong = true;
        caller->input_size = 0;
    }
    if (!end && !(caller->ended && caller->input_size > 0)) return false;
    size_t size = end ? (size_t)(end - caller->input) + 1 : caller->input_size;
    memcpy(line, caller->input, size);
    line[size] = '\0';
    caller->input_size -= size;
    memmove(caller->input, caller->input + size, caller->input_size);
    return true;
}

static void run_line(Caller *caller, char *line) {
    const ConsoleEvents *events = &caller->console->events;
    if (strncmp(line, "\xEF\xBB\xBF", 3) == 0) line += 3;
    caller->owed = true;
    if (caller->overlong)
        console_reply(caller, false, "that line is too long to be a command\n");
    else
        events->on_line(events->context, caller, text_trim(line));
    caller->overlong = false;
}

static void dispatch(Caller *caller) {
    char line[ADMIN_LINE_MAX + 1];
    caller->dispatching = true;
    while (!caller->owed && take_line(caller, line)) run_line(caller, line);
    caller->dispatching = false;
    set_reading(caller, !caller->owed && !caller->ended);
    if (caller->owed || !caller->ended) return;
    const ConsoleEvents *events = &caller->console->events;
    drop(caller);
    if (caller->local) events->on_input_end(events->context);
}

static void on_reply_written(uv_write_t *write, int result) {
    (void)result;
    drop(write->handle->data);
}

void console_reply(Caller *caller, bool ok, const char *format, ...) {
    if (!caller->local) buffer_printf(&caller->reply, "%s\n", ok ? "ok" : "error");
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&caller->reply, format, arguments);
    va_end(arguments);
    if (caller->local) {
        log_reply(caller->console->log, ok, buffer_text(&caller->reply));
        buffer_free(&caller->reply);
        caller->owed = false;
        if (caller->console->closing)
            drop(caller);
        else if (!caller->dispatching)
            dispatch(caller);
        return;
    }
    /* A socket carries one command, so the caller stays `owed` until it is dropped. */
    uv_buf_t bytes = uv_buf_init((char *)caller->reply.data, (unsigned)caller->reply.size);
    if (uv_write(&caller->write, &caller->stream, &bytes, 1, on_reply_written) != 0) drop(caller);
}

static void on_connection(uv_stream_t *listener, int result) {
    if (result != 0) return;
    Caller *caller = add_caller(listener->data, false);
    uv_pipe_init(listener->loop, &caller->pipe, 0);
    if (uv_accept(listener, &caller->stream) == 0)
        set_reading(caller, true);
    else
        drop(caller);
}

static void open_standard_input(Console *console, uv_loop_t *loop) {
    Caller *caller = add_caller(console, true);
    uv_handle_type type = uv_guess_handle(STANDARD_INPUT);
    if (type == UV_FILE) {
        uv_idle_init(loop, &caller->idle);
    } else if (type != UV_TTY || uv_tty_init(loop, &caller->tty, STANDARD_INPUT, 0) != 0) {
        uv_pipe_init(loop, &caller->pipe, 0);
        if (type != UV_NAMED_PIPE || uv_pipe_open(&caller->pipe, STANDARD_INPUT) != 0) {
            drop(caller);
            return;
        }
    }
    set_reading(caller, true);
}

Console *console_open(uv_loop_t *loop, Log *log, ConsoleEvents events) {
    Console *console = NEW(Console);
    console->log = log;
    console->handles = 1;
    console->events = events;
    console->listener.data = console;
    uv_pipe_init(loop, &console->listener, 0);
    open_standard_input(console, loop);
    return console;
}

bool console_listen(Console *console, const char *folder, int port, Error *error) {
    AdminSocket others[ADMIN_SOCKETS_MAX];
    int count;
    return admin_socket_find(folder, others, &count, error) &&
           admin_socket_listen(&console->listener, folder, port, on_connection, &console->socket_path, error);
}

static void on_listener_closed(uv_handle_t *listener) {
    forget_handle(listener->data);
}

void console_close(Console *console) {
    if (console->socket_path.text[0]) file_remove(console->socket_path.text);
    console->closing = true;
    for (Caller *caller = console->callers, *next; caller; caller = next) {
        next = caller->next;
        if (!caller->owed) drop(caller);
    }
    uv_close((uv_handle_t *)&console->listener, on_listener_closed);
}
