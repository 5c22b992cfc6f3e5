#include "server/hub/race.h"

#include "server/hub/mail.h"
#include "shared/base/memory.h"
#include "shared/world/effort.h"

/* Inputs may come this early, from a clock that runs a little fast. They wait for their tick. */
enum { EARLY_TICKS_MAX = TICKS_PER_SECOND };
/* For one advance, on a plain level. On the most crowded it is still three ticks of a full room. */
enum { STEPS_MAX = 50000 };
/* In imagined steps. On generated levels a bot needs under 20 a tick. */
enum { BOT_STAMINA = 30000, BOT_RECOVERY_PER_TICK = 60 };

Race *race_create(uint16_t number, Stage *stage, uint32_t grace_ticks, int capacity) {
    Race *race = memory_new(1, sizeof(Race) + (size_t)capacity * sizeof(Seat));
    race->number = number;
    race->stage = stage;
    race->grace_ticks = grace_ticks;
    race->clock = -COUNTDOWN_TICKS;
    race->step_cost = 1 + effort_worst_looks(stage->level) / LOOKS_PER_STEP;
    return race;
}

void race_destroy(Race *race) {
    if (!race) return;
    for (int i = 0; i < race->seat_count; i++) {
        pilot_destroy(race->seats[i].pilot);
        tape_free(&race->seats[i].tape);
        diary_free(&race->seats[i].diary);
    }
    mail_free(&race->mail);
    stage_release(race->stage);
    free(race);
}

Seat *race_add_seat(Race *race, const Entrant *entrant) {
    Seat *seat = &race->seats[race->seat_count++];
    seat->entrant = *entrant;
    seat->world = mail_start_world(&race->mail, race->stage->level, race->stage->rules, race->seat_count - 1);
    if (race->stage->rules == RULES_PARTY) race->mail.seat_count = race->seat_count;
    return seat;
}

Seat *race_find_seat(Race *race, const PlayerKey *key) {
    for (int i = 0; i < race->seat_count; i++)
        if (player_key_equal(&race->seats[i].entrant.key, key)) return &race->seats[i];
    return NULL;
}

static uint32_t end_tick(const Race *race) {
    return standings_end_tick(race->winner_tick, race->stage->time_limit);
}

bool race_is_running(const Race *race, const Seat *seat) {
    return !seat->absent && !seat->quit && !world_is_over(&seat->world) && seat->world.tick < end_tick(race);
}

bool seat_is_kept(const Seat *seat) {
    return !seat->pilot && !seat->absent && !seat->vacated && (!seat->quit || seat->may_run_again);
}

/* From now on only inputs that follow the server's World count. */
static void raise_epoch(Seat *seat) {
    tape_truncate(&seat->tape, seat->world.tick);
    seat->epoch++;
    seat->hash_tick = 0;
    seat->correction_due = true;
}

static void correct(Seat *seat, RaceWork *work) {
    raise_epoch(seat);
    seat->corrections++;
    work->corrections++;
}

void seat_take(Seat *seat, Player *player, uint64_t instance, Ip ip) {
    if (instance != seat->instance && tape_ticks(&seat->tape) > 0) raise_epoch(seat);
    seat->player = player;
    seat->vacated = false;
    seat->instance = instance;
    seat->ip = ip;
}

void race_accept_inputs(Race *race, Seat *seat, const InputBatch *batch) {
    if (batch->race_number != race->number) return;
    if (batch->epoch != (uint8_t)seat->epoch) {
        seat->correction_due = true; /* The last one was lost, or is still on its way. */
        return;
    }
    if (!race_is_running(race, seat) || seat->quitting) return;
    uint32_t known = tape_ticks(&seat->tape), last = batch->inputs.first_tick + batch->inputs.count - 1;
    input_span_apply(&batch->inputs, &seat->tape.packed, (uint32_t)max_i32(race->clock + EARLY_TICKS_MAX, 0));
    if (race->stage->rules != RULES_PARTY) tape_drop_items(&seat->tape, known);
    if (seat->hash_tick == 0 && last > known && last == tape_ticks(&seat->tape)) {
        seat->hash_tick = last;
        seat->hash = batch->hash;
    }
}

/* A hand-made level can make a bot think very hard. It then stands still until it has recovered. */
static Input steer_bot(Seat *seat) {
    seat->fatigue -= min_u32(seat->fatigue, BOT_RECOVERY_PER_TICK);
    seat->resting = seat->fatigue > (seat->resting ? 0 : BOT_STAMINA);
    if (seat->resting) return (Input){0};
    uint64_t before = pilot_imagined_steps(seat->pilot);
    Input input = pilot_steer(seat->pilot, &seat->world);
    seat->fatigue += (uint32_t)(pilot_imagined_steps(seat->pilot) - before);
    return input;
}

