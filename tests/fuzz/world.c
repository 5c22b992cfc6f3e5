/* Whole Worlds, as a server sends them in a correction. The first byte picks the level. */
#include "shared/base/memory.h"
#include "shared/formats/level_text.h"
#include "tests/fuzz/fuzz.h"
#include "tests/fuzz/play.h"

static const char *const LEVELS[] = {
    "hoprace-level 1\nmode climb\nplatform 5 3 static crumbles 1\nplatform 5 6 moving crumbles 2\nspring 5 "
    "3.4\n"
    "squirrel 2 9\ncoin 5 5\ncastle 5 14\n",
    "hoprace-level 1\nmode run\nstart 1 1\ngrid\n.o.==..\n..C.^oF\n###.###\n",
    "hoprace-level 2\nmode climb\nplatform 5 3 moving blinks 2 crumbles 1\nsquirrel 2 4\ncastle 5 14\n",
    "hoprace-level 2\nmode run\nstart 1 1\ngrid\n#...#..\n#.S>#<F\n###.###\n",
};

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size == 0) return 0;
    Error error;
    Level *level = level_parse(bytes_of_text(LEVELS[data[0] % COUNT_OF(LEVELS)]), "level", &error);
    REQUIRE(level);
    World world = {0};
    Wire wire = wire_reader((Bytes){data + 1, size - 1});
    world_serialize(&wire, &world, level);
    if (wire_ok(&wire)) {
        require_world_round_trip(world, level);
        play_at_random(world, level, data[0]);
    }
    level_destroy(level);
    return 0;
}
