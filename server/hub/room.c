#include "server/hub/room.h"

#include <sodium.h>
#include <stdio.h>
#include <string.h>

#include "server/hub/player.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"

enum { VIEW_INTERVAL_MS = 200 };

static void make_code(char code[static ROOM_CODE_LENGTH + 1]) {
    /* No vowels, so no words, and nothing that is easily misread. The digits come first. */
    static const char letters[] = "23456789BCDFGHJKMNPQRSTVWXYZ";
    for (int i = 0; i < ROOM_CODE_LENGTH; i++)
        code[i] = letters[randombytes_uniform(i ? sizeof letters - 1 : 8)];
    code[3] = '-';
    code[ROOM_CODE_LENGTH] = '\0';
}

Room *room_open(Hub *hub, const char *name) {
    Room *room = NEW(Room);
    room->number = ++hub->last_room_number;
    room->is_private = !name;
    room->capacity = hub->settings.room_size;
    room->settings = hub->settings.room;
    room->bot_seed = rng_next(&hub->rng);
    room->occupied_at_ms = hub->now.ms;
    room_next_race_number(hub, room);
    if (name) TEXT_COPY(room->name, name);
    while (!name && (!*room->name || room_find(hub, room->name))) make_code(room->name);

    hub->rooms = memory_resize(hub->rooms, (size_t)hub->room_count + 1, sizeof(Room *));
    hub->rooms[hub->room_count++] = room;
    LOG(hub, "room_opened", NUMBER("room", room->number), TEXT("name", name ? name : "(private)"));
    return room;
}

void room_close(Hub *hub, Room *room) {
    int at = 0;
    while (hub->rooms[at] != room) at++;
    memmove(&hub->rooms[at], &hub->rooms[at + 1], (size_t)(--hub->room_count - at) * sizeof(Room *));
    race_destroy(room->race);
    stage_release(room->stage);
    document_release(room->lineup);
    document_release(room->replay);
    free(room->results);
    free(room);
}

Room *room_find(const Hub *hub, const char *name) {
    /* Only what is shaped like a code, and so counted as a guess, can find a private room. */
    bool is_code = room_name_is_code(name);
    for (int i = 0; i < hub->room_count; i++)
        if (hub->rooms[i]->is_private == is_code && unicode_same_name(hub->rooms[i]->name, name))
            return hub->rooms[i];
    return NULL;
}

void room_next_race_number(Hub *hub, Room *room) {
    do hub->last_race_number++;
    while (hub->last_race_number == 0 || hub->last_race_number == room->race_number);
    room->race_number = hub->last_race_number;
}

bool room_has_space(Room *room, const PlayerKey *key) {
    int taken = room->member_count;
    for (int i = 0; room->race && i < room->race->seat_count; i++) {
        const Seat *seat = &room->race->seats[i];
        taken += !seat->player && seat_is_kept(seat) && !player_key_equal(&seat->entrant.key, key);
    }
    return taken < room->capacity;
}

bool room_has_removed(const Room *room, const PlayerKey *key) {
    for (int i = 0; i < min_i32(room->removed_count, REMOVED_KEYS_MAX); i++)
        if (player_key_equal(&room->removed[i], key)) return true;
    return false;
}

Player *room_host(const Room *room) {
    for (int i = 0; i < room->member_count; i++)
        if (!room->members[i]->entrant.bot) return room->members[i];
    return NULL;
}

static bool name_is_taken(const Room *room, const char *name) {
    for (int i = 0; i < room->member_count; i++)
        if (unicode_same_name(room->members[i]->entrant.name, name)) return true;
    for (int i = 0; room->race && i < room->race->seat_count; i++)
        if (!room->race->seats[i].player && unicode_same_name(room->race->seats[i].entrant.name, name))
            return true;
    return false;
}

static void make_unique_name(const Room *room, const char *wanted, char name[static NAME_SIZE]) {
    text_copy(name, NAME_SIZE, wanted);
    for (int number = 2; name_is_taken(room, name); number++) unicode_number_name(name, wanted, number);
}

/* The key's place in `owed`, or -1. */
static int find_owed(const Room *room, const PlayerKey *key) {
    for (int i = 0; i < room->owed_count; i++)
        if (player_key_equal(&room->owed[i], key)) return i;
    return -1;
}

void room_owe_results(Room *room) {
    room->owed_count = 0;
    for (const Seat *seat = room->race->seats; seat < room->race->seats + room->race->seat_count; seat++)
        if (!seat->pilot && !seat->vacated) room->owed[room->owed_count++] = seat->entrant.key;
}

void room_settle_results(Room *room, const PlayerKey *key) {
    int at = find_owed(room, key);
    if (at >= 0) room->owed[at] = room->owed[--room->owed_count];
}

/* Seats a newcomer and catches it up. */
static void welcome(Room *room, Player *player) {
    player->room = room;
    player->seat = room->race ? race_find_seat(room->race, &player->entrant.key) : NULL;
    if (player->seat) {
        seat_take(player->seat, player, player->instance);
        player->seat->active_tick =
            (uint32_t)max_i32(room->race->clock, 0); /* Being cut off is not idling. */
        player->entrant = player->seat->entrant;
    }
    bool raced = find_owed(room, &player->entrant.key) >= 0;
    outbox_post(&player->outbox, DOCUMENT_LINEUP, room->lineup);
    outbox_post(&player->outbox, DOCUMENT_REPLAY, raced ? room->replay : NULL);
    player_post(player, DOCUMENT_RESULTS,
                raced ? document_from_fields(player->protocol, results_serialize, room->results) : NULL);
    room->view_changed = room->snapshot_due = true;
}

