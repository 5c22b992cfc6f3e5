#include "shared/pilot/heap.h"

#include <stdbool.h>

#include "shared/base/memory.h"

static bool precedes(HeapEntry a, HeapEntry b) {
    return a.cost != b.cost ? a.cost < b.cost : a.number > b.number;
}

void heap_push(Heap *heap, HeapEntry entry) {
    if (heap->count == heap->capacity) {
        heap->capacity = heap->capacity * 2 + 64;
        heap->entries = memory_resize(heap->entries, heap->capacity, sizeof entry);
    }
    uint32_t at = heap->count++;
    for (; at > 0 && precedes(entry, heap->entries[(at - 1) / 2]); at = (at - 1) / 2)
        heap->entries[at] = heap->entries[(at - 1) / 2];
    heap->entries[at] = entry;
}

HeapEntry heap_pop(Heap *heap) {
    HeapEntry *entries = heap->entries, first = entries[0], last = entries[--heap->count];
    uint32_t at = 0;
    for (uint32_t child = 1; child < heap->count; at = child, child = 2 * at + 1) {
        if (child + 1 < heap->count && precedes(entries[child + 1], entries[child])) child++;
        if (!precedes(entries[child], last)) break;
        entries[at] = entries[child];
    }
    entries[at] = last;
    return first;
}

void heap_free(Heap *heap) {
    free(heap->entries);
    *heap = (Heap){0};
}
