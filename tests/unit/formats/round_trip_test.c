/* Seeded levels, inputs, Worlds and replays come back from their formats as they went in. */
#include "tests/unit/check.h"

#include "shared/base/rng.h"
#include "shared/formats/level_text.h"
#include "shared/race/replay.h"
#include "tests/sent_world.h"

enum { SEEDS = 100, TICKS = 600 };

static Fixed random_length(Rng *rng, int low, int high) {
    return rng_between(rng, low * 1000, high * 1000) * MILLI;
}

static Level *random_tower(Rng *rng, uint32_t format, Error *error) {
    Level *level = level_create_tower();
    level->tower.castle = (Point){random_length(rng, 0, 10), random_length(rng, 10, 40)};
    for (int count = rng_between(rng, 0, 80); count > 0; count--) {
        ObjectKind kind = rng_percent(rng, 50) ? OBJECT_PLATFORM : rng_below(rng, OBJECT_KINDS);
        Object object = {.x = random_length(rng, -1, 11), .y = random_length(rng, -1, 40)};
        object.moving = kind == OBJECT_PLATFORM && rng_percent(rng, 30);
        object.crumbles = kind == OBJECT_PLATFORM ? rng_below(rng, rng_percent(rng, 50) ? 3 : 16) : 0;
        object.blinks = kind == OBJECT_PLATFORM && format > 1 ? rng_below(rng, BLINK_BEATS + 1) : 0;
        assert_true(level_add_object(level, kind, object, error));
    }
    return level;
}

static Level *random_course(Rng *rng, uint32_t format, Error *error) {
    static const char cells[] = "................########====oooCC^FS><";
    uint32_t choices = sizeof cells - (format > 1 ? 1 : sizeof "S><");
    int columns = rng_between(rng, 2, 30), rows = rng_between(rng, 1, 8);
    Level *level = level_create_course(columns, rows, error);
    for (int i = 0; i < columns * rows; i++)
        level_set_cell(level, i % columns, i / columns, (Cell)cells[rng_below(rng, choices)]);
    level->start = (Point){random_length(rng, 0, columns - 1), rows * UNIT};
    return level;
}

static Level *random_level(Rng *rng) {
    Error error;
    uint32_t format = 1 + rng_below(rng, LEVEL_FORMAT_VERSION);
    Level *level = (rng_percent(rng, 50) ? random_tower : random_course)(rng, format, &error);
    level->format = format;
    level->labels.theme = rng_below(rng, THEME_COUNT);
    assert_true(level_seal(level, &error));
    return level;
}

static Tape random_tape(Rng *rng) {
    Tape tape = {0};
    while (tape_ticks(&tape) < TICKS) {
        Input input = {(int8_t)rng_between(rng, -ACCEL_MAX, ACCEL_MAX), rng_percent(rng, 40),
                       rng_percent(rng, 3), rng_percent(rng, 3)};
        tape_append(&tape, input, 1 + rng_below(rng, rng_percent(rng, 95) ? 20 : 200));
    }
    return tape;
}

static void assert_same_tape(const Tape *a, const Tape *b) {
    assert_true(bytes_equal(buffer_bytes(&a->packed), buffer_bytes(&b->packed)));
}

static void assert_same_level(const Level *a, const Level *b) {
    assert_true(a->format == b->format && a->labels.theme == b->labels.theme);
    assert_true(a->mode == b->mode && a->start.x == b->start.x && a->start.y == b->start.y);
    assert_true(a->tower.castle.x == b->tower.castle.x && a->tower.castle.y == b->tower.castle.y);
    assert_true(a->course.columns == b->course.columns && a->course.rows == b->course.rows);
    assert_memory_equal(a->course.cells, b->course.cells, (size_t)(a->course.columns * a->course.rows));
    for (int kind = 0; kind < OBJECT_KINDS; kind++) {
        assert_int_equal(a->tower.objects[kind].count, b->tower.objects[kind].count);
        for (int i = 0; i < a->tower.objects[kind].count; i++) {
            Object p = a->tower.objects[kind].items[i], q = b->tower.objects[kind].items[i];
            assert_true(p.x == q.x && p.y == q.y && p.moving == q.moving && p.crumbles == q.crumbles &&
                        p.blinks == q.blinks);
        }
    }
}

TEST(levels_survive_their_text) {
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Level *level = random_level(&(Rng){seed});
        Buffer text = {0};
        Error error;
        level_write(level, &text);
        Level *copy = level_parse(buffer_bytes(&text), "written", &error);
        assert_non_null(copy);
        assert_same_level(level, copy);
        level_destroy(level);
        level_destroy(copy);
        buffer_free(&text);
    }
}

