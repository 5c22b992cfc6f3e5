#include "server/hub/host_commands.h"

#include "server/hub/chat.h"
#include "server/hub/crown.h"
#include "server/hub/finish.h"
#include "server/hub/player.h"
#include "shared/language/language.h"

enum { HOLD_MINUTES_MAX = 10, HOLD_TICKS_MAX = HOLD_MINUTES_MAX * 60 * TICKS_PER_SECOND };

static const Rate ABORT_RATE = {.burst = 3, .interval_ms = 5 * 60 * 1000};
/* Each hold, and its end, is a line in everyone's chat. */
static const Rate HOLD_RATE = {.burst = 5, .interval_ms = 2000};

static bool is_hold_used_up(const Room *room) {
    return !room->is_private && room->held_ticks >= HOLD_TICKS_MAX;
}

static void set_hold(Hub *hub, Room *room, bool held) {
    room->held = held;
    room->view_changed = true;
    LOG(hub, held ? "room_held" : "room_released", NUMBER("room", room->number));
}

void host_hold(Hub *hub, const Player *host, bool held) {
    Room *room = host->room;
    if (held == room->held) return;
    if (held && is_hold_used_up(room)) {
        player_notify(hub, host, N_("A listed room can be held for %d minutes between races, and no longer."),
                      HOLD_MINUTES_MAX);
        return;
    }
    if (held && !allowance_take(&room->holds, HOLD_RATE, hub->now.ms)) {
        player_notify(hub, host, N_("Slow down: that was not passed on."));
        return;
    }
    set_hold(hub, room, held);
    chat_announce(hub, room, held ? N_("%s is holding the next race.") : N_("%s lets the next race start."),
                  host->entrant.name);
}

void host_watch_hold(Hub *hub, Room *room) {
    if (!room->held || room->member_count == 0) return;
    const Player *host = room_host(room);
    room->held_ticks += TICKS_PER_SNAPSHOT;
    if (host && host->protocol >= PROTOCOL_2 && !is_hold_used_up(room)) return;
    set_hold(hub, room, false);
    chat_announce(hub, room, N_("The hold has ended."));
}

void host_start_now(Hub *hub, Player *host) {
    Room *room = host->room;
    int needed = min_i32(hub->settings.min_players, room->capacity);
    if (room->race) return;
    if (hub->draining) {
        player_notify(hub, host, N_("The server is stopping, so no race can start."));
    } else if (room->member_count < needed) {
        player_notify(hub, host, N_("This server starts no race with fewer than %d players."), needed);
    } else {
        host->away = false;
        room->starts_now = true;
    }
}

void host_abort(Hub *hub, const Player *host) {
    Room *room = host->room;
    if (!room->race) return;
    if (!room->is_private && !allowance_take(&room->aborts, ABORT_RATE, hub->now.ms)) {
        player_notify(hub, host, N_("Too many races were stopped in this room, so this one goes on."));
        return;
    }
    LOG(hub, "race_aborted", NUMBER("room", room->number), NUMBER("race", room->race_number),
        TEXT("name", host->entrant.name));
    finish_without_results(hub, room);
    chat_announce(hub, room, N_("%s stopped the race. It does not count."), host->entrant.name);
}
