#include "client/session/scene.h"

#include <math.h>

static bool is_placed(const SceneRacer *racer) {
    return !racer->is_ghost && racer->pose != POSE_GONE;
}

void scene_rank(Scene *scene) {
    uint32_t tick = scene->clock > 0 ? (uint32_t)ceil(scene->clock) : 0, winner_tick = 0;
    SceneRacer *racers = scene->racers;
    for (int i = 0; i < scene->racer_count; i++) racers[i].place = is_placed(&racers[i]);
    for (int i = 0; i < scene->racer_count; i++) {
        SceneRacer *racer = &racers[i];
        racer->gap = trail_lead(racer->trail, racers[scene->focus].trail, tick);
        if (!is_placed(racer)) continue;
        if (racer->finish_tick && (!winner_tick || racer->finish_tick < winner_tick))
            winner_tick = racer->finish_tick;
        for (SceneRacer *other = racers; other < racer; other++) {
            int32_t lead = is_placed(other) ? trail_lead(racer->trail, other->trail, tick) : 0;
            other->place += lead > 0;
            racer->place += lead < 0;
        }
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
