#include "client/online/child_server.h"

#include <signal.h>
#include <string.h>
#include <uv.h>

#include "shared/base/memory.h"
#include "shared/base/text.h"

enum { FLAGS_MAX = 32, LINE_SIZE = 1024, STOP_PATIENCE_MS = 8000 };

typedef struct {
    uv_pipe_t pipe;
    char chunk[4096], line[LINE_SIZE];
    size_t length;
} Output;

struct ChildServer {
    uv_loop_t loop;
    uv_process_t process;
    uv_timer_t patience;
    uv_pipe_t input;
    Output log, errors;
    bool has_loop, running;
    ChildStatus status;
};

static const char *after(const char *line, const char *marker) {
    const char *found = strstr(line, marker);
    return found ? found + strlen(marker) : NULL;
}

/* A log value, which is quoted if it holds spaces. */
static void copy_value(char *out, size_t size, const char *value) {
    Buffer plain = {0};
    char end = *value == '"' ? *value++ : ' ';
    for (; *value && *value != end; value++) {
        if (value[0] == '\\' && value[1]) value++;
        buffer_append_byte(&plain, (uint8_t)*value);
    }
    text_copy(out, size, buffer_text(&plain));
    buffer_free(&plain);
}

/* A line is "TIME EVENT fields". Only the event's own place is trusted: fields hold what players typed. */
static void read_log_line(ChildStatus *status, const char *line) {
    const char *event = after(line, " "), *address = after(line, "listening on ");
    if (status->state == CHILD_STARTING && address && strchr(address, ':')) {
        status->port = (int)strtol(strchr(address, ':') + 1, NULL, 10);
        status->state = CHILD_LISTENING;
    } else if (event && strstr(event, "upnp_opened ") == event && after(event, " address=")) {
        status->router = ROUTER_OPENED;
        copy_value(status->router_text, sizeof status->router_text, after(event, " address="));
    } else if (event && strstr(event, "upnp_failed ") == event && after(event, " error=")) {
        status->router = ROUTER_FAILED;
        copy_value(status->router_text, sizeof status->router_text, after(event, " error="));
    }
}

static void lend_chunk(uv_handle_t *pipe, size_t wanted, uv_buf_t *chunk) {
    (void)wanted;
    Output *output = pipe->data;
    *chunk = uv_buf_init(output->chunk, sizeof output->chunk);
}

static void take_chunk(uv_stream_t *pipe, ssize_t size, const uv_buf_t *chunk) {
    ChildServer *child = pipe->loop->data;
    Output *output = pipe->data;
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
    ChildServer *child = process->loop->data;
    child->running = false;
    child->status.state = CHILD_STOPPED;
    if (signal_number)
        error_set(&child->status.error, "the server was ended by signal %d", signal_number);
    else if (!*child->status.error.text)
        error_set(&child->status.error, "the server stopped with status %d", (int)exit_status);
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

static int spawn(ChildServer *child, const char *program, const char *const flags[], const char *password) {
    const char *arguments[FLAGS_MAX + 3] = {program, "--stop-on-eof"};
    for (int i = 0; i < FLAGS_MAX && flags[i]; i++) arguments[i + 2] = flags[i];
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

static int launch(ChildServer *child, const char *program, const char *const flags[], const char *password) {
    int result = uv_loop_init(&child->loop);
    if (result != 0) return result;
    child->has_loop = true;
    child->loop.data = child;
    uv_timer_init(&child->loop, &child->patience);
    uv_pipe_init(&child->loop, &child->input, false);
    Output *outputs[] = {&child->log, &child->errors};
    for (size_t i = 0; i < COUNT_OF(outputs); i++) {
        uv_pipe_init(&child->loop, &outputs[i]->pipe, false);
        outputs[i]->pipe.data = outputs[i];
    }
    result = spawn(child, program, flags, password);
    for (size_t i = 0; result == 0 && i < COUNT_OF(outputs); i++)
        uv_read_start((uv_stream_t *)&outputs[i]->pipe, lend_chunk, take_chunk);
    return result;
}

ChildServer *child_server_start(const char *program, const char *const flags[], const char *password) {
    ChildServer *child = NEW(ChildServer);
    int result = launch(child, program, flags, password);
    child->running = result == 0;
    if (!child->running) {
        child->status.state = CHILD_STOPPED;
        error_set(&child->status.error, "cannot start %s: %s", program, uv_strerror(result));
    }
    return child;
}

const ChildStatus *child_server_poll(ChildServer *child) {
    if (child->has_loop) uv_run(&child->loop, UV_RUN_NOWAIT);
    /* Its exit may have been seen before its last words. */
    if (child->has_loop && !child->running) uv_run(&child->loop, UV_RUN_NOWAIT);
    return &child->status;
}

static void lose_patience(uv_timer_t *timer) {
    ChildServer *child = timer->loop->data;
    uv_process_kill(&child->process, SIGKILL);
}

static void close_handle(uv_handle_t *handle, void *unused) {
    (void)unused;
    if (!uv_is_closing(handle)) uv_close(handle, NULL);
}

void child_server_stop(ChildServer *child) {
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

/* Home networks use 192.168; containers and VPNs, which a friend is less likely to share, use the rest. */
void local_network_address(char *out, size_t size) {
    uv_interface_address_t *interfaces;
    int count;
    text_copy(out, size, "127.0.0.1");
    if (uv_interface_addresses(&interfaces, &count) != 0) return;
    for (int i = count - 1; i >= 0 && strstr(out, "192.168.") != out; i--)
        if (!interfaces[i].is_internal && interfaces[i].address.address4.sin_family == AF_INET)
            uv_ip4_name(&interfaces[i].address.address4, out, size);
    uv_free_interface_addresses(interfaces, count);
}
