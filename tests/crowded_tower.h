/* A tower that is as slow to step as any can be, with a castle that is out of reach. */
#pragma once

#include "shared/level/level.h"
#include "tests/unit/check.h"

static inline Level *crowded_tower(void) {
    Error error;
    Level *level = level_create_tower();
    for (int kind = OBJECT_PLATFORM; kind <= OBJECT_COIN; kind++) {
        for (int i = 0; i < OBJECTS_MAX; i++) {
            /* Off to the side, where they are looked at and never touched; squirrels come anyway. */
            Object object = {.x = 50 * UNIT, .y = (kind == OBJECT_SQUIRREL ? 7 : 2 + i % 4) * UNIT};
            assert_true(level_add_object(level, (ObjectKind)kind, object, &error));
        }
    }
    level->tower.castle = (Point){5 * UNIT, 100 * UNIT};
    assert_true(level_seal(level, &error));
    return level;
}
