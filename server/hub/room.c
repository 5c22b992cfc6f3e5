#include "server/hub/room.h"

#include <sodium.h>
#include <string.h>

#include "server/hub/attack.h"
#include "server/hub/capacity.h"
#include "server/hub/chat.h"
#include "server/hub/evening.h"
#include "server/hub/needs.h"
#include "server/hub/player.h"
#include "server/hub/stages.h"
#include "server/hub/teams.h"
#include "server/hub/uploads.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"

enum { NAME_TRIES_PER_CHORE = 4 }; /* Folding as many takes about as long as a join or a request. */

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
    room->name_key = unicode_name_key(room->name);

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
    chat_destroy(room->chat);
    uploads_free(room);
    for (size_t i = 0; i < COUNT_OF(room->catalogs); i++) document_release(room->catalogs[i]);
    stage_release(room->level);
    stage_release(room->last_level);
    free(room->tally);
    attack_destroy(room->attack);
    free(room);
}

Room *room_find(const Hub *hub, const char *name) {
    /* Only what is shaped like a code, and so counted as a guess, can find a private room. */
    bool is_code = room_name_is_code(name);
    Digest key = unicode_name_key(name);
    for (int i = 0; i < hub->room_count; i++)
        if (hub->rooms[i]->is_private == is_code && digest_equal(hub->rooms[i]->name_key, key))
            return hub->rooms[i];
    return NULL;
}

void room_next_race_number(Hub *hub, Room *room) {
    do hub->last_race_number++;
    while (hub->last_race_number == 0 || hub->last_race_number == room->race_number);
    room->race_number = hub->last_race_number;
}

void room_enter_phase(Room *room, Phase phase) {
    room->phase = phase;
    room->snapshot_due = true;
    /* Snapshots tell of the countdown and the start. */
    if (phase != PHASE_COUNTDOWN && phase != PHASE_RACING) room->view_changed = true;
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

Player *room_member(const Room *room, const PlayerKey *key) {
    for (int i = 0; i < room->member_count; i++)
        if (player_key_equal(&room->members[i]->entrant.key, key)) return room->members[i];
    return NULL;
}

static bool name_is_taken(const Room *room, const Player *asker, Digest key) {
    for (int i = 0; i < room->member_count; i++)
        if (room->members[i] != asker && digest_equal(room->members[i]->name_key, key)) return true;
    for (int i = 0; room->race && i < room->race->seat_count; i++)
        if (!room->race->seats[i].player && digest_equal(room->race->seats[i].name_key, key)) return true;
    return false;
}

static void give_unique_name(Hub *hub, const Room *room, Player *player) {
    char *name = player->entrant.name;
    text_copy(name, NAME_SIZE, player->chosen_name);
    for (int number = 2; name_is_taken(room, player, player->name_key = unicode_name_key(name)); number++) {
        unicode_number_name(name, player->chosen_name, number);
        if (number % NAME_TRIES_PER_CHORE) continue;
        hub->spare.joins--;
        hub->spare.requests--;
    }
}

void room_rename(Hub *hub, Player *player) {
    give_unique_name(hub, player->room, player);
    if (player->seat) player->seat->renamed = true;
    player->room->view_changed = true;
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

/* The race keeps the looks that it began with, but the room shows any that they have chosen since. */
static void wear_seat(Hub *hub, Player *player) {
    uint8_t character = player->entrant.character;
    player->entrant = player->seat->entrant;
    player->name_key = player->seat->name_key;
    if (!player->seat->renamed) return;
    player->entrant.character = character;
    room_rename(hub, player);
}

/* Seats a newcomer and catches it up. */
static void welcome(Hub *hub, Room *room, Player *player) {
    player->room = room;
    player->seat = room->race ? race_find_seat(room->race, &player->entrant.key) : NULL;
    if (player->seat) {
        seat_take(player->seat, player, player->instance, player->from.ip);
        player->seat->active_tick =
            (uint32_t)max_i32(room->race->clock, 0); /* Being cut off is not idling. */
        wear_seat(hub, player);
    }
    bool raced = find_owed(room, &player->entrant.key) >= 0;
    bool can_follow = !room->stage || needs_allow_stage(player, room->stage);
    if (room->race && !can_follow)
        player_notify(hub, player, "Your game is too old to show this race, but you can be in the next.");
    outbox_post(&player->outbox, DOCUMENT_LINEUP, can_follow ? room->lineup : NULL);
    outbox_post(&player->outbox, DOCUMENT_REPLAY,
                raced && player->protocol >= room->replay_protocol ? room->replay : NULL);
    player_post(player, DOCUMENT_RESULTS,
                raced ? document_from_fields(player->protocol, results_serialize, room->results) : NULL);
    stages_post_catalog(hub, player);
    chat_catch_up(hub, room, player);
    evening_welcome(hub, player);
    room->view_changed = room->snapshot_due = true;
}

void room_add(Hub *hub, Room *room, Player *player) {
    give_unique_name(hub, room, player);
    teams_admit(room, player);
    player->ready = player->away = false;
    player->wish = (Wish){0};
    room->members[room->member_count++] = player;
    hub->joined_count++;
    welcome(hub, room, player);
}

static int member_index(const Player *player) {
    int at = 0;
    while (player->room->members[at] != player) at++;
    return at;
}

void room_substitute(Hub *hub, Player *old, Player *player) {
    Room *room = old->room;
    room->members[member_index(old)] = player;
    player->id = old->id;
    player->entrant = old->entrant;
    player->name_key = old->name_key;
    player->ready = old->ready;
    player->away = old->away;
    player->requests = old->requests;
    player->chat = old->chat;
    player->renames = old->renames;
    player->wish = old->wish;
    chat_note_absence(room, old);
    old->room = NULL;
    old->seat = NULL;
    welcome(hub, room, player);
    if (player->instance != old->instance) return;
    player->waiting_requests = old->waiting_requests;
    old->waiting_requests = (Buffer){0};
    outbox_inherit(&player->outbox, &old->outbox);
}

void room_quit_race(Player *player) {
    Room *room = player->room;
    if (!player->seat || !race_is_running(room->race, player->seat)) return;
    if (room->phase == PHASE_RACING)
        player->seat->quitting = true;
    else
        player->seat->absent = true;
}

void room_remove(Hub *hub, Player *player, bool for_good) {
    Room *room = player->room;
    if (for_good) {
        room_quit_race(player);
        room_settle_results(room, &player->entrant.key);
    } else {
        chat_note_absence(room, player);
        if (room->is_private || room->customised || room->stage)
            capacity_keep_room(hub, room, player->from.ip);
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
