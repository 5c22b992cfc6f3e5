#include "server/hub/start.h"

#include "server/hub/agenda.h"
#include "server/hub/attack.h"
#include "server/hub/chat.h"
#include "server/hub/finish.h"
#include "server/hub/host_commands.h"
#include "server/hub/player.h"
#include "server/hub/room.h"
#include "shared/language/language.h"

enum {
    SETTLE_MS = 1000, /* After the last is ready: for second thoughts, and for friends at the door. */
    TICKS_BETWEEN_STARTS = TICKS_PER_SECOND,
    LOADING_TICKS_MAX = 15 * TICKS_PER_SECOND,
    BOT_STEP_COST_MAX = 32, /* A bot imagines thousands of steps at a time. */
};

static void post_lineup(Room *room) {
    const Race *race = room->race;
    int cup_races = room->settings.cup_races;
    Lineup lineup = {.race_number = race->number,
                     .stage = race->stage,
                     .cup_race = cup_races ? agenda_cup_races_run(room) + 1 : 0,
                     .cup_races = cup_races,
                     .racer_count = race->seat_count,
                     .salt = race->mail.salt};
    for (int i = 0; i < race->seat_count; i++) lineup.racers[i] = race->seats[i].entrant;
    Buffer contents = {0};
    Wire wire = wire_writer(&contents);
    if (lineup_serialize(&wire, &lineup, &(Error){""}))
        room->lineup = document_from_bytes(buffer_bytes(&contents));
    buffer_free(&contents);
    room_post(room, DOCUMENT_LINEUP, room->lineup);
}

static void seat_house_bots(Hub *hub, Room *room, int bots) {
    if (bots > 0 && room->race->step_cost > BOT_STEP_COST_MAX) {
        chat_announce(hub, room,
                      N_("The bots sit this race out: the level has too many objects at one height."));
        return;
    }
    Entrant entrants[RACERS_MAX];
    room_bots(room, entrants, bots);
    for (int i = 0; i < bots; i++) {
        Seat *seat = race_add_seat(room->race, &entrants[i]);
        seat->name_key = unicode_name_key(entrants[i].name);
        seat->pilot =
            pilot_create_with(stage_charts(room->stage), room->settings.bot_skill, rng_next(&hub->rng));
    }
}

static void begin_loading(Hub *hub, Room *room, int ready_count) {
    int bots = room_bot_count(room, ready_count);
    stage_release(room->stage);
    room->stage = agenda_make_stage(hub, room);
    room_next_race_number(hub, room);
    room->race = race_create(room->race_number, stage_retain(room->stage),
                             (uint32_t)hub->settings.grace_seconds * TICKS_PER_SECOND, ready_count + bots);
    if (room->stage->rules == RULES_PARTY) room->race->mail.salt = (uint32_t)rng_next(&hub->rng);
    for (int i = 0; i < room->member_count; i++) {
        Player *player = room->members[i];
        if (player->ready) {
            player->seat = race_add_seat(room->race, &player->entrant);
            player->seat->name_key = player->name_key;
            seat_take(player->seat, player, player->instance, player->from.ip);
            room_settle_results(room, &player->entrant.key);
        }
        player->away = !player->ready;
        player->ready = false;
    }
    seat_house_bots(hub, room, bots);
    if (room->settings.programme.attack_minutes) room->attack = attack_create(room->race);
    room->start_at_ms = room->deadline_ms = room->last_deadline_ms = 0;
    hub->spare.race_starts--;
    room->loading_tick = hub->tick;
    room_enter_phase(room, PHASE_LOADING);
    post_lineup(room);
}

static void set_deadline(const Hub *hub, Room *room) {
    uint64_t wait_ms = (uint64_t)hub->settings.ready_wait_seconds * 1000;
    room->deadline_ms = hub->now.ms + SETTLE_MS + wait_ms;
    if (!room->last_deadline_ms) room->last_deadline_ms = room->deadline_ms + wait_ms;
    if (room->deadline_ms > room->last_deadline_ms) room->deadline_ms = room->last_deadline_ms;
}

