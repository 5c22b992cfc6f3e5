#include "server/hub/cycle.h"

#include "server/hub/cup.h"
#include "server/hub/player.h"
#include "server/hub/room.h"
#include "server/hub/stages.h"
#include "shared/base/memory.h"

enum {
    SETTLE_MS = 1000, /* After the last is ready: for second thoughts, and for friends at the door. */
    LOADING_TICKS_MAX = 15 * TICKS_PER_SECOND,
    ABANDONED_MS = 60000,
    HURRY_AFTER_MS = 2000, /* Time to enjoy crossing the line. */
    HURRY_STEPS = 1000,    /* For each snapshot: few enough not to delay the tick. */
    IDLE_TICKS = 20 * TICKS_PER_SECOND,
    PRESENT_MS = 1500, /* Heard from this lately, a racer who does nothing is idle rather than cut off. */
    TICKS_PER_LOBBY_SNAPSHOT = 5 * TICKS_PER_SNAPSHOT,
};

static void enter_phase(Room *room, Phase phase) {
    room->phase = phase;
    room->snapshot_due = true;
    /* Snapshots tell of the countdown and the start. */
    if (phase != PHASE_COUNTDOWN && phase != PHASE_RACING) room->view_changed = true;
}

static int cup_races_run(const Room *room) {
    return room->cup_goes_on ? room->results->cup.races_run : 0;
}

static void post_lineup(Room *room) {
    const Race *race = room->race;
    int cup_races = room->settings.cup_races;
    Lineup lineup = {.race_number = race->number,
                     .stage = race->stage,
                     .cup_race = cup_races ? cup_races_run(room) + 1 : 0,
                     .cup_races = cup_races,
                     .racer_count = race->seat_count};
    for (int i = 0; i < race->seat_count; i++) lineup.racers[i] = race->seats[i].entrant;
    Buffer contents = {0};
    Wire wire = wire_writer(&contents);
    lineup_serialize(&wire, &lineup, &(Error){""});
    room->lineup = document_from_bytes(buffer_bytes(&contents));
    buffer_free(&contents);
    room_post(room, DOCUMENT_LINEUP, room->lineup);
}

static void begin_loading(Hub *hub, Room *room, int ready_count) {
    int bots = room_bot_count(room, ready_count);
    stage_release(room->stage);
    room->stage = stages_make(hub, &room->settings, cup_races_run(room));
    room_next_race_number(hub, room);
    room->race = race_create(room->race_number, stage_retain(room->stage),
                             (uint32_t)hub->settings.grace_seconds * TICKS_PER_SECOND, ready_count + bots);
    for (int i = 0; i < room->member_count; i++) {
        Player *player = room->members[i];
        if (player->ready) {
            player->seat = race_add_seat(room->race, &player->entrant);
            seat_take(player->seat, player, player->instance);
            room_settle_results(room, &player->entrant.key);
        }
        player->away = !player->ready;
        player->ready = false;
    }
    for (int i = 0; i < bots; i++) {
        Entrant bot = room_bot(room, i);
        race_add_seat(room->race, &bot)->pilot =
            pilot_create_with(stage_charts(room->stage), room->settings.bot_skill, rng_next(&hub->rng));
    }
    room->start_at_ms = room->deadline_ms = 0;
    room->loading_tick = hub->tick;
    enter_phase(room, PHASE_LOADING);
    post_lineup(room);
}

static void wait_in_lobby(Hub *hub, Room *room) {
    int ready = 0, awaited = 0;
    for (int i = 0; i < room->member_count; i++) {
        ready += room->members[i]->ready;
        awaited += !room->members[i]->ready && !room->members[i]->away;
    }
    uint64_t now = hub->now.ms, start_at = 0;
    if (ready == 0 || hub->draining ||
        room->member_count < min_i32(hub->settings.min_players, room->capacity)) {
        room->deadline_ms = 0;
    } else {
        if (!room->deadline_ms)
            room->deadline_ms = now + SETTLE_MS + (uint64_t)hub->settings.ready_wait_seconds * 1000;
        bool settling = room->start_at_ms && room->start_at_ms <= now + SETTLE_MS;
        start_at = awaited ? room->deadline_ms : settling ? room->start_at_ms : now + SETTLE_MS;
    }
    if (start_at != room->start_at_ms) room->view_changed = true;
    room->start_at_ms = start_at;
    if (start_at && now >= start_at) begin_loading(hub, room, ready);
}

