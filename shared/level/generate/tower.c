#include "shared/level/generate/tower.h"

#include <stdlib.h>

enum {
    FIRST_HEIGHT = UNIT / 4,
    HEADROOM = 5 * UNIT,
    WIDEST_GAP = UNIT / 24 * 109, /* Less than a bounce rises, so every tower can be climbed. */
    GAP_SPREAD = UNIT / 72 * 121,
};

static Fixed up_to(Rng *rng, Fixed bound) {
    return (Fixed)rng_below(rng, (uint32_t)bound);
}

/* So that the level survives being saved as text. */
static Fixed round_to_milli(Fixed value) {
    return (value + MILLI / 2) / MILLI * MILLI;
}

static void add(Level *level, ObjectKind kind, Object object) {
    Error error;
    object.x = round_to_milli(object.x);
    object.y = round_to_milli(object.y);
    if (!level_add_object(level, kind, object, &error)) abort(); /* Our own bug, as in level_generate(). */
}

/* Up to 1 to the right of `x`, and up to `spread` above `y`. */
static Object scatter(Rng *rng, Fixed x, Fixed y, Fixed spread) {
    x += up_to(rng, UNIT);
    y += up_to(rng, spread);
    return (Object){.x = x, .y = y};
}

/* As if a coin were tossed at each landing. */
static uint8_t landings_to_crumble(Rng *rng) {
    uint8_t landings = 1;
    while (landings < CRUMBLES_MAX && rng_percent(rng, 50)) landings++;
    return landings;
}

static void add_storey(Level *level, Rng *rng, Fixed y, bool with_squirrels) {
    Object platform = {.x = UNIT + up_to(rng, 8 * UNIT), .y = y};
    platform.moving = rng_percent(rng, 20);
    platform.crumbles = landings_to_crumble(rng);
    add(level, OBJECT_PLATFORM, platform);
    if (!platform.moving && rng_percent(rng, 10))
        add(level, OBJECT_SPRING, (Object){.x = platform.x, .y = y + 400 * MILLI});
    if (with_squirrels && rng_percent(rng, 20))
        add(level, OBJECT_SQUIRREL, scatter(rng, platform.x, y + 600 * MILLI, 2 * UNIT));
    if (rng_percent(rng, 40)) add(level, OBJECT_COIN, scatter(rng, platform.x, y + 800 * MILLI, 3 * UNIT));
}

Level *generate_tower(int height, Rng *rng) {
    Level *level = level_create_tower();
    Fixed top = height * UNIT, y = FIRST_HEIGHT;
    for (; y < top - HEADROOM; y += WIDEST_GAP - up_to(rng, GAP_SPREAD))
        add_storey(level, rng, y, y > top / 3);
    level->tower.castle = (Point){TOWER_WIDTH / 2, round_to_milli(y)};
    return level;
}