/* Takes everyone who is not away. A hold outlasts it, so that a host can start every race by hand. */
static void start_now(Hub *hub, Room *room) {
    int ready = 0;
    for (int i = 0; i < room->member_count; i++) ready += room->members[i]->ready |= !room->members[i]->away;
    room->starts_now = false;
    if (ready > 0 && !hub->draining) begin_loading(hub, room, ready);
}

void start_wait_in_lobby(Hub *hub, Room *room) {
    host_watch_hold(hub, room);
    /* A few hosts who start and abort in a loop must not use up the starts of all rooms. */
    bool rested = !room->stage || hub->tick >= room->loading_tick + TICKS_BETWEEN_STARTS;
    if (room->starts_now) {
        if (rested && hub->spare.race_starts > 0) start_now(hub, room);
        return;
    }
    int ready = 0, awaited = 0;
    for (int i = 0; i < room->member_count; i++) {
        ready += room->members[i]->ready;
        awaited += !room->members[i]->ready && !room->members[i]->away;
    }
    uint64_t now = hub->now.ms, start_at = 0;
    if (ready == 0 || room->held || hub->draining ||
        room->member_count < min_i32(hub->settings.min_players, room->capacity)) {
        room->deadline_ms = room->last_deadline_ms = 0;
    } else {
        if (!room->deadline_ms) set_deadline(hub, room);
        bool settling = room->start_at_ms && room->start_at_ms <= now + SETTLE_MS;
        start_at = awaited ? room->deadline_ms : settling ? room->start_at_ms : now + SETTLE_MS;
    }
    if (start_at != room->start_at_ms) room->view_changed = true;
    room->start_at_ms = start_at;
    if (start_at && now >= start_at && hub->spare.race_starts > 0) begin_loading(hub, room, ready);
}

static bool is_tardy(const Room *room, Ip ip) {
    for (int i = 0; i < min_i32(room->tardy_count, TARDY_ADDRESSES_MAX); i++)
        if (ip_equal(room->tardy[i], ip_household(ip))) return true;
    return false;
}

static void leave_out_the_unloaded(Hub *hub, Room *room) {
    for (Seat *seat = room->race->seats; seat < room->race->seats + room->race->seat_count; seat++) {
        if (seat->pilot || seat->absent || seat->holds_level) continue;
        seat->absent = true;
        if (!is_tardy(room, seat->ip))
            room->tardy[room->tardy_count++ % TARDY_ADDRESSES_MAX] = ip_household(seat->ip);
        if (!seat->player) continue;
        seat->player->away = room->view_changed = true;
        player_notify(hub, seat->player,
                      N_("The level did not reach you in time, so you sit this race out."));
    }
}

/* Whoever has been waited for in vain has only the countdown from then on, under any key. */
void start_wait_for_loading(Hub *hub, Room *room) {
    Race *race = room->race;
    int loaded = 0, awaited = 0, tardy = 0;
    for (const Seat *seat = race->seats; seat < race->seats + race->seat_count; seat++) {
        if (seat->pilot || seat->absent) continue;
        if (seat->holds_level)
            loaded++;
        else if (is_tardy(room, seat->ip))
            tardy++;
        else
            awaited++;
    }
    if (awaited > 0 || (tardy > 0 && loaded == 0)) {
        if (hub->tick < room->loading_tick + LOADING_TICKS_MAX) return;
        leave_out_the_unloaded(hub, room);
    }
    room->go_tick = hub->tick + COUNTDOWN_TICKS;
    race->started_at = hub->now.unix_time + COUNTDOWN_TICKS / TICKS_PER_SECOND;
    room_enter_phase(room, PHASE_COUNTDOWN);
    if (loaded == 0) finish_race(hub, room);
}

void start_racing(Hub *hub, Room *room) {
    const Stage *stage = room->stage;
    LevelTitle title = origin_title(&stage->origin);
    DigestText hash = digest_text(stage->hash);
    leave_out_the_unloaded(hub, room);
    room_enter_phase(room, PHASE_RACING);
    hub->counters.races_started++;
    LOG(hub, "race_started", NUMBER("room", room->number), NUMBER("race", room->race_number),
        TEXT("mode", MODE_NAMES[stage->level->mode]), TEXT("level", title.text), TEXT("hash", hash.text),
        TEXT("rules", RULES_NAMES[stage->rules]), NUMBER("racers", room->race->seat_count));
}
