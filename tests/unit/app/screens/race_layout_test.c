/* Proofreads a race at its busiest moments. They come from races between bots, and stand in for the scenes
 * of a real visit, so that every run reads the same ones. */
#include "client/play/level_shelf.h"
#include "client/profile/replays.h"
#include "client/screens/guests.h"
#include "client/screens/room/state.h"
#include "client/session/playback.h"
#include "shared/base/text.h"
#include "shared/level/generate/generate.h"
#include "tests/unit/app/screens/long_words.h"
#include "tests/unit/app/screens/proofreader.h"
#include "tests/unit/pilot/party_trial.h"
#include "tests/unit/scratch.h"

enum { CROWD = 16, COUNT_TICK = -90, GO_TICK = 15, NOTICE_TICKS = 20 };

/* Seat 0 is the player's. */
static Replay race_of_bots(Mode mode, Rules rules, int count) {
    Skill skills[CROWD];
    for (int i = 0; i < count; i++) skills[i] = i == 1 ? SKILL_HARD : i % 2 ? SKILL_EASY : SKILL_NORMAL;
    LevelOrigin origin = {
        .source = SOURCE_SEED, .mode = mode, .length = LENGTH_SHORT, .seed = 888888, .generator = 2};
    Replay replay = party_trial(level_generate_from(&origin), rules, skills, count, 1).replay;
    replay.stage->origin = origin;
    for (int i = 0; i < count; i++) {
        Entrant *entrant = &replay.racers[i].entrant;
        *entrant = (Entrant){
            .character = (uint8_t)i, .color = (uint8_t)(i + 1), .team = count == CROWD ? 1 + i % 2 : 0};
        TEXT_COPY(entrant->name, i == 0 ? LONG_NAME : CROWD_NAMES[i - 1]);
    }
    return replay;
}

static uint32_t first_finish(const Replay *replay) {
    uint32_t first = replay_ticks(replay);
    for (int i = 0; i < replay->racer_count; i++)
        if (replay->racers[i].outcome.finish_tick)
            first = min_u32(first, replay->racers[i].outcome.finish_tick);
    return first;
}

typedef struct {
    Driver driver;
    Replay replay;
    Playback *playbacks[LOCAL_PLAYERS_MAX];
    World worlds[LOCAL_PLAYERS_MAX];
} Staging;

/* Each player is warned of a bolt and holds an item, unless it is `calm`. */
static void stage_scene(Staging *staging, int player, int tick, bool calm, Scene *scene) {
    playback_scene(staging->playbacks[player], max_i32(tick, 0), player, scene);
    scene->clock = tick;
    scene->race = scene->races = 16;
    World *world = &staging->worlds[player];
    *world = *scene->world;
    scene->world = world;
    if (!calm && scene->mail) {
        world->party.held = ITEM_BUBBLE;
        world->party.bolt_tick = world->tick + 1;
        world->party.bolt_sender = player == 1 ? 0 : 1;
    }
    scene_rank(scene);
}

static void read_moment(Staging *staging, int tick, bool calm, bool watching) {
    Visit *visit = staging->driver.app->play.visit;
    for (int player = 0; player < visit->visitor_count; player++) {
        Scene *scene = &visit->visitors[player].scene;
        stage_scene(staging, player, tick, calm, scene);
        scene->racers[player].is_you = !watching;
        for (int i = 0; !scene->mail && i < 2; i++) playback_add_ghost(staging->playbacks[0], scene);
    }
    visit->talk.count = 0;
    if (!calm) {
        TalkLine *line = &visit->talk.lines[visit->talk.count++];
        *line =
            (TalkLine){staging->replay.racers[0].entrant, LONGEST_LINE, .at_us = staging->driver.app->now_us};
    }
    proofread_still(&staging->driver);
    visit->talk.count = 0;
    driver_frame(&staging->driver);
}

static Staging *stage(const char *folder, Device device, int locals, Replay replay) {
    Staging *staging = NEW(Staging);
    *staging = (Staging){driver_start(folder, device, "127.0.0.1"), replay, {0}, {{0}}};
    App *app = staging->driver.app;
    TEXT_COPY(app->profile.settings.name, LONG_NAME);
    app->profile.settings.reduced_motion = true; /* Or what pops in would not have yet. */
    for (int player = 0; player < locals; player++) {
        staging->playbacks[player] = playback_create(&staging->replay);
        if (player == 0) continue;
        assert_true(guests_add(app, (Gadget){.id = player - 1}, &(Error){0}));
        TEXT_COPY(app->guests[player - 1].profile.settings.name, CROWD_NAMES[player - 1]);
    }
    guests_commit(app);
    return staging;
}

static void strike(Staging *staging) {
    driver_stop(&staging->driver);
    proofread_put_away();
    for (int i = 0; i < LOCAL_PLAYERS_MAX; i++) playback_destroy(staging->playbacks[i]);
    replay_free(&staging->replay);
    free(staging);
}

