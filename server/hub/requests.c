#include "server/hub/requests.h"

#include <string.h>

#include "server/hub/attack.h"
#include "server/hub/chat.h"
#include "server/hub/crown.h"
#include "server/hub/door.h"
#include "server/hub/evening.h"
#include "server/hub/needs.h"
#include "server/hub/player.h"
#include "server/hub/room.h"
#include "server/hub/stages.h"
#include "shared/base/text.h"
#include "shared/language/language.h"

static const Rate REQUEST_RATE = {.burst = 30, .interval_ms = 125};
static const Rate CHAT_RATE = {.burst = 5, .interval_ms = 1000};
static const Rate RENAME_RATE = {.burst = 5, .interval_ms = 2000};
static const Rate WARNING_RATE = {.burst = 1, .interval_ms = 3000};

/* A ticket is the asker's id, and in its lowest bit which ghost it wants. */
enum { TICKET_OWN_GHOST = 1 };

static void warn(Hub *hub, Player *player) {
    if (allowance_take(&player->warnings, WARNING_RATE, hub->now.ms))
        player_notify(hub, player, N_("Slow down: that was not passed on."));
}

static bool allow(Hub *hub, Player *player, Allowance *allowance, Rate rate) {
    if (allowance_take(allowance, rate, hub->now.ms)) return true;
    warn(hub, player);
    return false;
}

static void say(Hub *hub, Player *player, const char *text, Phrase phrase) {
    char clean[CHAT_SIZE];
    if (!unicode_clean(clean, CHAT_CHARACTERS, text)) {
        player_notify(hub, player, N_("That is over the limit of %d characters for a line of chat."),
                      CHAT_CHARACTERS);
    } else if (*clean && allow(hub, player, &player->chat, CHAT_RATE)) {
        chat_say(hub, player, clean, phrase);
        player->room->view_changed |= player->away;
        player->away = false;
        LOG(hub, "chat", NUMBER("room", player->room->number), TEXT("name", player->entrant.name),
            TEXT("text", clean));
    }
}

static void rename_player(Hub *hub, Player *player, const char *name, uint8_t character) {
    char clean[NAME_SIZE];
    unicode_clean(clean, NAME_CHARACTERS, name);
    if (!*clean || !allow(hub, player, &player->renames, RENAME_RATE)) return;
    TEXT_COPY(player->chosen_name, clean);
    player->entrant.character = character;
    room_rename(hub, player);
    LOG(hub, "player_renamed", NUMBER("player", player->id), TEXT("name", player->entrant.name));
}

/* `name` is NULL for a new private room. */
static void change_room(Hub *hub, Player *player, const char *name) {
    Reason reason = REASON_NO_SUCH_ROOM;
    Room *room = name ? door_find_room(hub, player, name, &reason) : room_open(hub, NULL);
    if (!room)
        player_notify(hub, player, N_("You cannot enter: %s."),
                      translate(player->language, reason_text(reason)));
    if (!room || room == player->room) return;
    Error why;
    if (!needs_allow_room(hub, player, room, &why)) {
        player_notify(hub, player, N_("You cannot enter: %s."), why.text);
        return;
    }
    room_remove(hub, player, true);
    room_add(hub, room, player);
    LOG(hub, "player_moved", NUMBER("player", player->id), TEXT("name", player->entrant.name),
        NUMBER("room", room->number));
}

static void list_rooms(Hub *hub, Player *player) {
    RoomList list = {0};
    for (int i = 0; i < hub->room_count && list.count < ROOM_LIST_MAX; i++) {
        const Room *room = hub->rooms[i];
        if (room->is_private) continue;
        RoomSummary *summary = &list.rooms[list.count++];
        *summary =
            (RoomSummary){"", room->member_count, room->capacity, room->phase, room->settings.level.mode};
        TEXT_COPY(summary->name, room->name);
    }
    player_post(player, DOCUMENT_ROOM_LIST,
                document_from_fields(player->protocol, room_list_serialize, &list));
}

static bool check_members(Hub *hub, const Player *host, const RoomSettings *settings) {
    const Player *too_old = NULL;
    for (int i = 0; i < host->room->member_count; i++) {
        const Player *member = host->room->members[i];
        if (needs_allow_settings(hub, host->room, member, settings, &(Error){""})) continue;
        player_notify(hub, member,
                      "Your game is too old for what the host would like to play; update Hoprace.");
        too_old = member;
    }
    if (too_old && too_old != host)
        player_notify(hub, host, N_("That needs a newer Hoprace than %s has."), too_old->entrant.name);
    return !too_old;
}

void requests_change_settings(Hub *hub, Player *player, RoomSettings settings) {
    Room *room = player->room;
    const Stage *hand_made = stages_find(hub, room, settings.level.name);
    if (room->race) {
        player_notify(hub, player, N_("The settings cannot change during a race."));
    } else if (settings.level.source == SOURCE_FILE && !hand_made) {
        player_notify(hub, player, N_("The server has no level called %s."), settings.level.name);
    } else if (evening_check_settings(hub, player, &settings) && check_members(hub, player, &settings)) {
        if (settings.level.source == SOURCE_FILE) settings.level.mode = hand_made->level->mode;
        room->customised = true;
        if (room_settings_equal(&settings, &room->settings)) return;
        if (settings.cup_races != room->settings.cup_races) room->cup_goes_on = false;
        evening_note_settings(hub, room, &settings);
        room->settings = settings;
        room->deadline_ms = 0; /* A host who is still choosing is not idle. */
    }
    room->view_changed = true;
}

