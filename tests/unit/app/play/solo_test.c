#include <math.h>

#include "client/play/arcade.h"
#include "client/play/ghost.h"
#include "client/play/level_shelf.h"
#include "client/profile/replays.h"
#include "shared/pilot/solver.h"
#include "tests/unit/scratch.h"

enum { SECOND_US = 1000000, FRAME_US = SECOND_US / 60 };

static const Entrant pip = {.name = "../小 Пип: \\*?"};

static Input steer_by_tape(void *tape, const Stage *stage, const World *world) {
    (void)stage;
    return tape_at(tape, world->tick + 1);
}

static Stage *short_stage(Mode mode, uint64_t seed) {
    return generated_stage(
        (LevelOrigin){.source = SOURCE_SEED, .mode = mode, .length = LENGTH_SHORT, .seed = seed}, RULES_RACE);
}

static Tape route_through(const Stage *stage) {
    Tape route = {0};
    assert_true(solve_level(stage->level, &route, &(Error){0}));
    return route;
}

/* A run that stands still for `wasted_ticks`, then takes the solver's route. */
static Replay finished_run(Stage *stage, uint32_t wasted_ticks) {
    Tape route = route_through(stage), inputs = {0};
    tape_append(&inputs, (Input){0}, wasted_ticks);
    buffer_append(&inputs.packed, route.packed.data, route.packed.size);
    SoloRun run = solo_run_start(stage_retain(stage), &pip, 0);
    while (!solo_run_is_over(&run)) solo_run_advance(&run, FRAME_US, steer_by_tape, &inputs);
    Replay replay = solo_run_replay(&run, 86400);
    assert_true(replay.racers[0].outcome.finish_tick > 0);
    solo_run_free(&run);
    tape_free(&route);
    tape_free(&inputs);
    return replay;
}

TEST(every_frame_rate_gives_the_same_race_in_the_same_time) {
    static const int rates[] = {30, 60, 144, 240};
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        Stage *stage = short_stage(mode, 7);
        Tape route = route_through(stage);
        uint32_t hashes[COUNT_OF(rates)];
        for (size_t i = 0; i < COUNT_OF(rates); i++) {
            SoloRun run = solo_run_start(stage_retain(stage), &pip, COUNTDOWN_TICKS);
            int frames = 0;
            for (; !solo_run_is_over(&run); frames++)
                solo_run_advance(&run, SECOND_US / rates[i], steer_by_tape, &route);
            assert_int_equal(run.actor.world.status, STATUS_FINISHED);
            assert_int_equal(run.actor.world.tick, tape_ticks(&route));
            assert_float_equal((double)frames / rates[i], 3 + tape_ticks(&route) / 60.0, 0.05);
            hashes[i] = world_hash(&run.actor.world);
            assert_int_equal(hashes[i], hashes[0]);
            solo_run_free(&run);
        }
        tape_free(&route);
        stage_release(stage);
    }
}

TEST(a_fast_display_sees_motion_in_every_frame) {
    SoloRun run = solo_run_start(short_stage(MODE_CLIMB, 7), &pip, 0);
    Scene scene;
    float height = INFINITY;
    for (int frame = 0; frame < 120; frame++) {
        solo_run_advance(&run, SECOND_US / 240, steer_by_tape, &(Tape){0});
        solo_run_scene(&run, &scene);
        assert_true(scene.racers[0].at.y != height);
        height = scene.racers[0].at.y;
    }
    solo_run_free(&run);
}

TEST(a_hitch_counts_as_a_tenth_of_a_second) {
    SoloRun run = solo_run_start(short_stage(MODE_CLIMB, 7), &pip, 0);
    solo_run_advance(&run, 5 * SECOND_US, steer_by_tape, &(Tape){0});
    assert_int_equal(run.actor.world.tick, 6);
    solo_run_free(&run);
}

