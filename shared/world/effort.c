#include "shared/world/effort.h"

#include "shared/world/climb.h"

static uint32_t looks_at(const Level *level, Fixed height) {
    uint32_t looks = 0;
    for (int kind = 0; level->mode == MODE_CLIMB && kind < OBJECT_KINDS; kind++) {
        Fixed reach = (CLIMBER_SIZE + OBJECT_SIZES[kind].y) / 2;
        Nearby near =
            height_index_find(&level->tower.objects[kind].by_height, height - reach, height + reach);
        looks += (uint32_t)(near.end - near.at);
    }
    return looks;
}

void effort_count(Effort *effort, const World *world, const Level *level) {
    effort->steps++;
    effort->looks += looks_at(level, world->at.y);
}

uint32_t effort_worst_looks(const Level *level) {
    uint32_t worst = 0;
    for (int kind = 0; kind < OBJECT_KINDS; kind++) {
        const Objects *objects = &level->tower.objects[kind];
        for (int i = 0; i < objects->count; i++) worst = max_u32(worst, looks_at(level, objects->items[i].y));
    }
    return worst;
}
