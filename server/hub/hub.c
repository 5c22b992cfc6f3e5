/* The hub's life, its tick, and the dispatch of what arrives. */
#include <string.h>

#include "server/hub/cycle.h"
#include "server/hub/delivery.h"
#include "server/hub/door.h"
#include "server/hub/needs.h"
#include "server/hub/player.h"
#include "server/hub/requests.h"
#include "server/hub/room.h"
#include "server/hub/stages.h"
#include "server/hub/uploads.h"
#include "shared/base/memory.h"

enum {
    SILENCE_MS_MAX = 10000,
    JOINING_MS_MAX = 10000,
    /* Counted each second. An honest client sends about 35, and several seconds' worth after a stall. */
    MESSAGES_READ_MAX = 500,
    MESSAGES_TOLERATED_MAX = 2000,
};

static const TickBudget TICK_BUDGET = {.joins = 32, .requests = 16, .race_starts = 2, .hurried_steps = 500};
static const Rate JOIN_RATE = {.burst = 8, .interval_ms = 10};

Hub *hub_create(const HubSettings *settings, const HubServices *services, uint64_t seed) {
    Hub *hub = NEW(Hub);
    if (services) hub->services = *services;
    hub->rng = (Rng){seed};
    hub->last_race_number = (uint16_t)rng_next(
        &hub->rng); /* So that a restarted server's race numbers are not mistaken for old ones. */
    hub->last_chat_id = (uint32_t)(hub->rng.state >> 33); /* Likewise. */
    hub->spare = TICK_BUDGET;
    hub_configure(hub, settings);
    hub_set_levels(hub, NULL, 0);
    return hub;
}

void hub_destroy(Hub *hub) {
    if (!hub) return;
    hub->services.log = NULL;
    while (hub->player_count > 0) player_forget(hub, hub->players[hub->player_count - 1], REASON_LOST);
    while (hub->room_count > 0) room_close(hub, hub->rooms[hub->room_count - 1]);
    for (int i = 0; i < hub->level_count; i++) stage_release(hub->levels[i]);
    for (size_t i = 0; i < COUNT_OF(hub->catalogs); i++) document_release(hub->catalogs[i]);
    buffer_free(&hub->packet);
    free(hub->players);
    free(hub->rooms);
    free(hub);
}

void hub_configure(Hub *hub, const HubSettings *settings) {
    bool uploads_changed = settings->uploads != hub->settings.uploads;
    hub->settings = *settings;
    if (!settings->uploads) uploads_withdraw_all(hub);
    if (uploads_changed) stages_publish(hub);
    hub->reconfigured = true;
    hub->settings.room_size = clamp_i32(settings->room_size, 1, RACERS_MAX);
    hub->settings.grace_seconds = clamp_i32(settings->grace_seconds, 1, GRACE_SECONDS_MAX);
    for (int i = 0; i < hub->room_count; i++) {
        Room *room = hub->rooms[i];
        if (!room->customised) room->settings = settings->room;
        room->view_changed = true;
    }
}

void hub_set_browser_link(Hub *hub, const BrowserLink *link) {
    hub->browser_link = *link;
}

int hub_address_limit(const Hub *hub) {
    return hub->settings.max_per_address;
}

void hub_set_time(Hub *hub, HubTime now) {
    hub->now = now;
}

static void take_link(Hub *hub, Link *link) {
    Player *player = link->owner = NEW(Player);
    player->link = link;
    player->protocol = PROTOCOL_VERSION_OLDEST;
    player->id = ++hub->last_id;
    player->from = link->peer;
    player->connected_at_ms = player->heard_at_ms = hub->now.ms;
    player->pulse.watched_seat = NO_SEAT;
    hub->players = memory_resize(hub->players, (size_t)hub->player_count + 1, sizeof(Player *));
    hub->players[hub->player_count++] = player;
}

static void take_pulse(Player *player, const Pulse *pulse, uint64_t came_at_ms) {
    Room *room = player->room;
    if (player->has_pulsed && (int16_t)(pulse->stamp - player->pulse.stamp) <= 0) return; /* Overtaken. */
    player->pulse = *pulse;
    player->pulsed_at_ms = came_at_ms;
    player->has_pulsed = player->echo_due = true;
    if (pulse->race_number != room->race_number) return;
    if (player->seat && pulse->holds_level) player->seat->holds_level = true;
    if (pulse->ready == player->ready) return;
    player->ready = pulse->ready;
    player->away = false;
    room->view_changed = true;
}

/* Everything that a client may send. */
typedef union {
    Request request;
    InputBatch inputs;
    Hello hello;
    Join join;
    Pulse pulse;
    Chunk chunk;
    Receipt receipt;
} Upward;

