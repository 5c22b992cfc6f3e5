#include "protocol/link/enet_blocks.h"

#include <enet/enet.h>
#include <malloc.h>

enum { BLOCK_SIZE = 136, SPARE_MAX = 16384 };

static void *spare[SPARE_MAX];
static int spare_count;

static void *take(size_t size) {
    if (size > BLOCK_SIZE) return malloc(size);
    return spare_count > 0 ? spare[--spare_count] : malloc(BLOCK_SIZE);
}

static void give_back(void *block) {
    if (malloc_usable_size(block) == BLOCK_SIZE && spare_count < SPARE_MAX)
        spare[spare_count++] = block;
    else
        free(block);
}

void enet_reuse_blocks(void) {
    enet_initialize_with_callbacks(ENET_VERSION, &(ENetCallbacks){.malloc = take, .free = give_back});
}