TEST(inputs_survive_their_text_and_the_wire) {
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Tape tape = random_tape(&(Rng){seed}), from_text = {0}, from_wire = {0};
        Buffer text = {0}, bytes = {0};
        Error error;
        tape_write(&tape, &text);
        assert_true(tape_parse(&from_text, buffer_bytes(&text), "written", &error));
        assert_same_tape(&tape, &from_text);
        Wire writer = wire_writer(&bytes);
        tape_serialize(&writer, &tape, TAPE_TICKS_MAX);
        Wire reader = wire_reader(buffer_bytes(&bytes));
        tape_serialize(&reader, &from_wire, TAPE_TICKS_MAX);
        assert_same_tape(&tape, &from_wire);
        tape_free(&tape);
        tape_free(&from_text);
        tape_free(&from_wire);
        buffer_free(&text);
        buffer_free(&bytes);
    }
}

/* A field that the wire leaves out would sooner or later set the two apart. */
TEST(a_world_that_is_sent_at_every_tick_plays_the_same) {
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Rng rng = {seed};
        Level *level = random_level(&rng);
        Tape tape = random_tape(&rng);
        World kept = world_start(level, rng_percent(&rng, 80) ? RULES_RACE : RULES_CLASSIC), copy = kept;
        for (uint32_t tick = 1; tick <= TICKS; tick++) {
            assert_true(world_send(copy, level, &copy));
            assert_int_equal(world_step(&kept, level, tape_at(&tape, tick)).events,
                             world_step(&copy, level, tape_at(&tape, tick)).events);
            assert_int_equal(world_hash(&kept), world_hash(&copy));
            assert_true(kept.state_tick == copy.state_tick && kept.furthest == copy.furthest);
        }
        tape_free(&tape);
        level_destroy(level);
    }
}

static Replay random_replay(Rng *rng) {
    Level *level = random_level(rng);
    LevelOrigin origin = {SOURCE_SEED, level->mode, rng_below(rng, LENGTH_COUNT), rng_next(rng), "", 1};
    Replay replay = {.stage = stage_create(level, &origin, rng_below(rng, RULES_PARTY), TIME_LIMIT_USUAL),
                     .started_at = rng_below(rng, UINT32_MAX)};
    Outcome *outcomes[RACERS_MAX];
    for (int count = rng_between(rng, 1, 5); count > 0; count--) {
        Entrant entrant = {
            {{rng_below(rng, 256)}}, "Zo\u00EB \u4E16", rng_below(rng, 256), rng_percent(rng, 50), 0, 0};
        Tape tape = random_tape(rng);
        World world = world_start(level, replay.stage->rules);
        while (world.tick < tape_ticks(&tape) && !world_is_over(&world))
            world_step(&world, level, tape_at(&tape, world.tick + 1));
        tape_truncate(&tape, world.tick);
        Outcome outcome = outcome_of(&world);
        replay_add_racer(&replay, &entrant, &outcome, &tape);
        tape_free(&tape);
    }
    for (int i = 0; i < replay.racer_count; i++) outcomes[i] = &replay.racers[i].outcome;
    standings_place(outcomes, replay.racer_count);
    return replay;
}

static void assert_same_racer(const ReplayRacer *a, const ReplayRacer *b) {
    assert_true(player_key_equal(&a->entrant.key, &b->entrant.key) &&
                outcome_equal(&a->outcome, &b->outcome));
    assert_true(a->entrant.character == b->entrant.character && a->entrant.bot == b->entrant.bot);
    assert_string_equal(a->entrant.name, b->entrant.name);
    assert_same_tape(&a->inputs, &b->inputs);
}

TEST(replays_survive_their_file_and_notice_any_flipped_bit) {
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Rng rng = {seed};
        Replay replay = random_replay(&rng), copy;
        Buffer bytes = {0};
        Error error;
        replay_encode(&replay, &bytes);
        if (!replay_decode(&copy, buffer_bytes(&bytes), &error) || !replay_verify(&copy, &error))
            fail_msg("seed %d: %s", (int)seed, error.text);
        assert_true(copy.started_at == replay.started_at && copy.racer_count == replay.racer_count);
        assert_true(copy.stage->origin.seed == replay.stage->origin.seed);
        assert_true(digest_equal(copy.stage->hash, replay.stage->hash));
        assert_same_level(replay.stage->level, copy.stage->level);
        for (int i = 0; i < copy.racer_count; i++) assert_same_racer(&replay.racers[i], &copy.racers[i]);
        replay_free(&copy);
        bytes.data[rng_below(&rng, (uint32_t)bytes.size)] ^= 1 << rng_below(&rng, 8);
        assert_false(replay_decode(&copy, buffer_bytes(&bytes), &error));
        replay_free(&replay);
        buffer_free(&bytes);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(levels_survive_their_text),
        cmocka_unit_test(inputs_survive_their_text_and_the_wire),
        cmocka_unit_test(a_world_that_is_sent_at_every_tick_plays_the_same),
        cmocka_unit_test(replays_survive_their_file_and_notice_any_flipped_bit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
