/* A queue of numbered things, cheapest first; of equals, the highest number. */
#pragma once

#include <stdint.h>

typedef struct {
    uint32_t cost, number;
} HeapEntry;

/* Starts as {0}. */
typedef struct {
    HeapEntry *entries;
    uint32_t count, capacity;
} Heap;

void heap_push(Heap *heap, HeapEntry entry);
HeapEntry heap_pop(Heap *heap); /* It must not be empty. */
void heap_free(Heap *heap);
