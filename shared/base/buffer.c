#include "shared/base/buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "shared/base/memory.h"

Bytes bytes_of_text(const char *text) {
    return (Bytes){(const uint8_t *)text, strlen(text)};
}

bool bytes_equal(Bytes a, Bytes b) {
    return a.size == b.size && (a.size == 0 || memcmp(a.data, b.data, a.size) == 0);
}

bool bytes_start_with(Bytes bytes, const char *start) {
    return bytes.size >= strlen(start) &&
           bytes_equal((Bytes){bytes.data, strlen(start)}, bytes_of_text(start));
}

uint8_t *buffer_extend(Buffer *buffer, size_t size) {
    size_t start = buffer->size, needed = start + size + 1;
    if (!buffer->data || needed > buffer->capacity) {
        size_t grown = buffer->capacity + buffer->capacity / 2 + 32;
        buffer->capacity = needed > grown ? needed : grown;
        buffer->data = memory_resize(buffer->data, buffer->capacity, 1);
    }
    buffer->size += size;
    buffer->data[buffer->size] = 0;
    return buffer->data + start;
}

void buffer_append(Buffer *buffer, const void *data, size_t size) {
    uint8_t *end = buffer_extend(buffer, size);
    if (size) memcpy(end, data, size);
}

void buffer_append_byte(Buffer *buffer, uint8_t byte) {
    *buffer_extend(buffer, 1) = byte;
}

void buffer_vprintf(Buffer *buffer, const char *format, va_list arguments) {
    va_list counted;
    va_copy(counted, arguments);
    int length = vsnprintf(NULL, 0, format, counted);
    va_end(counted);
    if (length < 0) return;
    vsnprintf((char *)buffer_extend(buffer, (size_t)length), (size_t)length + 1, format, arguments);
}

void buffer_printf(Buffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(buffer, format, arguments);
    va_end(arguments);
}

void buffer_truncate(Buffer *buffer, size_t size) {
    if (size >= buffer->size) return;
    buffer->size = size;
    buffer->data[size] = 0;
}

void buffer_free(Buffer *buffer) {
    free(buffer->data);
    *buffer = (Buffer){0};
}
