#include "server/hub/attack.h"

#include "server/hub/player.h"
#include "shared/base/memory.h"

/* For one advance, on a plain level. */
enum { STEPS_MAX = 10000 };

typedef struct {
    Tape inputs;
    World world;
} AttackRun;

typedef struct {
    AttackRun coming, best;
    uint32_t best_tick; /* Of `best`, or of the first run while that is better; 0 for neither. */
    uint32_t ticks_sent;
    bool told_to_wait;
} Attacker;

struct Attack {
    int count, next;      /* Whose turn it is. */
    Attacker attackers[]; /* By seat. */
};

Attack *attack_create(Race *race) {
    Attack *attack = memory_new(1, sizeof(Attack) + (size_t)race->seat_count * sizeof(Attacker));
    attack->count = race->seat_count;
    for (Seat *seat = race->seats; seat < race->seats + race->seat_count; seat++)
        seat->may_run_again = !seat->entrant.bot && seat->player->protocol >= PROTOCOL_2;
    return attack;
}

void attack_destroy(Attack *attack) {
    for (int i = 0; attack && i < attack->count; i++) {
        tape_free(&attack->attackers[i].coming.inputs);
        tape_free(&attack->attackers[i].best.inputs);
    }
    free(attack);
}

void attack_take_piece(const Player *player, const RunPiece *piece) {
    const Room *room = player->room;
    if (!room->attack || room->phase != PHASE_RACING || !player->seat || player->seat->absent) return;
    Attacker *attacker = &room->attack->attackers[player->seat - room->race->seats];
    AttackRun *run = &attacker->coming;
    player->seat->may_run_again = piece->count > 0;
    if (piece->count == 0 ||
        attacker->ticks_sent + piece->count > (uint32_t)room->race->clock + TICKS_PER_SECOND)
        return;
    if (piece->first_tick == 1) {
        tape_truncate(&run->inputs, 0);
        run->world = world_start(room->stage->level, room->stage->rules);
    }
    if (piece->first_tick != tape_ticks(&run->inputs) + 1) return;
    buffer_append(&run->inputs.packed, piece->packed, piece->count);
    attacker->ticks_sent += piece->count;
}

static bool has_steps_left(const AttackRun *run, const Stage *stage) {
    return run->world.tick < min_u32(tape_ticks(&run->inputs), stage->time_limit) &&
           !world_is_over(&run->world);
}

/* True if `world` has finished sooner than any before it. */
static bool note_finish(Room *room, Attacker *attacker, const World *world) {
    if (world->status != STATUS_FINISHED || (attacker->best_tick && attacker->best_tick <= world->tick))
        return false;
    attacker->best_tick = world->tick;
    room->view_changed = true;
    return true;
}

uint32_t attack_advance(Room *room) {
    Attack *attack = room->attack;
    const Stage *stage = room->stage;
    uint32_t steps = 0;
    attack->next = (attack->next + 1) % attack->count;
    for (int turn = 0; turn < attack->count; turn++) {
        int seat = (attack->next + turn) % attack->count;
        Attacker *attacker = &attack->attackers[seat];
        AttackRun *run = &attacker->coming;
        note_finish(room, attacker, &room->race->seats[seat].world);
        for (; has_steps_left(run, stage) && steps * room->race->step_cost < STEPS_MAX; steps++)
            world_step(&run->world, stage->level, tape_at(&run->inputs, run->world.tick + 1));
        if (!note_finish(room, attacker, &run->world)) continue;
        tape_free(&attacker->best.inputs);
        attacker->best = *run;
        *run = (AttackRun){0};
    }
    return steps;
}

void attack_explain_wait(Hub *hub, Room *room) {
    const Race *race = room->race;
    for (int i = 0; i < race->seat_count; i++) {
        const Seat *seat = &race->seats[i];
        Attacker *attacker = &room->attack->attackers[i];
        if (attacker->told_to_wait || !seat->player || seat->player->protocol >= PROTOCOL_2 ||
            race_is_running(race, seat))
            continue;
        attacker->told_to_wait = true;
        int seconds = ((int)race->stage->time_limit - race->clock) / TICKS_PER_SECOND;
        if (seconds > 0 && attack_goes_on(room, hub->now.ms))
            player_notify(hub, seat->player, "Your run is over. The time attack goes on for up to %d s more.",
                          seconds);
    }
}

bool attack_goes_on(const Room *room, uint64_t now_ms) {
    const Race *race = room->race;
    bool in_time = race->clock < (int32_t)(race->stage->time_limit + race->grace_ticks);
    for (int i = 0; i < race->seat_count; i++) {
        const Attacker *attacker = &room->attack->attackers[i];
        const Seat *seat = &race->seats[i];
        if (has_steps_left(&attacker->coming, race->stage)) return true;
        bool within_reach = seat->player || now_ms < seat->cut_off_at_ms + REJOIN_MS_MAX;
        if (in_time && within_reach && seat->may_run_again && seat_is_kept(seat)) return true;
    }
    return false;
}

uint32_t attack_best_tick(const Room *room, const PlayerKey *key) {
    const Seat *seat = room->attack ? race_find_seat(room->race, key) : NULL;
    return seat ? room->attack->attackers[seat - room->race->seats].best_tick : 0;
}

/* A replay is of one race, in which nobody runs on past the finishing window. Its racers are best first. */
static void trim_to_window(Replay *replay) {
    uint32_t end_tick = standings_end_tick(replay->racers[0].outcome.finish_tick, replay->stage->time_limit);
    int kept = 0;
    while (kept < replay->racer_count && tape_ticks(&replay->racers[kept].inputs) <= end_tick) kept++;
    while (replay->racer_count > kept) tape_free(&replay->racers[--replay->racer_count].inputs);
}

void attack_judge(Room *room, Results *results, Replay *replay) {
    for (int i = 0; i < room->race->seat_count; i++) {
        Attacker *attacker = &room->attack->attackers[i];
        Seat *seat = &room->race->seats[i];
        note_finish(room, attacker, &seat->world);
        seat->quit &= seat->vacated; /* Restarting is not giving up. */
        if (!attacker->best_tick || attacker->best.world.tick != attacker->best_tick) continue;
        tape_free(&seat->tape);
        seat->tape = attacker->best.inputs;
        seat->world = attacker->best.world;
        seat->quit = false;
        attacker->best = (AttackRun){0};
    }
    race_judge(room->race, results, replay);
    trim_to_window(replay);
}
