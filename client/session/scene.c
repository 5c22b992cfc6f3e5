#include "client/session/scene.h"

#include <math.h>

enum { LATE_TICKS = TICKS_PER_SECOND };

static bool is_placed(const SceneRacer *racer) {
    return !racer->is_ghost && racer->pose != POSE_GONE;
}

/* The latest tick that everyone's news has reached, but for those whose news is very late. */
static uint32_t common_tick(const Scene *scene, uint32_t now) {
    uint32_t tick = now;
    for (const SceneRacer *racer = scene->racers; racer < scene->racers + scene->racer_count; racer++)
        if (is_placed(racer) && !racer->trail->ended && racer->trail->known_tick + LATE_TICKS >= now)
            tick = min_u32(tick, racer->trail->known_tick);
    return tick;
}

/* How long ago the first of all came this far. Places and gaps both come from this one figure, so that they
 * agree with each other, and between viewers. */
static int32_t ticks_behind(const Scene *scene, const SceneRacer *racer, uint32_t tick) {
    int32_t ticks = 0;
    if (!racer->trail->ended) tick = min_u32(tick, racer->trail->known_tick);
    for (const SceneRacer *other = scene->racers; other < scene->racers + scene->racer_count; other++)
        if (is_placed(other) && (other->trail->ended || other->trail->known_tick >= tick))
            ticks = max_i32(ticks, trail_lead(other->trail, racer->trail, tick));
    return ticks;
}

void scene_rank(Scene *scene) {
    uint32_t now = scene->clock > 0 ? (uint32_t)ceil(scene->clock) : 0, tick = common_tick(scene, now);
    uint32_t winner_tick = 0;
    SceneRacer *racers = scene->racers;
    int32_t behind[SCENE_RACERS_MAX] = {0};
    for (int i = 0; i < scene->racer_count; i++) behind[i] = ticks_behind(scene, &racers[i], tick);
    for (int i = 0; i < scene->racer_count; i++) {
        SceneRacer *racer = &racers[i];
        racer->place = is_placed(racer);
        racer->gap = racer->is_ghost ? trail_lead(racer->trail, racers[scene->focus].trail, now)
                                     : behind[scene->focus] - behind[i];
        if (!is_placed(racer)) continue;
        if (racer->finish_tick && (!winner_tick || racer->finish_tick < winner_tick))
            winner_tick = racer->finish_tick;
        for (int other = 0; other < scene->racer_count; other++)
            racer->place +=
                is_placed(&racers[other]) &&
                (behind[other] == behind[i] ? trail_lead(racers[other].trail, racer->trail, tick) > 0
                                            : behind[other] < behind[i]);
    }
    scene->window_open = winner_tick > 0 && !scene->attack;
    scene->end_tick =
        scene->attack ? TIME_LIMIT_MAX : standings_end_tick(winner_tick, scene->stage->time_limit);
}

Spot spot_of(Point at) {
    return (Spot){fixed_to_units(at.x), fixed_to_units(at.y)};
}

Spot spot_between(const Level *level, Spot from, Spot to, float share) {
    const float width = fixed_to_units(TOWER_WIDTH);
    float dx = to.x - from.x;
    bool wraps = level->mode == MODE_CLIMB && fabsf(dx) > width / 2;
    float x = from.x + (wraps ? dx - copysignf(width, dx) : dx) * share;
    if (wraps && (x < 0 || x > width)) x -= copysignf(width, x);
    return (Spot){x, from.y + (to.y - from.y) * share};
}
