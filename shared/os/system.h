/* What posix/ and windows/ each provide to the rest of this folder. */
#pragma once

#include <uv.h>

#include "shared/os/file.h"

/* Readies the standard streams, and whatever else must precede the first library call. */
void system_start(void);
Path system_asset_folder(const char *program_folder);
/* Where this user's programs keep their data. */
bool system_data_folder(Path *folder);
/* Replaces `to`, and returns a libuv result. */
int system_rename(const char *from, const char *to);

/* These take the socket called `name` in `folder`, and return a libuv result. */
int system_socket_listen(uv_pipe_t *pipe, const char *folder, const char *name,
                         uv_connection_cb on_connection);
int system_socket_connect(uv_connect_t *request, uv_pipe_t *pipe, const char *folder, const char *name,
                          uv_connect_cb on_connect);
/* Whether the result of connecting says that whoever listened is gone. */
bool system_socket_is_abandoned(int result);
