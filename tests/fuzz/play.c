#include "tests/fuzz/play.h"

#include "shared/base/rng.h"
#include "shared/formats/level_text.h"
#include "tests/fuzz/fuzz.h"
#include "tests/sent_world.h"

enum { PRESSES = 12, PRESS_TICKS = 15 };

World play_at_random(World world, const Level *level, uint64_t seed) {
    Rng rng = {seed};
    for (int press = 0; press < PRESSES; press++) {
        Input input = {(int8_t)rng_between(&rng, -ACCEL_MAX, ACCEL_MAX), rng_percent(&rng, 50),
                       rng_percent(&rng, 3), rng_percent(&rng, 3)};
        for (int tick = 0; tick < PRESS_TICKS; tick++) world_step(&world, level, input);
    }
    return world;
}

void require_world_round_trip(World world, const Level *level) {
    World copy;
    REQUIRE(world_send(world, level, &copy) && world_hash(&copy) == world_hash(&world));
}

void require_sound_level(const Level *level) {
    Buffer first = {0}, second = {0};
    Error error;
    level_write(level, &first);
    Level *copy = level_parse(buffer_bytes(&first), "written", &error);
    REQUIRE(copy);
    level_write(copy, &second);
    REQUIRE(bytes_equal(buffer_bytes(&first), buffer_bytes(&second)));
    World world = world_start(level, (Rules)(first.size % RULES_COUNT));
    require_world_round_trip(play_at_random(world, level, first.size), level);
    level_destroy(copy);
    buffer_free(&first);
    buffer_free(&second);
}
