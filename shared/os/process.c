#include "shared/os/process.h"

#include <fcntl.h>
#include <signal.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>
#include <uv.h>
#ifdef __linux__
#include <linux/sock_diag.h>
#endif

void process_start(void) {
    /* libuv aborts if one of its own descriptors lands on 0, 1 or 2. open() takes the lowest that is free. */
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        if (fcntl(stream, F_GETFD) < 0 && open("/dev/null", O_RDWR) < 0) exit(EXIT_FAILURE);
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN); /* A limit on file size then fails the write, as a full disk does. */
    if (sodium_init() < 0) {
        fputs("hoprace: the system has no source of random numbers\n", stderr);
        exit(EXIT_FAILURE);
    }
}

static Path program_folder(void) {
    Path program;
    size_t size = sizeof program.text;
    return uv_exepath(program.text, &size) == 0 ? path_folder(program.text) : (Path){"."};
}

Path process_sibling_path(const char *name) {
    Path folder = program_folder();
    return path_join(folder.text, name);
}

Path process_asset_path(const char *name) {
    Path folder = program_folder();
    Path prefix = path_folder(folder.text);
    Path assets = path_join(prefix.text, "share/hoprace");
    return path_join(assets.text, name);
}

uint64_t process_now_us(void) {
    return uv_hrtime() / 1000;
}

int64_t process_unix_time(void) {
    return (int64_t)time(NULL);
}

uint64_t process_socket_drops(int socket) {
#ifdef __linux__
    uint32_t memory[SK_MEMINFO_VARS] = {0};
    socklen_t size = sizeof memory;
    if (getsockopt(socket, SOL_SOCKET, SO_MEMINFO, memory, &size) == 0) return memory[SK_MEMINFO_DROPS];
#endif
    (void)socket;
    return 0;
}
