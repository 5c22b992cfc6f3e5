#include "client/session/playback.h"

#include <math.h>

#include "client/session/actor.h"
#include "shared/base/memory.h"

enum {
    KEYFRAME_TICKS = 1024, /* A seek steps no racer further than this. */
    HEARD_TICKS = 30,      /* A longer move is a seek, whose events are not worth showing. */
};

typedef struct {
    Actor actor;
    Actor *keyframes;
    Trail trail;
} Track;

struct Playback {
    const Replay *replay;
    Track tracks[];
};

static void record_track(Track *track, const Replay *replay, const ReplayRacer *racer) {
    const Stage *stage = replay->stage;
    const Tape *inputs = &racer->inputs;
    World start = mail_start_world(&replay->mail, stage->level, stage->rules, racer->seat);
    Actor actor = track->actor = actor_with_mail(start, &replay->mail);
    track->keyframes = NEW_ARRAY(Actor, tape_ticks(inputs) / KEYFRAME_TICKS + 1);
    for (uint32_t tick = 0; tick <= tape_ticks(inputs); tick++) {
        if (tick > 0) actor_step(&actor, stage->level, tape_at(inputs, tick), &track->trail);
        if (tick % KEYFRAME_TICKS == 0) track->keyframes[tick / KEYFRAME_TICKS] = actor;
    }
    trail_end(&track->trail, outcome_of(&actor.world).finish_tick);
}

Playback *playback_create(const Replay *replay) {
    Playback *playback = memory_new(1, sizeof(Playback) + (size_t)replay->racer_count * sizeof(Track));
    playback->replay = replay;
    for (int i = 0; i < replay->racer_count; i++)
        record_track(&playback->tracks[i], replay, &replay->racers[i]);
    return playback;
}

void playback_destroy(Playback *playback) {
    if (!playback) return;
    for (int i = 0; i < playback->replay->racer_count; i++) {
        free(playback->tracks[i].keyframes);
        trail_free(&playback->tracks[i].trail);
    }
    free(playback);
}

static SceneRacer seek(Playback *playback, int number, double tick) {
    const ReplayRacer *racer = &playback->replay->racers[number];
    const Level *level = playback->replay->stage->level;
    Track *track = &playback->tracks[number];
    Actor *actor = &track->actor;
    uint32_t from = actor->world.tick, to = (uint32_t)fmin(fmax(ceil(tick), 0), tape_ticks(&racer->inputs));
    if (to < from || to - from > KEYFRAME_TICKS) *actor = track->keyframes[to / KEYFRAME_TICKS];
    actor->events = 0;
    while (actor->world.tick < to && !world_is_over(&actor->world))
        actor_step(actor, level, tape_at(&racer->inputs, actor->world.tick + 1), NULL);
    if (to < from || to - from > HEARD_TICKS) actor->events = 0;
    return actor_show(actor, level, tick, &racer->entrant, &track->trail);
}

void playback_scene(Playback *playback, double tick, int focus, Scene *scene) {
    scene->stage = playback->replay->stage;
    scene->attack = NULL;
    scene->clock = tick;
    scene->racer_count = playback->replay->racer_count;
    for (int i = 0; i < scene->racer_count; i++) scene->racers[i] = seek(playback, i, tick);
    actor_focus(&playback->tracks[focus].actor, tick, focus, scene);
}

void playback_add_ghost(Playback *playback, Scene *scene) {
    if (scene->racer_count == SCENE_RACERS_MAX) return;
    SceneRacer *ghost = &scene->racers[scene->racer_count++];
    *ghost = seek(playback, 0, scene->tick);
    ghost->is_ghost = true;
}
