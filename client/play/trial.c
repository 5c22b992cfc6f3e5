#include "client/play/trial.h"

#include "client/platform/report.h"
#include "client/play/outcome_text.h"
#include "client/profile/replays.h"
#include "shared/base/memory.h"
#include "shared/os/process.h"

enum { RETRY_COUNTDOWN_TICKS = TICKS_PER_SECOND };

static void begin_run(Trial *trial, Stage *stage, int countdown_ticks) {
    Replay best;
    solo_run_free(&trial->run);
    trial->run = solo_run_start(stage, &trial->locals->players[0].entrant, countdown_ticks);
    trial->coach = coach_start(stage);
    trial->paused = false;
    trial->over_us = 0;
    trial->replay_path.text[0] = '\0';
    if (profile_load_best(trial->locals->profile.text, stage, &best))
        ghost_offer(&trial->best, best, stage, OWN_BEST_NAME);
}

void trial_change_stage(Trial *trial, Stage *stage) {
    ghost_clear(&trial->best);
    trial->medals = stage->rules == RULES_RACE ? medal_times(stage->level) : (MedalTimes){0};
    begin_run(trial, stage, COUNTDOWN_TICKS);
}

Trial *trial_create(const Locals *locals, Stage *stage) {
    Trial *trial = NEW(Trial);
    trial->locals = locals;
    trial_change_stage(trial, stage);
    return trial;
}

Trial *trial_create_practice(const Locals *locals, Stage *stage) {
    Trial *trial = NEW(Trial);
    *trial = (Trial){
        .locals = locals, .run = solo_run_start(stage, &locals->players[0].entrant, 0), .practice = true};
    return trial;
}

void trial_destroy(Trial *trial) {
    solo_run_free(&trial->run);
    ghost_clear(&trial->best);
    free(trial);
}

void trial_restart(Trial *trial) {
    begin_run(trial, stage_retain(trial->run.stage), RETRY_COUNTDOWN_TICKS);
}

void trial_pause(Trial *trial) {
    if (!solo_run_is_over(&trial->run) && !trial->practice) trial->paused = true;
}

bool trial_is_new_best(const Trial *trial) {
    const World *world = &trial->run.actor.world;
    uint32_t best = ghost_finish_tick(&trial->best);
    return world->status == STATUS_FINISHED && (!best || world->tick < best);
}

static void keep_run(Trial *trial, Error *warning) {
    const char *profile = trial->locals->profile.text;
    Replay replay = solo_run_replay(&trial->run, process_unix_time());
    Error error;
    Path path;
    if (profile_save_replay(profile, &replay, &path, &error) &&
        profile_offer_best(profile, &replay, 0, &error))
        trial->replay_path = path;
    else
        *warning = error;
    report("trial_result finish_tick=%s best=%s", finish_tick_text(&replay.racers[0].outcome).text,
           trial_is_new_best(trial) ? "yes" : "no");
    replay_free(&replay);
}

void trial_advance(Trial *trial, uint64_t frame_us, Steer *steer, void *context, Error *warning) {
    if (trial->paused) return;
    bool was_over = solo_run_is_over(&trial->run);
    solo_run_advance(&trial->run, frame_us, steer, context);
    if (was_over)
        trial->over_us += solo_frame_us(frame_us);
    else if (solo_run_is_over(&trial->run) && !trial->practice)
        keep_run(trial, warning);
}
