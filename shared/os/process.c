#include "shared/os/process.h"

#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#ifdef __linux__
#include <linux/sock_diag.h>
#endif

#include "shared/os/system.h"

void process_start(void) {
    system_start();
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
    Path assets = system_asset_folder(folder.text);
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