TEST(the_arcade_game_carries_its_score_from_tower_to_tower) {
    HighScores table = {{100000, 80, 50, 30, 10}};
    Arcade game = arcade_start(&pip, 1);
    Tape inputs = {0};
    assert_false(arcade_advance(&game, FRAME_US, steer_by_tape, &inputs));
    assert_int_equal(game.run.actor.world.tick, 0);
    arcade_press(&game);
    arcade_advance(&game, FRAME_US, steer_by_tape, &inputs);
    arcade_pause(&game);
    arcade_advance(&game, FRAME_US, steer_by_tape, &inputs);
    assert_int_equal(game.run.actor.world.tick, 1);

    arcade_press(&game);
    Digest first_tower = game.run.stage->hash;
    game.run.actor.world.score = 90;
    game.run.actor.world.at = game.run.stage->level->tower.castle;
    assert_false(arcade_advance(&game, FRAME_US, steer_by_tape, &inputs));
    assert_int_equal(game.state, ARCADE_LEVEL_END);
    arcade_press(&game);
    assert_int_equal(game.state, ARCADE_READY);
    assert_int_equal(game.level, 2);
    assert_int_equal(arcade_score(&game), 90);
    assert_false(digest_equal(game.run.stage->hash, first_tower));

    arcade_press(&game);
    tape_append(&inputs, (Input){.retry = true}, 1);
    assert_true(arcade_advance(&game, FRAME_US, steer_by_tape, &inputs));
    assert_true(arcade_end(&game, &table));
    assert_false(arcade_end(&game, &table));
    assert_int_equal(game.high_score_row, 1);
    assert_memory_equal(table.scores, ((uint32_t[]){100000, 90, 80, 50, 30}), sizeof table.scores);
    tape_free(&inputs);
    arcade_free(&game);
}

static void the_ghost_is_the_fastest_run_on_that_level(void **folder) {
    Error error;
    Stage *stage = short_stage(MODE_RUN, 7), *other = short_stage(MODE_RUN, 8);
    Replay runs[] = {finished_run(stage, 60), finished_run(stage, 30), finished_run(stage, 90)}, best;
    for (size_t i = 0; i < COUNT_OF(runs); i++) assert_true(profile_offer_best(*folder, &runs[i], 0, &error));
    assert_false(profile_load_best(*folder, other, &best));
    assert_true(profile_load_best(*folder, stage, &best));
    uint32_t best_tick = runs[1].racers[0].outcome.finish_tick;
    assert_int_equal(best.racers[0].outcome.finish_tick, best_tick);

    Ghost ghost = {0};
    ghost_offer(&ghost, runs[0], other, "Elsewhere");
    assert_int_equal(ghost_finish_tick(&ghost), 0);
    ghost_offer(&ghost, best, stage, "Best");
    ghost_offer(&ghost, runs[2], stage, "Slower");
    assert_int_equal(ghost_finish_tick(&ghost), best_tick);
    ghost_clear(&ghost);
    replay_free(&runs[1]);
    stage_release(stage);
    stage_release(other);
}

static void a_replays_file_name_owes_nothing_to_its_racers(void **folder) {
    Error error;
    Path path;
    Stage *stage = short_stage(MODE_RUN, 7);
    Replay run = finished_run(stage, 0), loaded;
    assert_true(profile_save_replay(*folder, &run, &path, &error));
    const char *name = path_name(path.text);
    assert_memory_equal(name, "19700102-000000-run-", 20);
    assert_int_equal(strspn(name + 20, "0123456789abcdef"), 12);
    assert_string_equal(name + 32, REPLAY_ENDING);
    assert_true(replay_file_load(&loaded, path.text, &error));
    assert_string_equal(loaded.racers[0].entrant.name, pip.name);
    replay_free(&loaded);
    replay_free(&run);
    stage_release(stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_frame_rate_gives_the_same_race_in_the_same_time),
        cmocka_unit_test(a_fast_display_sees_motion_in_every_frame),
        cmocka_unit_test(a_hitch_counts_as_a_tenth_of_a_second),
        cmocka_unit_test(the_arcade_game_carries_its_score_from_tower_to_tower),
        scratch_test(the_ghost_is_the_fastest_run_on_that_level),
        scratch_test(a_replays_file_name_owes_nothing_to_its_racers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
