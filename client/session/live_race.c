#include "client/session/live_race.h"

#include <math.h>

#include "shared/base/memory.h"

/* A watched World further than this behind is still catching up, and is not shown or heard. */
enum { WATCH_LAG_MAX = TICKS_PER_SECOND / 2 };

static Actor actor_in_seat(const LiveRace *race, int seat) {
    const Stage *stage = race->lineup.stage;
    const Mail *mail = &race->mailbox.mail;
    return actor_with_mail(mail_start_world(mail, stage->level, stage->rules, seat), mail);
}

LiveRace *live_race_create(const Lineup *lineup, const PlayerKey *own_key, bool headless) {
    LiveRace *race = NEW(LiveRace);
    race->lineup = *lineup;
    race->phase = PHASE_LOADING;
    race->seat = race->watched = NO_SEAT;
    race->mailbox = mailbox_open(lineup);
    for (int seat = 0; seat < lineup->racer_count; seat++)
        if (player_key_equal(&lineup->racers[seat].key, own_key)) race->seat = seat;
    race->own.actor = actor_in_seat(race, race->seat);
    if (!headless) race->rivals = NEW_ARRAY(Rival, lineup->racer_count);
    if (race->seat == NO_SEAT) live_race_watch_next(race, 1);
    return race;
}

void live_race_destroy(LiveRace *race) {
    if (!race) return;
    for (int seat = 0; race->rivals && seat < race->lineup.racer_count; seat++)
        trail_free(&race->rivals[seat].trail);
    free(race->rivals);
    prediction_free(&race->own);
    mailbox_free(&race->mailbox);
    tape_free(&race->watched_inputs);
    stage_release(race->lineup.stage);
    free(race);
}

void live_race_note_snapshot(LiveRace *race, const Snapshot *snapshot, uint64_t now_us, uint64_t one_way_us) {
    const Stage *stage = race->lineup.stage;
    if (snapshot->race_number != race->lineup.race_number) return;
    if (snapshot->phase == PHASE_RESULTS) race->phase = PHASE_RESULTS;
    bool clocked = snapshot->phase == PHASE_COUNTDOWN || snapshot->phase == PHASE_RACING;
    if (!clocked || race->phase == PHASE_RESULTS || snapshot->racer_count != race->lineup.racer_count) return;

    race_clock_note(&race->clock, snapshot->clock, now_us, one_way_us);
    double server_clock = race_clock_server_at(&race->clock, now_us);
    for (int seat = 0; seat < snapshot->racer_count; seat++) {
        const Sighting *racer = &snapshot->racers[seat];
        if (race->rivals && seat_set_has(snapshot->distant, seat)) race->rivals[seat].distant = true;
        if (!snapshot_shows(snapshot, seat)) continue;
        if (racer->pose == POSE_FINISHED && (!race->winner_tick || racer->tick < race->winner_tick))
            race->winner_tick = racer->tick;
        if (seat == race->seat)
            prediction_note(&race->own, racer, stage);
        else if (race->rivals)
            rival_note(&race->rivals[seat], racer, seat_set_has(snapshot->distant, seat), stage,
                       server_clock);
    }
    bool watches_nobody =
        race->watched == NO_SEAT ? race->own.gone : rival_is_gone(&race->rivals[race->watched]);
    if (watches_nobody) live_race_watch_next(race, 1);
}

void live_race_note_feed(LiveRace *race, const Feed *feed) {
    if (feed->race_number == race->lineup.race_number && feed->seat == race->watched)
        input_span_apply(&feed->inputs, &race->watched_inputs.packed, race->lineup.stage->time_limit);
}

bool live_race_correct(LiveRace *race, const Correction *correction) {
    if (correction->race_number != race->lineup.race_number || race->seat == NO_SEAT ||
        !prediction_correct(&race->own, correction, race->lineup.stage))
        return false;
    race->clock.play = fmax(race->clock.play, race->clock.server);
    return true;
}

static uint32_t end_tick(const LiveRace *race) {
    return standings_end_tick(race->winner_tick, race->lineup.stage->time_limit);
}

bool live_race_is_racing(const LiveRace *race) {
    const World *world = &race->own.actor.world;
    return race->seat != NO_SEAT && race->phase != PHASE_RESULTS && !race->own.gone &&
           !world_is_over(world) && world->tick < end_tick(race);
}

static void advance_rivals(LiveRace *race, double elapsed) {
    for (int seat = 0; seat < race->lineup.racer_count; seat++) {
        Rival *rival = &race->rivals[seat];
        rival_advance(rival, race->clock.server, elapsed);
        if (race->phase == PHASE_RESULTS || !rival_is_in_view(rival)) continue;
        race->rival_frames++;
        race->rival_frames_starved += rival->starved;
    }
}

