#include "client/platform/desktop/child_server.h"

#include <jansson.h>
#include <signal.h>
#include <string.h>
#include <uv.h>

#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/language/language.h"

enum { FLAGS_MAX = 32, LINE_SIZE = 8192, STOP_PATIENCE_MS = 8000 };

typedef struct {
    uv_pipe_t pipe;
    char chunk[4096], line[LINE_SIZE];
    size_t length;
} ChildStream;

struct Hosting {
    uv_loop_t loop;
    uv_process_t process;
    uv_timer_t patience;
    uv_pipe_t input;
    ChildStream log, errors;
    bool has_loop, running;
    HostingStatus status;
};

static const char *text_field(const json_t *entry, const char *name) {
    const char *text = json_string_value(json_object_get(entry, name));
    return text ? text : "";
}

static void read_log_line(HostingStatus *status, const char *line) {
    json_t *entry = json_loads(line, 0, NULL);
    const char *event = text_field(entry, "event");
    if (strcmp(event, "server_ready") == 0 && status->state == HOSTING_STARTING) {
        status->port = (int)json_integer_value(json_object_get(entry, "port"));
        status->state = HOSTING_LISTENING;
    } else if (strcmp(event, "upnp_opened") == 0) {
        status->router = ROUTER_OPENED;
        TEXT_COPY(status->router_text, text_field(entry, "address"));
    } else if (strcmp(event, "upnp_failed") == 0) {
        status->router = ROUTER_FAILED;
        TEXT_COPY(status->router_text, text_field(entry, "error"));
    }
    json_decref(entry);
}

static void lend_chunk(uv_handle_t *pipe, size_t wanted, uv_buf_t *chunk) {
    (void)wanted;
    ChildStream *output = pipe->data;
    *chunk = uv_buf_init(output->chunk, sizeof output->chunk);
}

static void take_chunk(uv_stream_t *pipe, ssize_t size, const uv_buf_t *chunk) {
    Hosting *child = pipe->loop->data;
    ChildStream *output = pipe->data;
    if (size < 0) uv_read_stop(pipe);
    for (ssize_t i = 0; i < size; i++) {
        if (chunk->base[i] != '\n') {
            if (output->length < LINE_SIZE - 1) output->line[output->length++] = chunk->base[i];
            continue;
        }
        output->line[output->length] = '\0';
        output->length = 0;
        if (output == &child->log)
            read_log_line(&child->status, output->line);
        else
            error_set(&child->status.error, "%s", output->line);
    }
}

static void note_exit(uv_process_t *process, int64_t exit_status, int signal_number) {
    Hosting *child = process->loop->data;
    child->running = false;
    child->status.state = HOSTING_STOPPED;
    if (signal_number)
        error_set(&child->status.error, _("the server was ended by signal %d"), signal_number);
    else if (!*child->status.error.text)
        error_set(&child->status.error, _("the server stopped with status %d"), (int)exit_status);
}

/* Ours, without the settings of any dedicated server that the player also runs. Free each, then the list. */
static char **make_environment(const char *password) {
    uv_env_item_t *items = NULL;
    int count = 0, kept = 0;
    if (uv_os_environ(&items, &count) != 0) count = 0;
    char **environment = NEW_ARRAY(char *, (size_t)count + 2);
    for (int i = 0; i <= count; i++) {
        Buffer entry = {0};
        if (i < count && strstr(items[i].name, "HOPRACE_") != items[i].name)
            buffer_printf(&entry, "%s=%s", items[i].name, items[i].value);
        if (i == count && *password) buffer_printf(&entry, "HOPRACE_PASSWORD=%s", password);
        if (entry.data) environment[kept++] = (char *)entry.data;
    }
    uv_os_free_environ(items, count);
    return environment;
}

static int spawn(Hosting *child, const char *program, const char *const flags[], const char *password) {
    const char *arguments[FLAGS_MAX + 4] = {program, "--stop-on-eof", "--log-format=json"};
    for (int i = 0; i < FLAGS_MAX && flags[i]; i++) arguments[i + 3] = flags[i];
    uv_stdio_container_t streams[] = {
        {UV_CREATE_PIPE | UV_READABLE_PIPE, {.stream = (uv_stream_t *)&child->input}},
        {UV_CREATE_PIPE | UV_WRITABLE_PIPE, {.stream = (uv_stream_t *)&child->log.pipe}},
        {UV_CREATE_PIPE | UV_WRITABLE_PIPE, {.stream = (uv_stream_t *)&child->errors.pipe}},
    };
    uv_process_options_t options = {.exit_cb = note_exit,
                                    .file = program,
                                    .args = (char **)arguments,
                                    .env = make_environment(password),
                                    .flags = UV_PROCESS_WINDOWS_HIDE,
                                    .stdio_count = (int)COUNT_OF(streams),
                                    .stdio = streams};
    int result = uv_spawn(&child->loop, &child->process, &options);
    for (char **entry = options.env; *entry; entry++) free(*entry);
    free(options.env);
    return result;
}

static int launch(Hosting *child, const char *program, const char *const flags[], const char *password) {
    int result = uv_loop_init(&child->loop);
    if (result != 0) return result;
    child->has_loop = true;
    child->loop.data = child;
    uv_timer_init(&child->loop, &child->patience);
    uv_pipe_init(&child->loop, &child->input, false);
    ChildStream *outputs[] = {&child->log, &child->errors};
    for (size_t i = 0; i < COUNT_OF(outputs); i++) {
        uv_pipe_init(&child->loop, &outputs[i]->pipe, false);
        outputs[i]->pipe.data = outputs[i];
    }
    result = spawn(child, program, flags, password);
    for (size_t i = 0; result == 0 && i < COUNT_OF(outputs); i++)
        uv_read_start((uv_stream_t *)&outputs[i]->pipe, lend_chunk, take_chunk);
    return result;
}

Hosting *child_server_start(const char *program, const char *const flags[], const char *password) {
    Hosting *child = NEW(Hosting);
    int result = launch(child, program, flags, password);
    child->running = result == 0;
    if (!child->running) {
        child->status.state = HOSTING_STOPPED;
        error_set(&child->status.error, _("cannot start %s: %s"), program, uv_strerror(result));
    }
    return child;
}

const HostingStatus *hosting_poll(Hosting *child) {
    if (child->has_loop) uv_run(&child->loop, UV_RUN_NOWAIT);
    /* Its exit may have been seen before its last words. */
    if (child->has_loop && !child->running) uv_run(&child->loop, UV_RUN_NOWAIT);
    return &child->status;
}

static void lose_patience(uv_timer_t *timer) {
    Hosting *child = timer->loop->data;
    uv_process_kill(&child->process, SIGKILL);
}

static void close_handle(uv_handle_t *handle, void *unused) {
    (void)unused;
    if (!uv_is_closing(handle)) uv_close(handle, NULL);
}

void hosting_stop(Hosting *child) {
    if (child && child->has_loop) {
        close_handle((uv_handle_t *)&child->input, NULL);
        uv_update_time(&child->loop);
        uv_timer_start(&child->patience, lose_patience, STOP_PATIENCE_MS, 0);
        while (child->running) uv_run(&child->loop, UV_RUN_ONCE);
        uv_walk(&child->loop, close_handle, NULL);
        uv_run(&child->loop, UV_RUN_DEFAULT);
        uv_loop_close(&child->loop);
    }
    free(child);
}