static void wait_for_loading(Hub *hub, Room *room) {
    Race *race = room->race;
    bool overdue = hub->tick >= room->loading_tick + LOADING_TICKS_MAX;
    int starters = 0;
    for (Seat *seat = race->seats; seat < race->seats + race->seat_count; seat++) {
        if (seat->pilot || seat->absent) continue;
        if (!seat->holds_level && !overdue) return;
        seat->absent = !seat->holds_level;
        if (seat->absent && seat->player) {
            seat->player->away = true;
            player_notify(hub, seat->player,
                          "The level did not reach you in time, so you sit this race out.");
        }
        starters += !seat->absent;
    }
    room->go_tick = hub->tick + COUNTDOWN_TICKS;
    race->started_at = hub->now.unix_time + COUNTDOWN_TICKS / TICKS_PER_SECOND;
    enter_phase(room, PHASE_COUNTDOWN);
    if (starters == 0) cycle_end_race(hub, room);
}

static void announce_start(Hub *hub, Room *room) {
    const Stage *stage = room->stage;
    LevelTitle title = origin_title(&stage->origin);
    DigestText hash = digest_text(stage->hash);
    enter_phase(room, PHASE_RACING);
    hub->counters.races_started++;
    LOG(hub, "race_started", NUMBER("room", room->number), NUMBER("race", room->race_number),
        TEXT("mode", MODE_NAMES[stage->level->mode]), TEXT("level", title.text), TEXT("hash", hash.text),
        TEXT("rules", RULES_NAMES[stage->rules]), NUMBER("racers", room->race->seat_count));
}

static bool is_idle(const Hub *hub, const Race *race, const Seat *seat) {
    /* A dropout has the whole finishing window, but not the whole time limit. */
    if (!seat->player)
        return !seat->pilot && !race->winner_tick && hub->now.ms >= seat->cut_off_at_ms + REJOIN_MS_MAX;
    return hub->now.ms <= seat->player->heard_at_ms + PRESENT_MS &&
           seat->world.tick >= seat->active_tick + IDLE_TICKS;
}

/* Once only idle racers are left and someone is waiting for them, they become spectators. */
static void retire_idle_racers(Hub *hub, Room *room) {
    Race *race = room->race;
    for (const Seat *seat = race->seats; seat < race->seats + race->seat_count; seat++)
        if (race_is_running(race, seat) && !is_idle(hub, race, seat)) return;
    bool someone_waits = false;
    for (int i = 0; i < room->member_count; i++) {
        const Player *player = room->members[i];
        someone_waits |=
            player->seat && !player->seat->absent ? !race_is_running(race, player->seat) : player->ready;
    }
    for (Seat *seat = race->seats; someone_waits && seat < race->seats + race->seat_count; seat++) {
        if (!race_is_running(race, seat)) continue;
        seat->quit = true;
        if (!seat->player) continue;
        seat->player->away = true;
        player_notify(hub, seat->player, "You were idle, so the race has ended without you.");
    }
}

/* Rooms that wait for dropouts cost memory, so there is a limit to them. */
static bool has_too_many_rooms(const Hub *hub) {
    return hub->room_count > 2 * hub->settings.max_players;
}

static bool race_goes_on(const Hub *hub, const Room *room) {
    /* With nobody here, it goes on only for racers who are cut off and may be back. */
    bool watched = room->member_count > 0;
    if (!watched && (hub->now.ms >= room->occupied_at_ms + ABANDONED_MS || has_too_many_rooms(hub)))
        return false;
    for (const Seat *seat = room->race->seats; seat < room->race->seats + room->race->seat_count; seat++)
        if (race_is_running(room->race, seat) && (watched || !seat->pilot)) return true;
    return false;
}

/* Nobody wants to wait for house bots. Once only they are left, the clock runs fast; their times are the
 * same. */
static void hurry_house_bots(const Hub *hub, Room *room) {
    int bots = 0;
    for (const Seat *seat = room->race->seats; seat < room->race->seats + room->race->seat_count; seat++) {
        if (!race_is_running(room->race, seat)) continue;
        if (!seat->pilot) {
            room->player_raced_ms = hub->now.ms;
            return;
        }
        bots++;
    }
    if (bots > 0 && hub->now.ms >= room->player_raced_ms + HURRY_AFTER_MS)
        room->go_tick -= (uint64_t)(HURRY_STEPS / bots);
}