static void advance_watched(LiveRace *race) {
    Actor *actor = &race->watched_actor;
    uint32_t from = actor->world.tick;
    uint32_t to =
        min_u32((uint32_t)ceil(race->rivals[race->watched].shown), tape_ticks(&race->watched_inputs));
    to = min_u32(to, mail_horizon(&race->mailbox.mail));
    while (actor->world.tick < to && !world_is_over(&actor->world))
        actor_step(actor, race->lineup.stage->level, tape_at(&race->watched_inputs, actor->world.tick + 1),
                   NULL);
    if (to > from + WATCH_LAG_MAX) actor->events = 0;
}

void live_race_advance(LiveRace *race, uint64_t now_us, Steer *steer, void *context) {
    const Stage *stage = race->lineup.stage;
    const World *world = &race->own.actor.world;
    double elapsed = race_clock_advance(&race->clock, now_us);
    if (!race->clock.running) return;
    if (race->phase != PHASE_RESULTS) race->phase = race->clock.play > 0 ? PHASE_RACING : PHASE_COUNTDOWN;
    bool steps = live_race_is_racing(race) && !prediction_awaits_world(&race->own);
    if (steps) race_clock_hold(&race->clock, max_u32(mail_horizon(&race->mailbox.mail), world->tick));
    /* A tick is stepped as soon as its time begins, and drawn while its time passes. */
    while (world->tick < race->clock.play && live_race_is_racing(race) &&
           !prediction_awaits_world(&race->own))
        prediction_step(&race->own, stage, steer ? steer(context, stage, world) : (Input){0});
    if (race->rivals) advance_rivals(race, elapsed);
    if (race->rivals && race->watched != NO_SEAT) advance_watched(race);
}

void live_race_watch_next(LiveRace *race, int direction) {
    int count = race->lineup.racer_count, seat = race->watched != NO_SEAT ? race->watched : race->seat;
    if (!race->rivals || live_race_is_racing(race)) return;
    if (seat == NO_SEAT) seat = count - 1;
    for (int tried = 0; tried < count; tried++) {
        seat = (seat + (direction < 0 ? count - 1 : 1)) % count;
        if (seat == race->watched) return;
        if (seat == race->seat ? race->own.gone : rival_is_gone(&race->rivals[seat])) continue;
        race->watched = seat == race->seat ? NO_SEAT : seat;
        race->watched_actor = actor_in_seat(race, seat);
        tape_truncate(&race->watched_inputs, 0);
        return;
    }
}

static void focus_on_watched(LiveRace *race, Scene *scene) {
    const Rival *rival = &race->rivals[race->watched];
    SceneRacer *racer = &scene->racers[race->watched];
    actor_focus(&race->watched_actor, rival->shown, race->watched, scene);
    if (rival->shown < scene->world->tick + WATCH_LAG_MAX)
        *racer = actor_show(&race->watched_actor, scene->stage->level, rival->shown, racer->entrant,
                            &rival->trail);
    else
        scene->peak = racer->at.y;
}

void live_race_scene(LiveRace *race, Scene *scene) {
    const Lineup *lineup = &race->lineup;
    const Level *level = lineup->stage->level;
    scene->stage = lineup->stage;
    scene->attack = NULL;
    scene->clock = race->clock.running ? fmax(race->clock.play, -COUNTDOWN_TICKS) : -COUNTDOWN_TICKS;
    scene->racer_count = lineup->racer_count;
    for (int seat = 0; seat < lineup->racer_count; seat++) {
        scene->racers[seat] = rival_show(&race->rivals[seat], level, &lineup->racers[seat]);
        scene->racers[seat].seat = seat;
    }
    if (race->seat != NO_SEAT) {
        SceneRacer *you = &scene->racers[race->seat];
        *you = actor_show(&race->own.actor, level, scene->clock, you->entrant, &race->own.trail);
        you->is_you = true;
        if (race->own.gone) you->pose = POSE_GONE;
    }
    if (race->watched != NO_SEAT)
        focus_on_watched(race, scene);
    else
        actor_focus(&race->own.actor, scene->clock, race->seat, scene);
}

double live_race_rival_delay(const LiveRace *race) {
    double sum = 0;
    int count = 0;
    for (int seat = 0; race->rivals && race->phase == PHASE_RACING && seat < race->lineup.racer_count;
         seat++) {
        if (!rival_is_in_view(&race->rivals[seat])) continue;
        sum += race->clock.server - race->rivals[seat].shown;
        count++;
    }
    return count ? sum / count : 0;
}
