#include "client/session/heat.h"

#include <math.h>

#include "shared/base/memory.h"

/* A watched World further than this behind is still catching up, and is not shown or heard. */
enum { WATCH_LAG_MAX = TICKS_PER_SECOND / 2 };

Heat *heat_create(const Lineup *lineup, const PlayerKey *own_key, bool headless) {
    Heat *heat = NEW(Heat);
    heat->lineup = *lineup;
    heat->phase = PHASE_LOADING;
    heat->seat = heat->watched = NO_SEAT;
    heat->own = prediction_start(lineup->stage);
    for (int seat = 0; seat < lineup->racer_count; seat++)
        if (player_key_equal(&lineup->racers[seat].key, own_key)) heat->seat = seat;
    if (!headless) heat->rivals = NEW_ARRAY(Rival, lineup->racer_count);
    if (heat->seat == NO_SEAT) heat_watch_next(heat, 1);
    return heat;
}

void heat_destroy(Heat *heat) {
    if (!heat) return;
    for (int seat = 0; heat->rivals && seat < heat->lineup.racer_count; seat++)
        trail_free(&heat->rivals[seat].trail);
    free(heat->rivals);
    prediction_free(&heat->own);
    tape_free(&heat->watched_inputs);
    stage_release(heat->lineup.stage);
    free(heat);
}

void heat_note_snapshot(Heat *heat, const Snapshot *snapshot, uint64_t now_us, uint64_t one_way_us) {
    const Stage *stage = heat->lineup.stage;
    if (snapshot->round != heat->lineup.round) return;
    if (snapshot->phase == PHASE_RESULTS) heat->phase = PHASE_RESULTS;
    bool clocked = snapshot->phase == PHASE_COUNTDOWN || snapshot->phase == PHASE_RACING;
    if (!clocked || heat->phase == PHASE_RESULTS || snapshot->racer_count != heat->lineup.racer_count) return;

    race_clock_note(&heat->clock, snapshot->clock, now_us, one_way_us);
    double server_clock = race_clock_server_at(&heat->clock, now_us);
    for (int seat = 0; seat < snapshot->racer_count; seat++) {
        const Sighting *racer = &snapshot->racers[seat];
        if (racer->pose == POSE_FINISHED && (!heat->winner_tick || racer->tick < heat->winner_tick))
            heat->winner_tick = racer->tick;
        if (seat == heat->seat)
            prediction_note(&heat->own, racer, stage);
        else if (heat->rivals)
            rival_note(&heat->rivals[seat], racer, stage, server_clock);
    }
    bool watches_nobody =
        heat->watched == NO_SEAT ? heat->own.gone : rival_is_gone(&heat->rivals[heat->watched]);
    if (watches_nobody) heat_watch_next(heat, 1);
}

void heat_note_feed(Heat *heat, const Feed *feed) {
    if (feed->round == heat->lineup.round && feed->seat == heat->watched)
        input_span_apply(&feed->inputs, &heat->watched_inputs.packed, heat->lineup.stage->time_limit);
}

bool heat_correct(Heat *heat, const Correction *correction) {
    if (correction->round != heat->lineup.round || heat->seat == NO_SEAT ||
        !prediction_correct(&heat->own, correction, heat->lineup.stage))
        return false;
    heat->clock.play = fmax(heat->clock.play, heat->clock.server);
    return true;
}

static uint32_t end_tick(const Heat *heat) {
    return standings_end_tick(heat->winner_tick, heat->lineup.stage->time_limit);
}

bool heat_is_racing(const Heat *heat) {
    const World *world = &heat->own.actor.world;
    return heat->seat != NO_SEAT && heat->phase != PHASE_RESULTS && !heat->own.gone &&
           !world_is_over(world) && world->tick < end_tick(heat);
}

static void advance_rivals(Heat *heat, double elapsed) {
    for (int seat = 0; seat < heat->lineup.racer_count; seat++) {
        Rival *rival = &heat->rivals[seat];
        rival_advance(rival, heat->clock.server, elapsed);
        if (heat->phase == PHASE_RESULTS || !rival_is_moving(rival)) continue;
        heat->rival_frames++;
        heat->rival_frames_starved += rival->starved;
    }
}