static void remove_member(Hub *hub, const Player *host, const PlayerKey *key) {
    Room *room = host->room;
    Player *member = player_with_key(hub, key);
    if (!member || member == host || member->room != room) return;
    room->removed[room->removed_count++ % REMOVED_KEYS_MAX] = *key;
    player_dismiss(hub, member, REASON_KICKED, N_("the room's host removed you"));
}

static void find_records(Hub *hub, const Player *player, const Board *board) {
    if (hub->services.find_records)
        hub->services.find_records(hub->services.context, player->id << 1, board, &player->entrant.key);
    else
        hub_records_found(hub, player->id << 1, &(Records){.board = *board});
}

static void find_ghost(Hub *hub, const Player *player, const Board *board, bool own) {
    uint64_t ticket = player->id << 1 | (own ? TICKET_OWN_GHOST : 0);
    if (hub->services.find_ghost)
        hub->services.find_ghost(hub->services.context, ticket, board, own ? &player->entrant.key : NULL);
    else
        hub_ghost_found(hub, ticket, (Bytes){0});
}

void hub_records_found(Hub *hub, uint64_t ticket, const Records *records) {
    Player *asker = player_with_id(hub, ticket >> 1);
    Records fields = *records;
    if (asker)
        player_post(asker, DOCUMENT_RECORDS,
                    document_from_fields(asker->protocol, records_serialize, &fields));
}

void hub_ghost_found(Hub *hub, uint64_t ticket, Bytes file) {
    Player *asker = player_with_id(hub, ticket >> 1);
    if (asker)
        player_post(asker, ticket & TICKET_OWN_GHOST ? DOCUMENT_OWN_GHOST : DOCUMENT_RECORD_GHOST,
                    document_from_bytes(file));
}

static void serve(Hub *hub, Player *player, const Request *request) {
    hub->spare.requests--;
    if (request->kind >= REQUEST_HOLD && player->protocol < PROTOCOL_2) return;
    switch (request->kind) {
    case REQUEST_SAY: say(hub, player, request->text, PHRASE_NONE); break;
    case REQUEST_PHRASE:
        if (request->value < PHRASE_COUNT) say(hub, player, PHRASE_TEXTS[request->value], request->value);
        break;
    case REQUEST_RENAME: rename_player(hub, player, request->text, request->value); break;
    case REQUEST_ENTER_ROOM: change_room(hub, player, request->text); break;
    case REQUEST_OPEN_PRIVATE: change_room(hub, player, NULL); break;
    case REQUEST_LANGUAGE: player_set_language(player, request->text); break;
    case REQUEST_LEVEL: stages_post_level(hub, player, request->text); break;
    case REQUEST_LIST_ROOMS: list_rooms(hub, player); break;
    case REQUEST_SETTINGS:
        if (crown_check_host(hub, player)) requests_change_settings(hub, player, request->settings);
        break;
    case REQUEST_REMOVE:
        if (crown_check_host(hub, player)) remove_member(hub, player, &request->key);
        break;
    case REQUEST_RECORDS: find_records(hub, player, &request->board); break;
    case REQUEST_RECORD_GHOST:
    case REQUEST_OWN_GHOST:
        find_ghost(hub, player, &request->board, request->kind == REQUEST_OWN_GHOST);
        break;
    default: evening_serve(hub, player, request);
    }
}

void request_handle(Hub *hub, Player *player, const Request *request) {
    Buffer *waiting = &player->waiting_requests;
    if (request->number <= player->last_request) return; /* Repeated after a rejoin. */
    player->last_request = request->number;
    if (request->kind == REQUEST_QUIT_RACE) { /* It costs nothing, and the client has stopped already. */
        if (request->race_number == player->room->race_number) room_quit_race(player);
    } else if (request->kind == REQUEST_RUN) { /* The race's clock is its limit. */
        if (request->race_number == player->room->race_number) attack_take_piece(player, &request->piece);
    } else if (allow(hub, player, &player->requests, REQUEST_RATE)) {
        /* Chat has its own limit, and may be the last word before leaving. */
        if (waiting->size == 0 && (hub->spare.requests > 0 || request->kind == REQUEST_SAY))
            serve(hub, player, request);
        else if (waiting->size < REQUEST_RATE.burst * sizeof *request)
            buffer_append(waiting, request, sizeof *request);
        else
            warn(hub, player);
    }
}

void requests_serve_waiting(Hub *hub) {
    /* Serving may dismiss another player, so the count is read afresh. */
    for (int tried = 0; tried < hub->player_count && hub->spare.requests > 0; tried++) {
        hub->request_turn = (hub->request_turn + 1) % hub->player_count;
        Player *player = hub->players[hub->request_turn];
        Buffer *waiting = &player->waiting_requests;
        if (waiting->size == 0) continue;
        Request request;
        memcpy(&request, waiting->data, sizeof request);
        memmove(waiting->data, waiting->data + sizeof request, waiting->size - sizeof request);
        buffer_truncate(waiting, waiting->size - sizeof request);
        if (waiting->size == 0) buffer_free(waiting);
        serve(hub, player, &request);
    }
}
