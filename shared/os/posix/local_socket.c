/* Unix sockets, however deep their folder. */
#include <stdio.h>
#include <string.h>

#include "shared/os/system.h"

enum { SOCKET_PATH_MAX = 103 };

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

int system_socket_listen(uv_pipe_t *pipe, const char *folder, const char *name,
                         uv_connection_cb on_connection) {
    /* It gets its name only once it is private and listening, or a caller would take it for a dead one. */
    char passing[64];
    snprintf(passing, sizeof passing, ".%s", name);
    Path path = path_join(folder, name);
    ShortPath way;
    uv_fs_t request = {0};
    int result = short_path_open(&way, folder, passing);
    if (result == 0) file_remove(way.path.text);
    if (result == 0) result = uv_pipe_bind(pipe, way.path.text);
    if (result == 0) result = uv_fs_chmod(NULL, &request, way.path.text, 0600, NULL);
    if (result == 0) result = uv_listen((uv_stream_t *)pipe, 16, on_connection);
    if (result == 0) result = uv_fs_rename(NULL, &request, way.path.text, path.text, NULL);
    uv_fs_req_cleanup(&request);
    short_path_close(&way);
    return result;
}

int system_socket_connect(uv_connect_t *request, uv_pipe_t *pipe, const char *folder, const char *name,
                          uv_connect_cb on_connect) {
    ShortPath way;
    int result = short_path_open(&way, folder, name);
    if (result == 0) uv_pipe_connect(request, pipe, way.path.text, on_connect);
    short_path_close(&way);
    return result;
}

bool system_socket_is_abandoned(int result) {
    return result == UV_ECONNREFUSED;
}