static void advance_watched(Heat *heat) {
    Actor *actor = &heat->watched_actor;
    uint32_t from = actor->world.tick;
    uint32_t to =
        min_u32((uint32_t)ceil(heat->rivals[heat->watched].shown), tape_ticks(&heat->watched_inputs));
    while (actor->world.tick < to && !world_is_over(&actor->world))
        actor_step(actor, heat->lineup.stage->level, tape_at(&heat->watched_inputs, actor->world.tick + 1),
                   NULL);
    if (to > from + WATCH_LAG_MAX) actor->events = 0;
}

void heat_advance(Heat *heat, uint64_t now_us, Steer *steer, void *context) {
    const Stage *stage = heat->lineup.stage;
    const World *world = &heat->own.actor.world;
    double elapsed = race_clock_advance(&heat->clock, now_us);
    if (!heat->clock.running) return;
    if (heat->phase != PHASE_RESULTS) heat->phase = heat->clock.play > 0 ? PHASE_RACING : PHASE_COUNTDOWN;
    /* A tick is stepped as soon as its time begins, and drawn while its time passes. */
    while (world->tick < heat->clock.play && heat_is_racing(heat) && !prediction_awaits_world(&heat->own))
        prediction_step(&heat->own, stage, steer ? steer(context, stage, world) : (Input){0});
    if (heat->rivals) advance_rivals(heat, elapsed);
    if (heat->rivals && heat->watched != NO_SEAT) advance_watched(heat);
}

void heat_watch_next(Heat *heat, int direction) {
    int count = heat->lineup.racer_count, seat = heat->watched != NO_SEAT ? heat->watched : heat->seat;
    if (!heat->rivals || heat_is_racing(heat)) return;
    if (seat == NO_SEAT) seat = count - 1;
    for (int tried = 0; tried < count; tried++) {
        seat = (seat + (direction < 0 ? count - 1 : 1)) % count;
        if (seat == heat->watched) return;
        if (seat == heat->seat ? heat->own.gone : rival_is_gone(&heat->rivals[seat])) continue;
        heat->watched = seat == heat->seat ? NO_SEAT : seat;
        heat->watched_actor = actor_of(world_start(heat->lineup.stage->level, heat->lineup.stage->rules));
        tape_truncate(&heat->watched_inputs, 0);
        return;
    }
}

static void focus_on_watched(Heat *heat, Scene *scene) {
    const Rival *rival = &heat->rivals[heat->watched];
    SceneRacer *racer = &scene->racers[heat->watched];
    actor_focus(&heat->watched_actor, rival->shown, heat->watched, scene);
    if (rival->shown < scene->world->tick + WATCH_LAG_MAX)
        *racer = actor_show(&heat->watched_actor, scene->stage->level, rival->shown, racer->entrant,
                            &rival->trail);
    else
        scene->peak = racer->at.y;
}

void heat_scene(Heat *heat, Scene *scene) {
    const Lineup *lineup = &heat->lineup;
    const Level *level = lineup->stage->level;
    scene->stage = lineup->stage;
    scene->clock = heat->clock.running ? fmax(heat->clock.play, -COUNTDOWN_TICKS) : -COUNTDOWN_TICKS;
    scene->racer_count = lineup->racer_count;
    for (int seat = 0; seat < lineup->racer_count; seat++)
        scene->racers[seat] = rival_show(&heat->rivals[seat], level, &lineup->racers[seat]);
    if (heat->seat != NO_SEAT) {
        SceneRacer *you = &scene->racers[heat->seat];
        *you = actor_show(&heat->own.actor, level, scene->clock, you->entrant, &heat->own.trail);
        you->is_you = true;
        if (heat->own.gone) you->pose = POSE_GONE;
    }
    if (heat->watched != NO_SEAT)
        focus_on_watched(heat, scene);
    else
        actor_focus(&heat->own.actor, scene->clock, heat->seat, scene);
}

double heat_rival_delay(const Heat *heat) {
    double sum = 0;
    int count = 0;
    for (int seat = 0; heat->rivals && heat->phase == PHASE_RACING && seat < heat->lineup.racer_count;
         seat++) {
        if (!rival_is_moving(&heat->rivals[seat])) continue;
        sum += heat->clock.server - heat->rivals[seat].shown;
        count++;
    }
    return count ? sum / count : 0;
}
