/* Bytes: a borrowed view, and an owned buffer that grows. */
#pragma once

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "shared/base/error.h"

/* The most that any file may hold, also after decompression, and the deepest that it may nest. */
enum { FILE_SIZE_MAX = 16 << 20, FILE_NESTING_MAX = 32 };

typedef struct {
    const uint8_t *data;
    size_t size;
} Bytes;

/* Starts as {0}. Once anything is added, a NUL that `size` does not count follows the contents. */
typedef struct {
    uint8_t *data;
    size_t size, capacity;
} Buffer;

Bytes bytes_of_text(const char *text);
bool bytes_equal(Bytes a, Bytes b);
bool bytes_start_with(Bytes bytes, const char *start);

/* Adds `size` bytes for the caller to fill, and returns the first. */
uint8_t *buffer_extend(Buffer *buffer, size_t size);
void buffer_append(Buffer *buffer, const void *data, size_t size);
void buffer_append_byte(Buffer *buffer, uint8_t byte);
void buffer_printf(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);
void buffer_vprintf(Buffer *buffer, const char *format, va_list arguments) PRINTF_LIKE(2, 0);
/* Shortens to at most `size`, keeping the memory. */
void buffer_truncate(Buffer *buffer, size_t size);
/* Leaves it as {0}. */
void buffer_free(Buffer *buffer);

static inline Bytes buffer_bytes(const Buffer *buffer) {
    return (Bytes){buffer->data, buffer->size};
}

static inline const char *buffer_text(const Buffer *buffer) {
    return buffer->data ? (const char *)buffer->data : "";
}
