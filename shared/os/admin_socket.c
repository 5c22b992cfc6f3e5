#include "shared/os/admin_socket.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "shared/os/system.h"

enum { ANSWER_PATIENCE_MS = 120 * 1000 };

static const char NAME_FORMAT[] = "admin-%d-%d.sock";

bool admin_default_folder(Path *folder, Error *error) {
    Path base;
    if (!system_data_folder(&base))
        return fail(error, "this user has no home folder; name a data folder with --data");
    *folder = path_join(base.text, "hoprace/server");
    return true;
}

bool admin_socket_listen(uv_pipe_t *pipe, const char *folder, int port, uv_connection_cb on_connection,
                         Path *path, Error *error) {
    char name[40];
    snprintf(name, sizeof name, NAME_FORMAT, port, (int)uv_os_getpid());
    *path = path_join(folder, name);
    int result = system_socket_listen(pipe, folder, name, on_connection);
    return result == 0 || fail(error, "cannot make the socket %s: %s", path->text, uv_strerror(result));
}

typedef struct {
    uv_pipe_t pipe;
    uv_timer_t deadline;
    uv_connect_t connect;
    uv_write_t write;
    const char *command; /* NULL only to see whether anyone listens. */
    Buffer *answer;
    char space[4096];
    int result;
} AdminCall;

static void end_call(AdminCall *call, int result) {
    if (uv_is_closing((uv_handle_t *)&call->pipe)) return;
    call->result = result;
    uv_close((uv_handle_t *)&call->pipe, NULL);
    uv_close((uv_handle_t *)&call->deadline, NULL);
}

static void on_deadline(uv_timer_t *timer) {
    end_call(timer->loop->data, UV_ETIMEDOUT);
}

static void lend_space(uv_handle_t *handle, size_t wanted, uv_buf_t *space) {
    (void)wanted;
    AdminCall *call = handle->loop->data;
    *space = uv_buf_init(call->space, sizeof call->space);
}

static void on_read(uv_stream_t *stream, ssize_t size, const uv_buf_t *space) {
    AdminCall *call = stream->loop->data;
    if (size > 0) buffer_append(call->answer, space->base, (size_t)size);
    if (size < 0) end_call(call, size == UV_EOF ? 0 : (int)size);
}

static void on_connect(uv_connect_t *connect, int result) {
    AdminCall *call = connect->handle->loop->data;
    if (result == 0 && call->command) {
        uv_buf_t line[] = {uv_buf_init((char *)call->command, (unsigned)strlen(call->command)),
                           uv_buf_init("\n", 1)};
        result = uv_write(&call->write, connect->handle, line, 2, NULL);
        if (result == 0) result = uv_read_start(connect->handle, lend_space, on_read);
    }
    if (result != 0 || !call->command) end_call(call, result);
}

static int make_call(const char *folder, const char *name, const char *command, Buffer *answer) {
    AdminCall call = {.command = command, .answer = answer};
    uv_loop_t loop = {.data = &call};
    int result = uv_loop_init(&loop);
    if (result != 0) return result;
    uv_pipe_init(&loop, &call.pipe, 0);
    uv_timer_init(&loop, &call.deadline);
    uv_timer_start(&call.deadline, on_deadline, ANSWER_PATIENCE_MS, 0);
    result = system_socket_connect(&call.connect, &call.pipe, folder, name, on_connect);
    if (result != 0) end_call(&call, result);
    uv_run(&loop, UV_RUN_DEFAULT);
    uv_loop_close(&loop);
    return call.result;
}

typedef struct {
    const char *folder;
    AdminSocket *found;
    int count;
} SocketSearch;

static bool read_name(const char *name, AdminSocket *socket) {
    char *end;
    if (strncmp(name, "admin-", 6) != 0) return false;
    socket->port = (int)strtol(name + 6, &end, 10);
    socket->process_id = *end ? (int)strtol(end + 1, NULL, 10) : 0;
    snprintf(socket->name, sizeof socket->name, NAME_FORMAT, socket->port, socket->process_id);
    return strcmp(socket->name, name) == 0;
}

static void consider(void *context, const char *name) {
    SocketSearch *search = context;
    AdminSocket socket;
    if (!read_name(name, &socket)) return;
    if (system_socket_is_abandoned(make_call(search->folder, name, NULL, NULL))) {
        Path path = path_join(search->folder, name);
        file_remove(path.text);
    } else if (search->count < ADMIN_SOCKETS_MAX) {
        search->found[search->count++] = socket;
    }
}

bool admin_socket_find(const char *folder, AdminSocket found[static ADMIN_SOCKETS_MAX], int *count,
                       Error *error) {
    SocketSearch search = {folder, found, 0};
    bool listed = folder_list(folder, consider, &search, error);
    *count = search.count;
    return listed;
}

bool admin_socket_ask(const char *folder, const AdminSocket *socket, const char *command, Buffer *answer,
                      Error *error) {
    int result = make_call(folder, socket->name, command, answer);
    Path path = path_join(folder, socket->name);
    if (result == UV_EACCES)
        return fail(error, "%s: permission denied; run this as the user who runs the server", path.text);
    return result == 0 || fail(error, "%s: %s", path.text, uv_strerror(result));
}