static bool is_expected(const Player *player, MessageKind kind) {
    if (kind == MESSAGE_HELLO || kind == MESSAGE_JOIN) return true;
    if (kind == MESSAGE_CHUNK) return player->room && player->protocol >= PROTOCOL_2;
    if (kind == MESSAGE_INPUTS) return player->seat != NULL;
    return player->room && (kind == MESSAGE_PULSE || kind == MESSAGE_RECEIPT || kind == MESSAGE_REQUEST);
}

/* Checking a signature takes long. A Join that finds no time is ignored, since the client repeats it. */
static bool has_time_for_join(Hub *hub, const Player *player) {
    if (player->room) return true;
    Allowance *allowance = allowance_of_address(&hub->joins, player->from.ip);
    if (hub->spare.joins <= 0 ||
        (hub->settings.max_per_address && !allowance_take(allowance, JOIN_RATE, hub->now.ms)))
        return false;
    hub->spare.joins--;
    return true;
}

static void take_message(Hub *hub, Player *player, const LinkEvent *event) {
    Bytes packet = event->message;
    player->heard_at_ms = hub->now.ms;
    if (++player->messages_this_second > MESSAGES_READ_MAX) {
        if (player->messages_this_second > MESSAGES_TOLERATED_MAX)
            player_dismiss(hub, player, REASON_FLOOD, NULL);
        return;
    }
    MessageKind kind = message_kind(packet);
    if (!is_expected(player, kind) || (kind == MESSAGE_JOIN && !has_time_for_join(hub, player))) return;
    Upward message;
    /* Nearly all are inputs, whose kilobytes of room need no clearing. */
    memset(&message, 0, kind == MESSAGE_INPUTS ? offsetof(InputBatch, inputs.packed) : sizeof message);
    if (!message_decode(packet, player->protocol, &message)) {
        hub->counters.bad_messages++;
        return;
    }
    switch (kind) {
    case MESSAGE_HELLO: door_hello(hub, player, &message.hello); break;
    case MESSAGE_JOIN: door_join(hub, player, &message.join); break;
    case MESSAGE_INPUTS: race_accept_inputs(player->room->race, player->seat, &message.inputs); break;
    case MESSAGE_PULSE: take_pulse(player, &message.pulse, hub->now.ms - event->waited_ms); break;
    case MESSAGE_CHUNK: delivery_take_chunk(hub, player, &message.chunk); break;
    case MESSAGE_RECEIPT: outbox_acknowledge(&player->outbox, &message.receipt); break;
    default: request_handle(hub, player, &message.request); break;
    }
}

static void take_event(void *hub, const LinkEvent *event) {
    Player *player = event->link->owner;
    switch (event->kind) {
    case LINK_OPENED: take_link(hub, event->link); break;
    case LINK_MESSAGE: take_message(hub, player, event); break;
    case LINK_CLOSED: player_forget(hub, player, event->reason == REASON_LEFT ? REASON_LEFT : REASON_LOST);
    }
}

void hub_receive(Hub *hub, Transport *transport) {
    transport_receive(transport, hub->now.ms * 1000, take_event, hub);
}

static void drop_silent_players(Hub *hub) {
    for (int i = hub->player_count - 1; i >= 0; i--) {
        Player *player = hub->players[i];
        player->messages_this_second = 0;
        if (hub->now.ms >=
            (player->room ? player->heard_at_ms + SILENCE_MS_MAX : player->connected_at_ms + JOINING_MS_MAX))
            player_dismiss(hub, player, REASON_LOST, NULL);
    }
}

void hub_tick(Hub *hub) {
    hub->tick++;
    if (hub->reconfigured) needs_enforce(hub);
    hub->reconfigured = false;
    requests_serve_waiting(hub);
    /* Rooms take turns, so that no tick sends to everyone. Backwards, since a room may close. */
    for (int i = hub->room_count - 1; i >= 0; i--)
        if ((hub->tick + (uint64_t)hub->rooms[i]->number) % TICKS_PER_SNAPSHOT == 0)
            cycle_update(hub, hub->rooms[i]);
    if (hub->tick % TICKS_PER_SECOND == 0) drop_silent_players(hub);
    hub->spare = TICK_BUDGET;
}

int hub_quiet_ticks(const Hub *hub) {
    int quiet = hub->room_count > 0 ? TICKS_PER_SNAPSHOT - 1 : 0;
    for (int i = 0; i < hub->room_count && quiet > 0; i++) {
        const Room *room = hub->rooms[i];
        int since_turn = (int)((hub->tick + (uint64_t)room->number) % TICKS_PER_SNAPSHOT);
        quiet = room->phase == PHASE_RACING ? min_i32(quiet, TICKS_PER_SNAPSHOT - 1 - since_turn) : 0;
    }
    return quiet;
}

bool hub_is_idle(const Hub *hub) {
    return hub->player_count == 0 && hub->room_count == 0;
}
