/* Allocation that ends the program when memory runs out. Sizes are bounded by limits before they get here. */
#pragma once

#include <stddef.h>
#include <stdlib.h>

/* Zeroed and never NULL. Release with free(). */
void *memory_new(size_t count, size_t size) __attribute__((returns_nonnull));
/* Like realloc: added space is not zeroed. */
void *memory_resize(void *block, size_t count, size_t size) __attribute__((returns_nonnull));
void *memory_copy(const void *block, size_t size) __attribute__((returns_nonnull));
char *memory_copy_text(const char *text) __attribute__((returns_nonnull));

#define NEW(type) ((type *)memory_new(1, sizeof(type)))
#define NEW_ARRAY(type, count) ((type *)memory_new((count), sizeof(type)))
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
