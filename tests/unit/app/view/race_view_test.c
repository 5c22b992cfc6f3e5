#include "tests/unit/check.h"

#include "client/view/camera.h"
#include "client/view/hud.h"
#include "client/view/hud_parts.h"
#include "client/view/standings_card.h"
#include "shared/base/memory.h"
#include "shared/level/generate/generate.h"
#include "tests/unit/app/view/rig.h"

#define TICK_SECONDS (1.0F / TICKS_PER_SECOND)
enum { MID_RACE = 8 * TICKS_PER_SECOND };

static BotRace *race_of(Mode mode, int racers, int ghosts) {
    return bot_race_create(level_generate(mode, LENGTH_SHORT, 1), racers, ghosts);
}

static Camera camera_in_window(const Scene *scene, int width, int height) {
    float scale = fminf((float)width / CANVAS_WIDTH_MIN, (float)height / CANVAS_HEIGHT_MIN);
    Camera camera = {0};
    camera_follow(&camera, scene,
                  (CameraSpace){{0, 0, (float)width / scale, (float)height / scale}, scale, 0}, 0, true);
    return camera;
}

/* As a fresh view shows the scene `seconds` after it began. */
static Digest picture_of(const Scene *scene, RaceViewOptions options, float seconds) {
    Easel easel = easel_open(320, 180);
    RaceView *view = race_view_create();
    race_view_draw(view, easel.canvas, scene, options, seconds);
    Digest digest = easel_digest(&easel);
    race_view_destroy(view);
    easel_close(&easel);
    return digest;
}

TEST(every_window_shows_the_same_amount_of_the_level) {
    const int windows[][2] = {{800, 600},   {1280, 720},  {1366, 768}, {3440, 1440},
                              {3840, 2160}, {1080, 1920}, {5000, 700}};
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        BotRace *race = race_of(mode, 1, 0);
        Vec expected = mode == MODE_CLIMB ? (Vec){10, 15} : (Vec){12.44F, 7};
        for (size_t i = 0; i < COUNT_OF(windows); i++) {
            Camera camera = camera_in_window(bot_race_advance(race, 0), windows[i][0], windows[i][1]);
            assert_float_equal(camera.field.w / camera.unit, expected.x, 0.03F * expected.x);
            assert_float_equal(camera.field.h / camera.unit, expected.y, 0.03F * expected.y);
        }
        bot_race_destroy(race);
    }
}

TEST(the_camera_keeps_a_runner_in_sight_and_stays_on_the_grid) {
    BotRace *race = race_of(MODE_RUN, 1, 0);
    const Level *level = race->stage->level;
    Camera camera = camera_in_window(bot_race_advance(race, 0), 1280, 720);
    while (race->scene.world->status != STATUS_FINISHED) {
        const Scene *scene = bot_race_advance(race, 1);
        assert_true(scene->clock < TIME_LIMIT_USUAL);
        camera_follow(&camera, scene, (CameraSpace){{0, 0, 1280, 720}, 1, 0}, TICK_SECONDS, false);
        Spot centre = racer_centre(level, scene->racers[0].at);
        if (centre.y > 0.1F) assert_true(rect_contains(camera.field, camera_point(&camera, centre)));
        CellRange cells = camera_cells(&camera);
        assert_true(cells.left >= 0 && cells.bottom >= 0 && cells.right <= level->course.columns);
        assert_in_range((cells.right - cells.left + 1) * (cells.top - cells.bottom + 1), 12 * 7, 14 * 9);
    }
    bot_race_destroy(race);
}

TEST(a_full_race_draws_from_countdown_to_finish) {
    Easel easel = easel_open(320, 180);
    RaceView *view = race_view_create();
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        BotRace *race = race_of(mode, mode == MODE_CLIMB ? RACERS_MAX : 4, 2);
        Digest last = {0};
        for (int frame = 0; frame == 0 || race->scene.world->status != STATUS_FINISHED; frame++) {
            const Scene *scene = bot_race_advance(race, 50);
            assert_true(scene->clock < TIME_LIMIT_USUAL);
            canvas_begin(easel.canvas);
            race_view_draw(view, easel.canvas, scene, (RaceViewOptions){.debug = frame % 8 == 0},
                           50 * TICK_SECONDS);
            assert_false(digest_equal(last, easel_digest(&easel)));
            last = easel_digest(&easel);
        }
        bot_race_destroy(race);
    }
    race_view_destroy(view);
    easel_close(&easel);
}