void room_add(Hub *hub, Room *room, Player *player) {
    make_unique_name(room, player->chosen_name, player->entrant.name);
    player->ready = player->away = false;
    room->members[room->member_count++] = player;
    hub->joined_count++;
    welcome(room, player);
}

static int member_index(const Player *player) {
    int at = 0;
    while (player->room->members[at] != player) at++;
    return at;
}

void room_substitute(Player *old, Player *player) {
    Room *room = old->room;
    room->members[member_index(old)] = player;
    player->id = old->id;
    player->entrant = old->entrant;
    player->ready = old->ready;
    player->away = old->away;
    player->requests = old->requests;
    player->chat = old->chat;
    old->room = NULL;
    old->seat = NULL;
    welcome(room, player);
    if (player->instance != old->instance) return;
    player->last_request = old->last_request;
    outbox_inherit(&player->outbox, &old->outbox);
}

void room_quit_race(Player *player) {
    Room *room = player->room;
    if (!player->seat || !race_is_running(room->race, player->seat)) return;
    if (room->phase == PHASE_RACING)
        player->seat->quit = true;
    else
        player->seat->absent = true;
}

void room_remove(Hub *hub, Player *player, bool for_good) {
    Room *room = player->room;
    if (for_good) {
        room_quit_race(player);
        room_settle_results(room, &player->entrant.key);
    } else if (room->is_private || room->customised || room->stage) {
        room->kept_until_ms = hub->now.ms + REJOIN_MS_MAX;
    }
    if (player->seat) {
        player->seat->player = NULL;
        player->seat->vacated = for_good;
        player->seat->cut_off_at_ms = hub->now.ms;
    }
    int at = member_index(player);
    memmove(&room->members[at], &room->members[at + 1],
            (size_t)(--room->member_count - at) * sizeof(Player *));
    room->view_changed = true;
    player->room = NULL;
    player->seat = NULL;
    hub->joined_count--;
}

int room_bot_count(const Room *room, int players) {
    return min_i32(room->settings.bots, room->capacity - players);
}

Entrant room_bot(const Room *room, int number) {
    static const char *const names[] = {"Pogo",   "Biscuit", "Tumble", "Clover", "Zigzag", "Noodle",
                                        "Pebble", "Fidget",  "Waffle", "Comet",  "Button", "Tofu",
                                        "Sprout", "Marble",  "Jinx",   "Doodle"};
    Entrant bot = {.character = (uint8_t)(number + 1), .bot = true};
    /* Nobody holds the secret half of such a key, so nobody can take the bot's seat. */
    crypto_generichash(bot.key.bytes, KEY_SIZE,
                       (const uint8_t *)(uint64_t[]){room->bot_seed, (uint64_t)number}, 2 * sizeof(uint64_t),
                       NULL, 0);
    const char *name = names[(size_t)number % COUNT_OF(names)];
    int lap = number / (int)COUNT_OF(names) + 1;
    snprintf(bot.name, sizeof bot.name, lap > 1 ? "%s %d" : "%s", name, lap);
    for (int i = 0; i < room->member_count; i++)
        if (text_same_word(room->members[i]->entrant.name, bot.name))
            snprintf(bot.name, sizeof bot.name, "%s %d (bot)", name, lap);
    return bot;
}

void room_broadcast(Hub *hub, const Room *room, MessageKind kind, void *message, Delivery delivery) {
    for (Protocol protocol = PROTOCOL_VERSION_OLDEST; protocol <= PROTOCOL_VERSION; protocol++) {
        Bytes packet = {0};
        for (int i = 0; i < room->member_count; i++) {
            if (room->members[i]->protocol != protocol) continue;
            if (!packet.data) packet = message_encode(&hub->packet, protocol, kind, message);
            link_send(room->members[i]->link, packet, delivery);
        }
    }
}

void room_post_fields(const Room *room, DocumentKind kind, WireFields *fields, void *record) {
    Document *documents[PROTOCOL_VERSION + 1] = {0};
    for (int i = 0; i < room->member_count; i++) {
        Player *member = room->members[i];
        Document **document = &documents[member->protocol];
        if (!*document) *document = document_from_fields(member->protocol, fields, record);
        outbox_post(&member->outbox, kind, *document);
    }
    for (size_t i = 0; i < COUNT_OF(documents); i++) document_release(documents[i]);
}

void room_post(const Room *room, DocumentKind kind, Document *document) {
    for (int i = 0; i < room->member_count; i++) outbox_post(&room->members[i]->outbox, kind, document);
}

void room_publish(Hub *hub, Room *room) {
    if (!room->view_changed || (room->view_sent_ms && hub->now.ms < room->view_sent_ms + VIEW_INTERVAL_MS))
        return;
    RoomView view = {.is_private = room->is_private,
                     .race_number = room->race_number,
                     .phase = room->phase,
                     .capacity = room->capacity,
                     .min_players = min_i32(hub->settings.min_players, room->capacity),
                     .starting = room->start_at_ms > hub->now.ms,
                     .settings = room->settings};
    TEXT_COPY(view.name, room->name);
    if (view.starting) view.starts_in_ms = (uint32_t)(room->start_at_ms - hub->now.ms);
    const Player *host = room_host(room);
    for (int i = 0; i < room->member_count; i++) {
        const Player *player = room->members[i];
        view.members[view.member_count++] =
            (Member){player->entrant, player == host, player->ready, player->away, false};
    }
    for (int i = 0; i < room_bot_count(room, room->member_count); i++)
        view.members[view.member_count++] =
            (Member){.entrant = room_bot(room, i), .ready = true, .house = true};

    room_post_fields(room, DOCUMENT_ROOM, room_view_serialize, &view);
    room->view_changed = false;
    room->view_sent_ms = hub->now.ms;
}
