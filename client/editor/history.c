#include "client/editor/history.h"

#include <string.h>

#include "shared/base/memory.h"

enum { PATCH_SIZE = 128 };

/* Old bytes XOR new, which leads both ways. */
typedef struct {
    size_t offset;
    uint8_t difference[PATCH_SIZE];
} Patch;

static size_t patch_size(size_t offset) {
    return sizeof(Blueprint) - offset < PATCH_SIZE ? sizeof(Blueprint) - offset : PATCH_SIZE;
}

static void apply(const Buffer *step, Blueprint *blueprint) {
    const Patch *patches = (const Patch *)step->data;
    for (size_t i = 0; i < step->size / sizeof *patches; i++)
        for (size_t at = 0; at < patch_size(patches[i].offset); at++)
            ((uint8_t *)blueprint)[patches[i].offset + at] ^= patches[i].difference[at];
}

static Buffer step_between(const uint8_t *before, const uint8_t *after) {
    Buffer step = {0};
    for (size_t offset = 0; offset < sizeof(Blueprint); offset += PATCH_SIZE) {
        if (memcmp(before + offset, after + offset, patch_size(offset)) == 0) continue;
        Patch patch = {.offset = offset};
        for (size_t at = 0; at < patch_size(offset); at++)
            patch.difference[at] = before[offset + at] ^ after[offset + at];
        buffer_append(&step, &patch, sizeof patch);
    }
    return step;
}

History history_start(const Blueprint *blueprint) {
    return (History){.settled = memory_copy(blueprint, sizeof *blueprint)};
}

void history_free(History *history) {
    for (int i = 0; i < history->count; i++) buffer_free(&history->steps[i]);
    free(history->steps);
    free(history->settled);
}

static void forget_oldest(History *history) {
    int first = history->count;
    for (size_t bytes = 0; first > 0 && bytes + history->steps[first - 1].capacity <= HISTORY_BYTES_MAX;)
        bytes += history->steps[--first].capacity;
    for (int i = 0; i < first; i++) buffer_free(&history->steps[i]);
    history->done = history->count -= first;
    memmove(history->steps, history->steps + first, (size_t)history->count * sizeof(Buffer));
}

bool history_commit(History *history, const Blueprint *blueprint) {
    Buffer step = step_between((const uint8_t *)history->settled, (const uint8_t *)blueprint);
    if (step.size == 0) return false;
    apply(&step, history->settled);
    while (history->count > history->done) buffer_free(&history->steps[--history->count]);
    history->steps = memory_resize(history->steps, (size_t)history->count + 1, sizeof step);
    history->steps[history->count++] = step;
    forget_oldest(history);
    return true;
}

void history_revert(const History *history, Blueprint *blueprint) {
    memcpy(blueprint, history->settled, sizeof *blueprint);
}

bool history_undo(History *history, Blueprint *blueprint) {
    if (history->done == 0) return false;
    apply(&history->steps[--history->done], history->settled);
    history_revert(history, blueprint);
    return true;
}

bool history_redo(History *history, Blueprint *blueprint) {
    if (history->done == history->count) return false;
    apply(&history->steps[history->done++], history->settled);
    history_revert(history, blueprint);
    return true;
}
