/* The part of process.h that means something in a browser. */
#include "shared/os/process.h"

#include <sodium.h>
#include <stdlib.h>
#include <time.h>

void process_start(void) {
    if (sodium_init() < 0) abort();
}

Path process_asset_path(const char *name) {
    return path_join("/assets", name);
}

uint64_t process_now_us(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000000 + (uint64_t)now.tv_nsec / 1000;
}

int64_t process_unix_time(void) {
    return (int64_t)time(NULL);
}

void process_alert(const Error *error) {
    (void)error;
}
