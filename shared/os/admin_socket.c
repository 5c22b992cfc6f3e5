#include "shared/os/admin_socket.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ANSWER_PATIENCE_MS = 120 * 1000, SOCKET_PATH_MAX = 103 };

static const char NAME_FORMAT[] = "admin-%d-%d.sock";

bool admin_default_folder(Path *folder, Error *error) {
    Path base;
    size_t size = sizeof base.text;
    if (uv_os_getenv("XDG_DATA_HOME", base.text, &size) == 0 && base.text[0] == '/') {
        *folder = path_join(base.text, "hoprace/server");
        return true;
    }
    size = sizeof base.text;
    if (uv_os_homedir(base.text, &size) != 0)
        return fail(error, "this user has no home folder; name a data folder with --data");
    *folder = path_join(base.text, ".local/share/hoprace/server");
    return true;
}

/* A socket's path holds only about 100 bytes, so a deep folder is opened and reached through /proc. */
typedef struct {
    Path path;
    uv_file folder; /* Negative unless it is open. */
} ShortPath;

static int short_path_open(ShortPath *way, const char *folder, const char *name) {
    *way = (ShortPath){path_join(folder, name), -1};
    if (strlen(way->path.text) <= SOCKET_PATH_MAX) return 0;
    if (!file_exists("/proc/self/fd")) return UV_ENAMETOOLONG;
    uv_fs_t request;
    way->folder = uv_fs_open(NULL, &request, folder, UV_FS_O_RDONLY | UV_FS_O_DIRECTORY, 0, NULL);
    uv_fs_req_cleanup(&request);
    snprintf(way->path.text, sizeof way->path.text, "/proc/self/fd/%d/%s", way->folder, name);
    return way->folder < 0 ? way->folder : 0;
}

static void short_path_close(ShortPath *way) {
    if (way->folder < 0) return;
    uv_fs_t request;
    uv_fs_close(NULL, &request, way->folder, NULL);
    uv_fs_req_cleanup(&request);
}

bool admin_socket_listen(uv_pipe_t *pipe, const char *folder, int port, uv_connection_cb on_connection,
                         Path *path, Error *error) {
    /* It gets its name only once it is private and listening, or a caller would take it for a dead one. */
    char name[40], passing[48];
    snprintf(name, sizeof name, NAME_FORMAT, port, (int)uv_os_getpid());
    snprintf(passing, sizeof passing, ".%s", name);
    *path = path_join(folder, name);

    ShortPath way;
    uv_fs_t request = {0};
    int result = short_path_open(&way, folder, passing);
    if (result == 0) file_remove(way.path.text);
    if (result == 0) result = uv_pipe_bind(pipe, way.path.text);
    if (result == 0) result = uv_fs_chmod(NULL, &request, way.path.text, 0600, NULL);
    if (result == 0) result = uv_listen((uv_stream_t *)pipe, 16, on_connection);
    if (result == 0) result = uv_fs_rename(NULL, &request, way.path.text, path->text, NULL);
    uv_fs_req_cleanup(&request);
    short_path_close(&way);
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
} Call;

static void end_call(Call *call, int result) {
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
    Call *call = handle->loop->data;
    *space = uv_buf_init(call->space, sizeof call->space);
}

static void on_read(uv_stream_t *stream, ssize_t size, const uv_buf_t *space) {
    Call *call = stream->loop->data;
    if (size > 0) buffer_append(call->answer, space->base, (size_t)size);
    if (size < 0) end_call(call, size == UV_EOF ? 0 : (int)size);
}

static void on_connect(uv_connect_t *connect, int result) {
    Call *call = connect->handle->loop->data;
    if (result == 0 && call->command) {
        uv_buf_t line[] = {uv_buf_init((char *)call->command, (unsigned)strlen(call->command)),
                           uv_buf_init("\n", 1)};
        result = uv_write(&call->write, connect->handle, line, 2, NULL);
        if (result == 0) result = uv_read_start(connect->handle, lend_space, on_read);
    }
    if (result != 0 || !call->command) end_call(call, result);
}

static int make_call(const char *folder, const char *name, const char *command, Buffer *answer) {
    Call call = {.command = command, .answer = answer};
    uv_loop_t loop = {.data = &call};
    ShortPath way;
    int result = short_path_open(&way, folder, name);
    if (result == 0 && (result = uv_loop_init(&loop)) == 0) {
        uv_pipe_init(&loop, &call.pipe, 0);
        uv_timer_init(&loop, &call.deadline);
        uv_timer_start(&call.deadline, on_deadline, ANSWER_PATIENCE_MS, 0);
        uv_pipe_connect(&call.connect, &call.pipe, way.path.text, on_connect);
        uv_run(&loop, UV_RUN_DEFAULT);
        uv_loop_close(&loop);
        result = call.result;
    }
    short_path_close(&way);
    return result;
}

typedef struct {
    const char *folder;
    AdminSocket *found;
    int count;
} Search;

static bool read_name(const char *name, AdminSocket *socket) {
    char *end;
    if (strncmp(name, "admin-", 6) != 0) return false;
    socket->port = (int)strtol(name + 6, &end, 10);
    socket->process_id = *end ? (int)strtol(end + 1, NULL, 10) : 0;
    snprintf(socket->name, sizeof socket->name, NAME_FORMAT, socket->port, socket->process_id);
    return strcmp(socket->name, name) == 0;
}

static void consider(void *context, const char *name) {
    Search *search = context;
    AdminSocket socket;
    if (!read_name(name, &socket)) return;
    if (make_call(search->folder, name, NULL, NULL) == UV_ECONNREFUSED) {
        Path path = path_join(search->folder, name);
        file_remove(path.text);
    } else if (search->count < ADMIN_SOCKETS_MAX) {
        search->found[search->count++] = socket;
    }
}

bool admin_socket_find(const char *folder, AdminSocket found[static ADMIN_SOCKETS_MAX], int *count,
                       Error *error) {
    Search search = {folder, found, 0};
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
