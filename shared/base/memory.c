#include "shared/base/memory.h"

#include <stdint.h>
#include <stdio.h>
#include <string.h>

static void *or_abort(void *block) {
    if (block) return block;
    fputs("hoprace: out of memory\n", stderr);
    abort();
}

void *memory_new(size_t count, size_t size) {
    return or_abort(calloc(count ? count : 1, size ? size : 1));
}

void *memory_resize(void *block, size_t count, size_t size) {
    if (size && count > SIZE_MAX / size) return or_abort(NULL);
    size_t total = count * size;
    return or_abort(realloc(block, total ? total : 1));
}

void *memory_copy(const void *block, size_t size) {
    void *copy = memory_new(1, size);
    return size ? memcpy(copy, block, size) : copy;
}

char *memory_copy_text(const char *text) {
    return memory_copy(text, strlen(text) + 1);
}