static void run_race(Hub *hub, Room *room) {
    hurry_house_bots(hub, room);
    RaceWork work = race_advance(room->race, (int32_t)(int64_t)(hub->tick - room->go_tick));
    hub->counters.world_steps += work.steps;
    hub->counters.corrections += work.corrections;
    if (room->phase == PHASE_COUNTDOWN && room->race->clock >= 0) announce_start(hub, room);
    if (room->race->clock >= IDLE_TICKS) retire_idle_racers(hub, room);
    if (!race_goes_on(hub, room)) cycle_end_race(hub, room);
}

static void post_results(const Room *room) {
    room_post_fields(room, DOCUMENT_RESULTS, results_serialize, room->results);
}

static void score_cup(Room *room) {
    Cup *cup = &room->results->cup;
    if (!room->cup_goes_on) *cup = (Cup){.races = room->settings.cup_races};
    if (cup->races > 0) cup_add_race(room->results);
    room->cup_goes_on = cup->races_run < cup->races;
}

static void publish_results(Hub *hub, Room *room) {
    Replay replay;
    Buffer file = {0};
    if (!room->results) room->results = NEW(Results);
    Results *results = room->results;
    race_judge(room->race, results, &replay);
    score_cup(room);
    room_owe_results(room);
    replay_encode(&replay, &file);
    document_release(room->replay);
    room->replay = document_from_bytes(buffer_bytes(&file));
    results->saved = hub->services.save_race ? SAVE_PENDING : SAVE_OFF;
    room->save_ticket = ++hub->last_id;
    post_results(room);
    room_post(room, DOCUMENT_REPLAY, room->replay);

    const Result *winner = &results->results[0];
    hub->counters.races_finished++;
    LOG(hub, "race_finished", NUMBER("room", room->number), NUMBER("race", room->race_number),
        NUMBER("racers", results->count),
        TEXT("winner", winner->outcome.finish_tick ? winner->entrant.name : ""),
        NUMBER("finish_tick", winner->outcome.finish_tick));
    if (hub->services.save_race)
        hub->services.save_race(hub->services.context, room->save_ticket, &replay, buffer_bytes(&file),
                                room->is_private);
    buffer_free(&file);
    replay_free(&replay);
}

void hub_race_saved(Hub *hub, uint64_t ticket, bool durable) {
    for (int i = 0; i < hub->room_count; i++) {
        Room *room = hub->rooms[i];
        if (!room->results || room->save_ticket != ticket) continue;
        room->results->saved = durable ? SAVE_DONE : SAVE_FAILED;
        post_results(room);
    }
}

void cycle_end_race(Hub *hub, Room *room) {
    bool began = false;
    for (int i = 0; room->phase == PHASE_RACING && i < room->race->seat_count; i++)
        began |= !room->race->seats[i].absent;
    if (began)
        publish_results(hub, room);
    else
        room_next_race_number(hub, room);
    enter_phase(room, began ? PHASE_RESULTS : PHASE_LOBBY);
    for (int i = 0; i < room->member_count; i++) room->members[i]->seat = NULL;
    race_destroy(room->race);
    room->race = NULL;
    document_release(room->lineup);
    room->lineup = NULL;
}

static void send_snapshot(Hub *hub, Room *room) {
    if (!room->race && !room->snapshot_due && (hub->tick + (uint64_t)room->number) % TICKS_PER_LOBBY_SNAPSHOT)
        return;
    Snapshot snapshot = {.race_number = room->race_number, .phase = room->phase};
    if (room->race) race_sight(room->race, &snapshot);
    room_broadcast(hub, room, MESSAGE_SNAPSHOT, &snapshot, SEND_LATEST);
    room->snapshot_due = false;
}

void cycle_update(Hub *hub, Room *room) {
    if (room->member_count > 0) room->occupied_at_ms = hub->now.ms;
    if (!room->race)
        wait_in_lobby(hub, room);
    else if (room->phase == PHASE_LOADING)
        wait_for_loading(hub, room);
    else
        run_race(hub, room);

    if (room->member_count == 0 && !room->race &&
        (hub->now.ms >= room->kept_until_ms || has_too_many_rooms(hub))) {
        LOG(hub, "room_closed", NUMBER("room", room->number));
        room_close(hub, room);
        return;
    }
    room_publish(hub, room);
    send_snapshot(hub, room);
    for (int i = 0; i < room->member_count; i++) player_flush(hub, room->members[i]);
}
