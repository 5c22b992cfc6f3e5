/* The local socket of a server's console, DATA/admin-PORT-PID.sock, for both of its ends.
 *
 * A client writes one command line. The server answers "ok" or "error" on a line, then the reply, and closes.
 */
#pragma once

#include <uv.h>

#include "shared/os/file.h"

enum { ADMIN_LINE_MAX = 1024, ADMIN_SOCKETS_MAX = 64 };

typedef struct {
    char name[40];
    int port, process_id;
} AdminSocket;

/* Where a server keeps its data unless told otherwise. */
bool admin_default_folder(Path *folder, Error *error);

/* Listens with an initialised `pipe` on a socket that only this user can open. The caller removes `path`. */
bool admin_socket_listen(uv_pipe_t *pipe, const char *folder, int port, uv_connection_cb on_connection,
                         Path *path, Error *error);
/* Finds the sockets on which a server listens, and removes those of servers that were killed. */
bool admin_socket_find(const char *folder, AdminSocket found[static ADMIN_SOCKETS_MAX], int *count,
                       Error *error);
/* Sends `command` and appends the whole answer to `answer`. Blocks. */
bool admin_socket_ask(const char *folder, const AdminSocket *socket, const char *command, Buffer *answer,
                      Error *error);
