/* Prints a hash of every World of some long runs, for each version of the rules. They must not depend on the
 * compiler or the processor. */
#include <inttypes.h>
#include <stdio.h>

#include "shared/base/rng.h"
#include "shared/formats/level_text.h"
#include "shared/level/generate/generate.h"
#include "shared/world/tape.h"
#include "shared/world/world.h"

enum { SEEDS = 6, RANDOM_TICKS = 20000 };

typedef struct {
    uint64_t hash, ticks;
    unsigned events;
    Buffer bytes;
} Tally;

/* FNV-1a over the bytes, which it then empties. */
static void absorb(Tally *tally) {
    for (size_t i = 0; i < tally->bytes.size; i++)
        tally->hash = (tally->hash ^ tally->bytes.data[i]) * 0x100000001B3U;
    buffer_truncate(&tally->bytes, 0);
}

static void play(Tally *tally, const Level *level, const Tape *inputs) {
    World world = world_start(level, RULES_RACE);
    level_write(level, &tally->bytes);
    while (world.tick < tape_ticks(inputs) && !world_is_over(&world)) {
        tally->events |= world_step(&world, level, tape_at(inputs, world.tick + 1)).events;
        Wire wire = wire_writer(&tally->bytes);
        world_serialize(&wire, &world, level);
        wire_bits(&wire, "hash", world_hash(&world), 32);
        absorb(tally);
        tally->ticks++;
    }
}

static Tape random_inputs(Rng *rng) {
    Tape inputs = {0};
    while (tape_ticks(&inputs) < RANDOM_TICKS) {
        Input input = {.accel = (int8_t)min_i32(rng_between(rng, -ACCEL_MAX, 3 * ACCEL_MAX), ACCEL_MAX)};
        input.jump = rng_percent(rng, 60);
        input.retry = rng_below(rng, 300) == 0;
        tape_append(&inputs, input, 1 + rng_below(rng, 25));
    }
    return inputs;
}

/* Each file holds the inputs that finish seed 1 of a mode, at the long length. */
static bool read_recording(const char *path, Tape *inputs) {
    static uint8_t text[1 << 16];
    Error error;
    FILE *file = fopen(path, "rb");
    if (!file) return false;
    size_t size = fread(text, 1, sizeof text, file);
    return fclose(file) == 0 && tape_parse(inputs, (Bytes){text, size}, path, &error);
}

static void print(Tally *tally, const char *ending) {
    buffer_free(&tally->bytes);
    printf("%016" PRIx64 " over %" PRIu64 " ticks, with the events %#x%s", tally->hash, tally->ticks,
           tally->events, ending);
}

static void play_rules_2(Tally *tally) {
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        Level *level = level_generate_from(
            &(LevelOrigin){.mode = seed % MODE_COUNT, .length = LENGTH_LONG, .seed = seed, .generator = 2});
        Tape inputs = random_inputs(&(Rng){seed});
        play(tally, level, &inputs);
        tape_free(&inputs);
        level_destroy(level);
    }
}

int main(int argc, char **argv) {
    Tally tally = {.hash = 0xCBF29CE484222325U}, second = tally;
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        for (uint64_t seed = 1; seed <= SEEDS; seed++) {
            Level *level = level_generate(mode, LENGTH_LONG, seed);
            Tape inputs = seed == 1 ? (Tape){0} : random_inputs(&(Rng){seed});
            if (seed == 1 && (argc != 1 + MODE_COUNT || !read_recording(argv[1 + mode], &inputs))) {
                fputs("Usage: long_runs CLIMB_INPUTS RUN_INPUTS\n", stderr);
                return 2;
            }
            play(&tally, level, &inputs);
            tape_free(&inputs);
            level_destroy(level);
        }
    }
    print(&tally, "; ");
    play_rules_2(&second);
    print(&second, "\n");
    return 0;
}
