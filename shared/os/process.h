/* The running program and its clocks, with the few system calls that libuv does not wrap. */
#pragma once

#include "shared/os/file.h"

/* Call first in main(): reopens closed standard streams, ignores SIGPIPE and starts libsodium. */
void process_start(void);
/* A program installed beside this one. */
Path process_sibling_path(const char *name);
/* A file or folder among the installed assets, such as "levels". */
Path process_asset_path(const char *name);

typedef struct {
    char text[32];
} UserText;

/* Whom the program runs as, for a message. */
UserText process_user(void);
/* Whether SIGHUP can be a request to reload. On Windows it means that the console is closing. */
bool process_hangup_is_request(void);
/* Shows the error that ends the program in a window, where nobody would see standard error: on Windows, after
 * a double click. */
void process_alert(const Error *error);
/* Why the latest socket call of this thread failed, as a libuv code. Winsock does not set errno. */
int process_socket_error(void);

/* Microseconds on a clock that never steps. */
uint64_t process_now_us(void);
/* Seconds since 1970, UTC. */
int64_t process_unix_time(void);

/* How many datagrams the kernel has dropped for want of room in a socket's buffer; 0 where it does not tell.
 */
uint64_t process_socket_drops(int socket);
