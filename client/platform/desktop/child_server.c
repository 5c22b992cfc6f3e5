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
    } else if (strcmp(event, "web_ready") == 0 || strcmp(event, "upnp_web_opened") == 0) {
        TEXT_COPY(status->link, text_field(entry, "url"));
        status->link_is_outside = strcmp(event, "web_ready") != 0;
        status->web_problem = (Error){0};
    } else if (strcmp(event, "upnp_web_failed") == 0) {
        error_set(&status->web_problem, "%s", text_field(entry, "error"));
    }
    json_decref(entry);
}

static void lend_chunk(uv_handle_t *pipe, size_t wanted, uv_buf_t *chunk) {
    (void)wanted;
    ChildStream *output = pipe->data;
    *chunk = uv_buf_init(output->chunk, sizeof output->chunk);
}

static void take_chunk(uv_stream_t *pipe, ssize_t size, const uv_buf_t *chunk) {
    Hosting *hosting = pipe->loop->data;
    ChildStream *output = pipe->data;
    if (size < 0) uv_read_stop(pipe);
    for (ssize_t i = 0; i < size; i++) {
        if (chunk->base[i] != '\n') {
            if (output->length < LINE_SIZE - 1) output->line[output->length++] = chunk->base[i];
            continue;
        }
        output->line[output->length] = '\0';
        output->length = 0;
        if (output == &hosting->log)
            read_log_line(&hosting->status, output->line);
        else
            error_set(&hosting->status.error, "%s", output->line);
    }
}

static void note_exit(uv_process_t *process, int64_t exit_status, int signal_number) {
    Hosting *hosting = process->loop->data;
    hosting->running = false;
    hosting->status.state = HOSTING_STOPPED;
    if (signal_number)
        error_set(&hosting->status.error, N_("the server was ended by signal %d"), signal_number);
    else if (!*hosting->status.error.text)
        error_set(&hosting->status.error, N_("the server stopped with status %d"), (int)exit_status);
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

static int spawn(Hosting *hosting, const char *program, const char *const flags[], const char *password) {
    const char *arguments[FLAGS_MAX + 4] = {program, "--stop-on-eof", "--log-format=json"};
    for (int i = 0; i < FLAGS_MAX && flags[i]; i++) arguments[i + 3] = flags[i];
    uv_stdio_container_t streams[] = {
        {UV_CREATE_PIPE | UV_READABLE_PIPE, {.stream = (uv_stream_t *)&hosting->input}},
        {UV_CREATE_PIPE | UV_WRITABLE_PIPE, {.stream = (uv_stream_t *)&hosting->log.pipe}},
        {UV_CREATE_PIPE | UV_WRITABLE_PIPE, {.stream = (uv_stream_t *)&hosting->errors.pipe}},
    };
    uv_process_options_t options = {.exit_cb = note_exit,
                                    .file = program,
                                    .args = (char **)arguments,
                                    .env = make_environment(password),
                                    .flags = UV_PROCESS_WINDOWS_HIDE,
                                    .stdio_count = (int)COUNT_OF(streams),
                                    .stdio = streams};
    int result = uv_spawn(&hosting->loop, &hosting->process, &options);
    for (char **entry = options.env; *entry; entry++) free(*entry);
    free(options.env);
    return result;
}

static int launch(Hosting *hosting, const char *program, const char *const flags[], const char *password) {
    int result = uv_loop_init(&hosting->loop);
    if (result != 0) return result;
    hosting->has_loop = true;
    hosting->loop.data = hosting;
    uv_timer_init(&hosting->loop, &hosting->patience);
    uv_pipe_init(&hosting->loop, &hosting->input, false);
    ChildStream *outputs[] = {&hosting->log, &hosting->errors};
    for (size_t i = 0; i < COUNT_OF(outputs); i++) {
        uv_pipe_init(&hosting->loop, &outputs[i]->pipe, false);
        outputs[i]->pipe.data = outputs[i];
    }
    result = spawn(hosting, program, flags, password);
    for (size_t i = 0; result == 0 && i < COUNT_OF(outputs); i++)
        uv_read_start((uv_stream_t *)&outputs[i]->pipe, lend_chunk, take_chunk);
    return result;
}

Hosting *child_server_start(const char *program, const char *const flags[], const char *password) {
    Hosting *hosting = NEW(Hosting);
    int result = launch(hosting, program, flags, password);
    hosting->running = result == 0;
    if (!hosting->running) {
        hosting->status.state = HOSTING_STOPPED;
        error_set(&hosting->status.error, N_("cannot start %s: %s"), program, uv_strerror(result));
    }
    return hosting;
}

const HostingStatus *hosting_poll(Hosting *hosting) {
    if (hosting->has_loop) uv_run(&hosting->loop, UV_RUN_NOWAIT);
    /* Its exit may have been seen before its last words. */
    if (hosting->has_loop && !hosting->running) uv_run(&hosting->loop, UV_RUN_NOWAIT);
    return &hosting->status;
}

static void lose_patience(uv_timer_t *timer) {
    Hosting *hosting = timer->loop->data;
    uv_process_kill(&hosting->process, SIGKILL);
}

static void close_handle(uv_handle_t *handle, void *unused) {
    (void)unused;
    if (!uv_is_closing(handle)) uv_close(handle, NULL);
}

void hosting_stop(Hosting *hosting) {
    if (hosting && hosting->has_loop) {
        close_handle((uv_handle_t *)&hosting->input, NULL);
        uv_update_time(&hosting->loop);
        uv_timer_start(&hosting->patience, lose_patience, STOP_PATIENCE_MS, 0);
        while (hosting->running) uv_run(&hosting->loop, UV_RUN_ONCE);
        uv_walk(&hosting->loop, close_handle, NULL);
        uv_run(&hosting->loop, UV_RUN_DEFAULT);
        uv_loop_close(&hosting->loop);
    }
    free(hosting);
}
