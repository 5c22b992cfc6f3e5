#include "client/play/solo_run.h"

#include "client/controls/intent.h"

enum { SECOND_US = 1000000 };

Input steer_by_intent(void *intent, const Stage *stage, const World *world) {
    (void)stage;
    (void)world;
    return intent_take(intent);
}

SoloRun solo_run_start(Stage *stage, const Entrant *entrant, int countdown_ticks) {
    return (SoloRun){.stage = stage,
                     .entrant = *entrant,
                     .actor = actor_of(world_start(stage->level, stage->rules)),
                     .elapsed_us = -(int64_t)countdown_ticks * SECOND_US / TICKS_PER_SECOND};
}

void solo_run_free(SoloRun *run) {
    stage_release(run->stage);
    tape_free(&run->inputs);
    trail_free(&run->trail);
    *run = (SoloRun){0};
}

static double clock_of(const SoloRun *run) {
    return (double)(run->elapsed_us * TICKS_PER_SECOND) / SECOND_US;
}

bool solo_run_is_over(const SoloRun *run) {
    return world_is_over(&run->actor.world) || run->actor.world.tick >= run->stage->time_limit;
}

void solo_run_advance(SoloRun *run, uint64_t frame_us, Steer *steer, void *context) {
    run->elapsed_us += (int64_t)solo_frame_us(frame_us);
    while (run->actor.world.tick < clock_of(run) && !solo_run_is_over(run)) {
        Input input = steer(context, run->stage, &run->actor.world);
        tape_append(&run->inputs, input, 1);
        actor_step(&run->actor, run->stage->level, input, &run->trail);
    }
}

void solo_run_scene(SoloRun *run, Scene *scene) {
    double clock = clock_of(run);
    *scene = (Scene){.stage = run->stage, .clock = clock, .racer_count = 1};
    scene->racers[0] = actor_show(&run->actor, run->stage->level, clock, &run->entrant, &run->trail);
    scene->racers[0].is_you = true;
    actor_focus(&run->actor, clock, 0, scene);
}

Replay solo_run_replay(const SoloRun *run, int64_t started_at) {
    Replay replay = {.stage = stage_retain(run->stage), .started_at = started_at};
    Outcome outcome = outcome_of(&run->actor.world);
    outcome.place = 1;
    replay_add_racer(&replay, &run->entrant, &outcome, &run->inputs);
    return replay;
}
