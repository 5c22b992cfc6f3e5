#include <math.h>

#include "client/session/actor.h"
#include "client/session/playback.h"
#include "shared/formats/level_text.h"
#include "tests/unit/check.h"
#include "tests/unit/replay/sample_race.h"

static Level *parsed(const char *text) {
    Error error;
    Level *level = level_parse(bytes_of_text(text), "test", &error);
    assert_non_null(level);
    return level;
}

static Spot drawn(const Actor *actor, const Level *level, double tick) {
    return actor_show(actor, level, tick, NULL, NULL).at;
}

TEST(a_rush_is_drawn_at_an_even_pace_at_any_refresh_rate) {
    Level *level = parsed("hoprace-level 1\nmode climb\ncastle 5 100\n");
    Actor actor = actor_of(world_start(level, RULES_RACE));
    actor.world.rush = 61;
    float last_x = drawn(&actor, level, 0).x;
    for (int frame = 1; frame <= 4 * 60; frame++) {
        double tick = frame / 4.0;
        while (actor.world.tick < tick) actor_step(&actor, level, (Input){.accel = 1}, NULL);
        float x = drawn(&actor, level, tick).x;
        assert_float_equal(x - last_x, 1.25F / 60 / 4, 1e-5F); /* One unit a second, and a quarter more. */
        last_x = x;
    }
    level_destroy(level);
}

TEST(a_wrap_is_drawn_through_the_side) {
    Level *level = parsed("hoprace-level 1\nmode climb\ncastle 5 100\n");
    assert_float_equal(spot_between(level, (Spot){9.8F, 0}, (Spot){0.2F, 4}, 0.25F).x, 9.9F, 1e-4F);
    assert_float_equal(spot_between(level, (Spot){9.8F, 0}, (Spot){0.2F, 4}, 0.75F).x, 0.1F, 1e-4F);
    assert_float_equal(spot_between(level, (Spot){0.2F, 0}, (Spot){9.8F, 4}, 0.75F).x, 9.9F, 1e-4F);
    level_destroy(level);
}

TEST(seeking_anywhere_shows_the_world_that_playing_would) {
    static const uint32_t ticks[] = {1500, 3, 1024, 1023, 1025, 0, 1200};
    Replay replay = sample_race(MODE_CLIMB, LENGTH_NORMAL, 4, 3);
    Playback *playback = playback_create(&replay);
    Scene scene;
    for (int i = 0; i < 7; i++) {
        World world = world_start(replay.stage->level, RULES_RACE);
        while (world.tick < ticks[i])
            world_step(&world, replay.stage->level, tape_at(&replay.racers[i % 3].inputs, world.tick + 1));
        playback_scene(playback, ticks[i], i % 3, &scene);
        assert_int_equal(world_hash(scene.world), world_hash(&world));
    }
    playback_scene(playback, replay_ticks(&replay), 0, &scene);
    scene_rank(&scene);
    for (int i = 0; i < 3; i++) assert_int_equal(scene.racers[i].place, replay.racers[i].outcome.place);
    playback_destroy(playback);
    replay_free(&replay);
}

TEST(gaps_follow_the_order_and_are_the_same_for_every_viewer) {
    enum { RACERS = 6 };
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        Replay replay = sample_race(mode, LENGTH_SHORT, 4, RACERS);
        Playback *playback = playback_create(&replay);
        for (uint32_t tick = 1; tick < replay_ticks(&replay); tick += 7) {
            Scene first, last;
            playback_scene(playback, tick, 0, &first);
            playback_scene(playback, tick, RACERS - 1, &last);
            scene_rank(&first);
            scene_rank(&last);
            for (int a = 0; a < RACERS; a++) {
                assert_int_equal(first.racers[a].gap, last.racers[a].gap - last.racers[0].gap);
                for (int b = 0; b < RACERS; b++)
                    if (first.racers[a].place <= first.racers[b].place)
                        assert_true(first.racers[a].gap >= first.racers[b].gap);
            }
        }
        playback_destroy(playback);
        replay_free(&replay);
    }
}

TEST(a_ghost_has_a_gap_but_no_place) {
    Replay replay = sample_race(MODE_RUN, LENGTH_SHORT, 4, 3), easy = replay_extract(&replay, 0),
           hard = replay_extract(&replay, 2);
    Playback *racer = playback_create(&easy), *ghost = playback_create(&hard);
    Scene scene;
    playback_scene(racer, replay_ticks(&easy), 0, &scene);
    playback_add_ghost(ghost, &scene);
    scene_rank(&scene);
    assert_int_equal(scene.racers[0].place, 1);
    assert_int_equal(scene.racers[1].place, 0);
    assert_int_equal(scene.racers[1].gap,
                     easy.racers[0].outcome.finish_tick - hard.racers[0].outcome.finish_tick);
    playback_destroy(racer);
    playback_destroy(ghost);
    replay_free(&easy);
    replay_free(&hard);
    replay_free(&replay);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rush_is_drawn_at_an_even_pace_at_any_refresh_rate),
        cmocka_unit_test(a_wrap_is_drawn_through_the_side),
        cmocka_unit_test(seeking_anywhere_shows_the_world_that_playing_would),
        cmocka_unit_test(gaps_follow_the_order_and_are_the_same_for_every_viewer),
        cmocka_unit_test(a_ghost_has_a_gap_but_no_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
