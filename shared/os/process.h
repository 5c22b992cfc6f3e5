/* The running program and its clocks, with the few system calls that libuv does not wrap. */
#pragma once

#include "shared/os/file.h"

/* Call first in main(): reopens closed standard streams, ignores SIGPIPE and starts libsodium. */
void process_start(void);
/* A program installed beside this one. */
Path process_sibling_path(const char *name);
/* A file or folder among the installed assets, such as "levels". */
Path process_asset_path(const char *name);

/* Microseconds on a clock that never steps. */
uint64_t process_now_us(void);
/* Seconds since 1970, UTC. */
int64_t process_unix_time(void);

/* How many datagrams the kernel has dropped for want of room in a socket's buffer; 0 where it does not tell.
 */
uint64_t process_socket_drops(int socket);