/* A course, on which nobody who stands still comes to an end. */
static void enter_a_race(Staging *staging, int locals) {
    Driver *driver = &staging->driver;
    driver_choose(driver, "Quick race", "lobby");
    Visit *visit = driver->app->play.visit;
    driver_wait_until(driver, locals == 1 || visit->visitors[locals - 1].in_room);
    visit->draft.settings.level =
        (LevelOrigin){.source = SOURCE_SEED, .mode = MODE_RUN, .length = LENGTH_LONG};
    visit->draft.settings.rules = RULES_RACE;
    visit_note_draft(visit);
    driver_choose(driver, "Ready", "race");
    driver_wait_until(driver, visit->visitors[locals - 1].has_scene);
}

static void read_race(const char *folder, Device device, int locals, Replay replay) {
    Staging *staging = stage(folder, device, locals, replay);
    int closing = (int)first_finish(&replay) + NOTICE_TICKS;
    enter_a_race(staging, locals);
    read_moment(staging, COUNT_TICK - 2 * TICKS_PER_SECOND, true, false);
    read_moment(staging, COUNT_TICK, true, false);
    read_moment(staging, GO_TICK, true, false);
    read_moment(staging, closing, false, false);
    read_moment(staging, (int)replay.racers[0].outcome.finish_tick + NOTICE_TICKS, true, false);
    if (locals == 1 && replay.racer_count > 1) {
        visit_give_up(staging->driver.app->play.visit);
        driver_wait_for(&staging->driver, "watching");
        read_moment(staging, closing, false, true);
    }
    strike(staging);
}

static void a_race_of_one_four_or_sixteen(void **folder) {
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        read_race(*folder, DEVICE_KEYBOARD, 1, race_of_bots(mode, RULES_RACE, 1));
        read_race(*folder, DEVICE_KEYBOARD, 1, race_of_bots(mode, RULES_RACE, 4));
        read_race(*folder, DEVICE_KEYBOARD, 1, race_of_bots(mode, RULES_PARTY, CROWD));
        read_race(*folder, DEVICE_PAD, 1, race_of_bots(mode, RULES_PARTY, 4));
    }
    proofread_finish();
}

static void a_screen_split_two_three_or_four_ways(void **folder) {
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        for (int locals = 2; locals <= LOCAL_PLAYERS_MAX; locals++)
            read_race(*folder, DEVICE_KEYBOARD, locals,
                      race_of_bots(mode, RULES_PARTY, locals == 3 ? CROWD : 4));
        read_race(*folder, DEVICE_PAD, LOCAL_PLAYERS_MAX, race_of_bots(mode, RULES_PARTY, 4));
    }
    proofread_finish();
}

static void a_replay_of_a_party(void **folder) {
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        Staging *staging = stage(*folder, DEVICE_KEYBOARD, 1, race_of_bots(mode, RULES_PARTY, CROWD));
        App *app = staging->driver.app;
        Path path;
        Error error;
        if (!profile_save_replay(*folder, &staging->replay, &path, &error) ||
            !viewer_open_file(app, path.text, &error))
            fail_msg("%s", error.text);
        driver_wait_for(&staging->driver, "replay");
        app->play.viewer->paused = true;
        stage_scene(staging, 0, (int)first_finish(&staging->replay) + NOTICE_TICKS, false,
                    &app->play.viewer->scene);
        proofread_still(&staging->driver);
        strike(staging);
    }
    proofread_finish();
}

static void read_trial(Driver *driver, Stage *stage) {
    time_trial_open(driver->app, stage);
    driver_wait_for(driver, "trial");
    proofread_still(driver);
    driver_skip(driver, 3.3F);
    proofread_still(driver);
    app_close_screen(driver->app);
    driver_wait_for(driver, "title");
}

static void every_lesson_and_the_daily_levels(void **folder) {
    static const Device devices[] = {DEVICE_KEYBOARD, DEVICE_PAD};
    for (size_t i = 0; i < COUNT_OF(devices); i++) {
        Driver driver = driver_start(*folder, devices[i], "127.0.0.1");
        driver.app->profile.settings.reduced_motion = true;
        for (int lesson = 0; lesson < (driver.pad ? MODE_COUNT : LESSON_COUNT); lesson++)
            read_trial(&driver, lesson_stage(&LESSONS[lesson], &(Error){0}));
        for (Mode mode = 0; mode < MODE_COUNT; mode++)
            read_trial(&driver,
                       generated_stage((LevelOrigin){.source = SOURCE_DAILY, .mode = mode}, RULES_RACE));
        driver_stop(&driver);
        proofread_put_away();
    }
    proofread_finish();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_race_of_one_four_or_sixteen),
        scratch_test(a_screen_split_two_three_or_four_ways),
        scratch_test(a_replay_of_a_party),
        scratch_test(every_lesson_and_the_daily_levels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