TEST(reduced_motion_shows_no_dust_or_shake) {
    BotRace *race = race_of(MODE_CLIMB, 1, 0);
    Scene calm = *bot_race_advance(race, MID_RACE), eventful = calm;
    calm.events = 0;
    eventful.events = EVENT_BOUNCE | EVENT_SPRING | EVENT_HIT;
    RaceViewOptions full = {0}, reduced = {.reduced_motion = true};
    assert_false(digest_equal(picture_of(&calm, full, 0.1F), picture_of(&eventful, full, 0.1F)));
    assert_true(digest_equal(picture_of(&calm, reduced, 0.1F), picture_of(&eventful, reduced, 0.1F)));
    bot_race_destroy(race);
}

TEST(the_debug_overlay_shows_in_both_modes) {
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        BotRace *race = race_of(mode, 1, 0);
        const Scene *scene = bot_race_advance(race, MID_RACE);
        assert_false(digest_equal(picture_of(scene, (RaceViewOptions){0}, 0),
                                  picture_of(scene, (RaceViewOptions){.debug = true}, 0)));
        bot_race_destroy(race);
    }
}

TEST(the_standings_always_hold_the_leader_and_the_focus) {
    Scene scene = {.racer_count = RACERS_MAX};
    for (int i = 0; i < RACERS_MAX; i++) scene.racers[i].place = RACERS_MAX - i;
    for (scene.focus = 0; scene.focus < RACERS_MAX; scene.focus++) {
        const SceneRacer *rows[4];
        assert_int_equal(standings_card_rows(&scene, rows, 4), 4);
        assert_int_equal(rows[0]->place, 1);
        bool has_focus = false;
        for (int i = 0; i < 4; i++) {
            has_focus |= rows[i] == &scene.racers[scene.focus];
            if (i > 0) assert_true(rows[i]->place > rows[i - 1]->place);
        }
        assert_true(has_focus);
    }
}

TEST(a_race_counts_coins_and_the_arcade_points) {
    Scene scene = {.world = &(World){.score = 2 * COIN_SCORE}};
    assert_int_equal(hud_score(&scene, (RaceViewOptions){.hud = HUD_RACE}), 2);
    assert_int_equal(hud_score(&scene, (RaceViewOptions){.hud = HUD_SCORE, .score_carried = 100}), 120);
}

TEST(places_gaps_and_splits_read_as_in_racing) {
    const char *const places[] = {
        [1] = "1st", [2] = "2nd", [3] = "3rd", [4] = "4th", [11] = "11th", [13] = "13th", [22] = "22nd"};
    for (int place = 0; place < (int)COUNT_OF(places); place++)
        if (places[place]) assert_string_equal(hud_place_text(place).text, places[place]);
    assert_string_equal(hud_gap_text(90).text, "−1.5");
    assert_string_equal(hud_gap_text(-6).text, "+0.1");
    assert_string_equal(hud_gap_text(1).text, "0.0");
    assert_string_equal(hud_gap_text(-7200).text, "+120");
    assert_string_equal(hud_split_text(1).text, "0.02 behind");
    assert_string_equal(hud_split_text(-75).text, "1.25 ahead");
    assert_string_equal(hud_split_text(0).text, "tied");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_window_shows_the_same_amount_of_the_level),
        cmocka_unit_test(the_camera_keeps_a_runner_in_sight_and_stays_on_the_grid),
        cmocka_unit_test(a_full_race_draws_from_countdown_to_finish),
        cmocka_unit_test(reduced_motion_shows_no_dust_or_shake),
        cmocka_unit_test(the_debug_overlay_shows_in_both_modes),
        cmocka_unit_test(the_standings_always_hold_the_leader_and_the_focus),
        cmocka_unit_test(a_race_counts_coins_and_the_arcade_points),
        cmocka_unit_test(places_gaps_and_splits_read_as_in_racing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
