/* A socket is a named pipe, and an empty file of the same name in the folder says that it is there.
 * By default only a pipe's owner and administrators may write to it. */
#include "shared/os/system.h"

static Path pipe_name(const char *name) {
    return path_join("\\\\.\\pipe\\hoprace", name);
}

int system_socket_listen(uv_pipe_t *pipe, const char *folder, const char *name,
                         uv_connection_cb on_connection) {
    Path address = pipe_name(name), sign = path_join(folder, name);
    int result = uv_pipe_bind(pipe, address.text);
    if (result == 0) result = uv_listen((uv_stream_t *)pipe, 16, on_connection);
    return result == 0 && !file_write(sign.text, (Bytes){0}, 0600, &(Error){0}) ? UV_EACCES : result;
}

int system_socket_connect(uv_connect_t *request, uv_pipe_t *pipe, const char *folder, const char *name,
                          uv_connect_cb on_connect) {
    (void)folder;
    Path address = pipe_name(name);
    uv_pipe_connect(request, pipe, address.text, on_connect);
    return 0;
}

bool system_socket_is_abandoned(int result) {
    return result == UV_ENOENT;
}
