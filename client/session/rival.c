#include "client/session/rival.h"

#include <math.h>

enum {
    FIRST_DELAY = 20, /* Enough for a poor link, until it has been measured. */
    WAITS_TRUSTED = 16,
    HAZE_TICKS = 10,
    JUMP_TICKS = 2 * TICKS_PER_SECOND,
    HURRY_TICKS = 4, /* Further behind than this, as after a freeze, it catches up at double speed. */
};

/* 0 is the newest. */
static const Sighting *sighting_at(const Rival *rival, int age) {
    return &rival->sightings[(rival->sighting_count - 1 - age + SIGHTINGS_KEPT) % SIGHTINGS_KEPT];
}

/* Covers every recent wait but the two longest: a rare blink of a freeze is better than always being later.
 */
static void note_wait(Rival *rival, float wait) {
    float longest = 0, second = 0, third = 0;
    rival->waits[rival->wait_count++ % WAITS_KEPT] = wait;
    for (int i = 0; i < min_i32(rival->wait_count, WAITS_KEPT); i++) {
        third = fmaxf(third, fminf(second, rival->waits[i]));
        second = fmaxf(second, fminf(longest, rival->waits[i]));
        longest = fmaxf(longest, rival->waits[i]);
    }
    rival->delay = third + 1;
    if (rival->wait_count < WAITS_TRUSTED)
        rival->delay = fminf(longest + TICKS_PER_SNAPSHOT, fmaxf(rival->delay, FIRST_DELAY));
}

void rival_note(Rival *rival, const Sighting *sighting, bool distant, const Stage *stage,
                double server_clock) {
    const Sighting *newest = sighting_at(rival, 0);
    bool first = rival->sighting_count == 0;
    if (!first && (sighting->tick < newest->tick || newest->pose == POSE_GONE)) return;
    if (!first && sighting->tick > newest->tick && !distant && !rival->distant)
        note_wait(rival, (float)(server_clock - newest->tick));
    if (rival->distant && !distant) rival->near_from_tick = sighting->tick;
    rival->distant = distant;
    if (first || sighting->tick > newest->tick) rival->sighting_count++;
    rival->sightings[(rival->sighting_count - 1) % SIGHTINGS_KEPT] = *sighting;

    bool finished = sighting->pose == POSE_FINISHED;
    trail_note(&rival->trail, sighting->tick,
               distant ? sighting->furthest : level_progress(stage->level, sighting->at));
    if (finished || sighting->pose == POSE_GONE ||
        (sighting->pose == POSE_DEAD && stage->rules == RULES_CLASSIC))
        trail_end(&rival->trail, finished ? sighting->tick : 0);
}

void rival_advance(Rival *rival, double server_clock, double elapsed) {
    bool hazy = rival->distant || rival->shown < rival->near_from_tick;
    rival->haze = (float)fmin(fmax(rival->haze + (hazy ? elapsed : -elapsed) / HAZE_TICKS, 0), 1);
    if (rival->sighting_count == 0) return;
    double delay = rival->delay + (float)(rival->distant ? SNAPSHOTS_PER_ROTA * TICKS_PER_SNAPSHOT : 0);
    double newest = sighting_at(rival, 0)->tick, wanted = fmax(server_clock - delay, 0);
    double behind = wanted - (rival->shown + elapsed);
    /* Slowing is urgent, since running out shows as a freeze. Catching up is gentle where it would show. */
    bool hurries = behind >= HURRY_TICKS || (rival->starved && behind >= 1);
    double pace = behind < 0 ? fmax(1 + behind / 4, 0.5) : hurries ? 2 : 1 + fmin(behind / 30, 0.1);
    double next = behind > JUMP_TICKS || wanted == 0 ? wanted : rival->shown + elapsed * pace;
    rival->starved = next > newest && rival_is_in_view(rival);
    rival->shown = fmin(fmax(next, rival->shown), newest);
}

bool rival_is_in_view(const Rival *rival) {
    return rival->haze < 1 && rival->trail.known_tick > 0 && !rival->trail.ended;
}

bool rival_is_gone(const Rival *rival) {
    return sighting_at(rival, 0)->pose == POSE_GONE;
}

SceneRacer rival_show(const Rival *rival, const Level *level, const Entrant *entrant) {
    SceneRacer racer = {
        .entrant = entrant, .at = spot_of(level->start), .haze = rival->haze, .trail = &rival->trail};
    if (rival->sighting_count == 0) return racer;
    int age = 0;
    while (age + 1 < min_i32(rival->sighting_count, SIGHTINGS_KEPT) &&
           sighting_at(rival, age)->tick > rival->shown)
        age++;
    const Sighting *from = sighting_at(rival, age), *to = sighting_at(rival, max_i32(age - 1, 0));
    bool travels = to->tick > from->tick && to->odd_life == from->odd_life && rival->shown > from->tick;
    float share = travels ? (float)((rival->shown - from->tick) / (to->tick - from->tick)) : 0;
    racer.at = spot_between(level, spot_of(from->at), spot_of(to->at), share);
    racer.pose = from->pose;
    racer.facing_right = from->facing_right;
    racer.rushing = from->rushing;
    racer.aura = from->aura;
    racer.finish_tick = from->pose == POSE_FINISHED ? from->tick : 0;
    racer.progress = racer.finish_tick ? 1 : (float)level_progress(level, from->at) / (float)level->distance;
    return racer;
}