static void advance_seat(Race *race, Seat *seat, uint32_t clock, RaceWork *work) {
    World *world = &seat->world;
    uint32_t last = min_u32(clock, end_tick(race));
    uint32_t known = tape_ticks(&seat->tape);
    bool too_late = !seat->pilot && !seat->quitting && known < last && clock - known > race->grace_ticks;
    bool disagrees = false;
    if (too_late) tape_append(&seat->tape, (Input){0}, last - known);

    while (world->tick < last && !world_is_over(world) && (too_late || !disagrees)) {
        if (seat->pilot) tape_append(&seat->tape, steer_bot(seat), 1);
        if (world->tick == tape_ticks(&seat->tape)) break;
        Input input = tape_at(&seat->tape, world->tick + 1);
        mail_step_world(&race->mail, world, race->stage->level, input);
        diary_note(&seat->diary, world);
        work->steps++;
        if (input_pack(input) != INPUT_NEUTRAL) {
            seat->active_tick = world->tick;
            seat->played = true;
        }
        if (seat->hash_tick == world->tick || (seat->hash_tick && world_is_over(world))) {
            disagrees = seat->hash_tick != world->tick || seat->hash != (world_hash(world) & INPUT_HASH_MASK);
            seat->hash_tick = 0;
        }
    }
    if (too_late || disagrees) correct(seat, work);
    if (seat->quitting && world->tick == tape_ticks(&seat->tape)) {
        seat->quit = !world_is_over(world);
        seat->quitting = false;
    }
    if (world->status == STATUS_FINISHED && (!race->winner_tick || world->tick < race->winner_tick))
        race->winner_tick = world->tick;
}

static void advance_seats(Race *race, RaceWork *work) {
    for (int i = 0; race->clock >= 0 && i < race->seat_count && work->steps * race->step_cost < STEPS_MAX;
         i++) {
        Seat *seat = &race->seats[race->next_seat];
        race->next_seat = (race->next_seat + 1) % race->seat_count;
        if (race_is_running(race, seat)) advance_seat(race, seat, (uint32_t)race->clock, work);
    }
}

RaceWork race_advance(Race *race, int32_t clock) {
    RaceWork work = {0};
    do { /* A hurried clock goes no further at a time than the sealed mail reaches. */
        race->clock = min_i32(clock, (int32_t)min_u32(mail_horizon(&race->mail), INT32_MAX));
        if (race->clock > (int32_t)race->stage->time_limit) race->clock = clock;
        advance_seats(race, &work);
        mail_seal_due_pages(race);
    } while (race->clock < clock);
    return work;
}

void race_sight(const Race *race, Snapshot *snapshot) {
    snapshot->clock = race->clock;
    snapshot->racer_count = race->seat_count;
    for (int i = 0; i < race->seat_count; i++) {
        const Seat *seat = &race->seats[i];
        snapshot->racers[i] = sighting_of(&seat->world);
        if (seat->absent || seat->quit) snapshot->racers[i].pose = POSE_GONE;
    }
}

void race_judge(Race *race, Results *results, Replay *replay) {
    Outcome outcomes[RACERS_MAX], *placed[RACERS_MAX] = {0};
    Seat *starters[RACERS_MAX];
    int count = 0;
    for (Seat *seat = race->seats; seat < race->seats + race->seat_count; seat++) {
        if (seat->absent) continue;
        tape_truncate(&seat->tape, seat->world.tick);
        starters[count] = seat;
        outcomes[count] = outcome_of(&seat->world);
        placed[count] = &outcomes[count];
        count++;
    }
    standings_place(placed, count);

    *replay =
        (Replay){.stage = stage_retain(race->stage), .started_at = race->started_at, .mail = race->mail};
    race->mail = (Mail){0};
    results->race_number = race->number;
    results->count = 0;
    for (uint32_t place = 1; place <= (uint32_t)count; place++) {
        for (int i = 0; i < count; i++) {
            const Seat *seat = starters[i];
            if (outcomes[i].place != place) continue;
            results->results[results->count++] =
                (Result){seat->entrant, outcomes[i], seat->corrections, seat->quit};
            replay_add_racer(replay, &seat->entrant, &outcomes[i], &seat->tape);
            if (replay->mail.seat_count)
                replay->racers[replay->racer_count - 1].seat = (int)(seat - race->seats);
        }
    }
}
