#include "server/hub/cycle.h"

#include "server/hub/attack.h"
#include "server/hub/capacity.h"
#include "server/hub/crown.h"
#include "server/hub/finish.h"
#include "server/hub/player.h"
#include "server/hub/room.h"
#include "server/hub/sight.h"
#include "server/hub/start.h"
#include "server/hub/teams.h"
#include "shared/language/language.h"

enum {
    ABANDONED_MS = 60000,
    HURRY_AFTER_MS = 2000, /* Time to enjoy crossing the line. */
    IDLE_TICKS = 20 * TICKS_PER_SECOND,
    PRESENT_MS = 1500, /* Heard from this lately, a racer who does nothing is idle rather than cut off. */
    TICKS_PER_LOBBY_SNAPSHOT = 5 * TICKS_PER_SNAPSHOT,
};

static bool awaits_better_runs(const Hub *hub, const Room *room) {
    return room->attack && attack_goes_on(room, hub->now.ms);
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
        player_notify(hub, seat->player, N_("You were idle, so the race has ended without you."));
    }
}

static bool race_goes_on(const Hub *hub, const Room *room) {
    /* With nobody here, it goes on only for racers who are cut off and may be back. */
    bool watched = room->member_count > 0;
    if (!watched && (hub->now.ms >= room->occupied_at_ms + ABANDONED_MS || capacity_has_too_many_rooms(hub)))
        return false;
    for (const Seat *seat = room->race->seats; seat < room->race->seats + room->race->seat_count; seat++)
        if (race_is_running(room->race, seat) && (watched || !seat->pilot)) return true;
    return awaits_better_runs(hub, room);
}

/* Nobody wants to wait for house bots. Once only they are left, the clock runs fast; their times are the
 * same. */
static void hurry_house_bots(Hub *hub, Room *room) {
    int bots = 0;
    for (const Seat *seat = room->race->seats; seat < room->race->seats + room->race->seat_count; seat++) {
        if (!race_is_running(room->race, seat)) continue;
        if (!seat->pilot) {
            room->player_raced_ms = hub->now.ms;
            return;
        }
        bots++;
    }
    if (bots == 0 || hub->now.ms < room->player_raced_ms + HURRY_AFTER_MS) return;
    room->go_tick -= (uint64_t)(hub->spare.hurried_steps / bots) / room->race->step_cost;
    hub->spare.hurried_steps = 0;
}

static void run_race(Hub *hub, Room *room) {
    if (!awaits_better_runs(hub, room)) hurry_house_bots(hub, room);
    int32_t clock = (int32_t)(int64_t)(hub->tick - room->go_tick);
    if (room->phase == PHASE_COUNTDOWN && clock >= 0) start_racing(hub, room);
    RaceWork work = race_advance(room->race, clock);
    hub->counters.world_steps += work.steps;
    hub->counters.corrections += work.corrections;
    if (room->attack) {
        hub->counters.world_steps += attack_advance(room);
        attack_explain_wait(hub, room);
    }
    if (room->race->clock >= IDLE_TICKS && !awaits_better_runs(hub, room)) retire_idle_racers(hub, room);
    if (!race_goes_on(hub, room)) finish_race(hub, room);
}

static void send_snapshot(Hub *hub, Room *room) {
    if (!room->race && !room->snapshot_due && (hub->tick + (uint64_t)room->number) % TICKS_PER_LOBBY_SNAPSHOT)
        return;
    sight_send_snapshots(hub, room);
    room->snapshot_due = false;
}

void cycle_update(Hub *hub, Room *room) {
    if (room->member_count > 0) room->occupied_at_ms = hub->now.ms;
    crown_update(hub, room);
    teams_update(room);
    if (!room->race)
        start_wait_in_lobby(hub, room);
    else if (room->phase == PHASE_LOADING)
        start_wait_for_loading(hub, room);
    else
        run_race(hub, room);

    if (room->member_count == 0 && !room->race &&
        (hub->now.ms >= room->kept_until_ms || capacity_has_too_many_rooms(hub))) {
        LOG(hub, "room_closed", NUMBER("room", room->number));
        room_close(hub, room);
        return;
    }
    room_publish(hub, room);
    send_snapshot(hub, room);
    for (int i = 0; i < room->member_count; i++) player_flush(hub, room->members[i]);
}
