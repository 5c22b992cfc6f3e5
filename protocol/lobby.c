#include "protocol/lobby.h"

#include <string.h>

#include "protocol/message.h"

bool room_name_is_code(const char *name) {
    static const char letters[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
    return strlen(name) == ROOM_CODE_LENGTH && name[0] >= '0' && name[0] <= '9' &&
           strspn(name, letters) == 3 && name[3] == '-' && strspn(name + 4, letters) == 3;
}

static void settings_fields(Wire *wire, void *record) {
    RoomSettings *settings = record;
    origin_serialize(wire, &settings->level);
    settings->rules = wire_up_to(wire, "rules", settings->rules, 8, RULES_COUNT - 1);
    wire_count(wire, "bots", &settings->bots, RACERS_MAX);
    settings->bot_skill = wire_up_to(wire, "bot skill", settings->bot_skill, 8, SKILL_COUNT - 1);
    wire_count(wire, "cup races", &settings->cup_races, CUP_RACES_MAX);
    LevelOrigin *level = &settings->level;
    if (!wire_extends(wire, PROTOCOL_2,
                      level->generator || !programme_equal(&settings->programme, &(Programme){0})))
        return;
    level->generator = wire_varint(wire, "generator", level->generator, GENERATOR_VERSION);
    wire_record(wire, "programme", programme_serialize, &settings->programme);
}

bool room_settings_equal(const RoomSettings *a, const RoomSettings *b) {
    return origin_equal(&a->level, &b->level) && a->rules == b->rules && a->bots == b->bots &&
           a->bot_skill == b->bot_skill && a->cup_races == b->cup_races &&
           programme_equal(&a->programme, &b->programme);
}

static void member_fields(Wire *wire, void *record) {
    Member *member = record;
    entrant_serialize(wire, &member->entrant);
    member->host = wire_flag(wire, "host", member->host);
    member->ready = wire_flag(wire, "ready", member->ready);
    member->away = wire_flag(wire, "away", member->away);
    member->house = wire_flag(wire, "house", member->house);
    if (!wire_extends(wire, PROTOCOL_2, member->entrant.color)) return;
    entrant_serialize_colors(wire, &member->entrant);
    member->wish.vote = (uint8_t)wire_up_to(wire, "vote", member->wish.vote, 7, BALLOT_SIZE);
    member->wish.again = wire_flag(wire, "again", member->wish.again);
    member->best_tick = wire_varint(wire, "best tick", member->best_tick, TIME_LIMIT_MAX);
}

const Member *room_view_find(const RoomView *room, const PlayerKey *key) {
    for (int i = 0; i < room->member_count; i++)
        if (player_key_equal(&room->members[i].entrant.key, key)) return &room->members[i];
    return NULL;
}

void room_view_serialize(Wire *wire, void *record) {
    RoomView *room = record;
    WIRE_TEXT(wire, "room name", room->name);
    room->race_number = (uint16_t)wire_bits(wire, "race number", room->race_number, 16);
    room->phase = wire_up_to(wire, "phase", room->phase, 6, PHASE_COUNT - 1);
    room->is_private = wire_flag(wire, "private", room->is_private);
    room->starting = wire_flag(wire, "starting", room->starting);
    room->starts_in_ms = wire_varint(wire, "starts in", room->starts_in_ms, UINT32_MAX);
    wire_count(wire, "capacity", &room->capacity, RACERS_MAX);
    wire_count(wire, "min players", &room->min_players, RACERS_MAX);
    wire_record(wire, "settings", settings_fields, &room->settings);
    for (int i = 0, count = wire_count(wire, "members", &room->member_count, RACERS_MAX); i < count; i++)
        wire_record(wire, "member", member_fields, &room->members[i]);
    if (wire_extends(wire, PROTOCOL_2, true)) wire_record(wire, "agenda", agenda_serialize, &room->agenda);
}

static void summary_fields(Wire *wire, void *record) {
    RoomSummary *room = record;
    WIRE_TEXT(wire, "room name", room->name);
    wire_count(wire, "players", &room->players, RACERS_MAX);
    wire_count(wire, "capacity", &room->capacity, RACERS_MAX);
    room->phase = wire_up_to(wire, "phase", room->phase, 8, PHASE_COUNT - 1);
    room->mode = wire_up_to(wire, "mode", room->mode, 8, MODE_COUNT - 1);
}

void room_list_serialize(Wire *wire, void *record) {
    RoomList *list = record;
    for (int i = 0, count = wire_count(wire, "rooms", &list->count, ROOM_LIST_MAX); i < count; i++)
        wire_record(wire, "room", summary_fields, &list->rooms[i]);
}

static void catalog_entry_fields(Wire *wire, void *record) {
    CatalogEntry *entry = record;
    WIRE_TEXT(wire, "level name", entry->name);
    entry->mode = wire_up_to(wire, "mode", entry->mode, 8, MODE_COUNT - 1);
    wire_array(wire, "level hash", entry->hash.bytes, DIGEST_SIZE);
    if (wire_reading(wire)) entry->rules_version = 1;
    if (!wire_extends(wire, PROTOCOL_2, entry->uploaded || entry->rules_version > 1)) return;
    entry->uploaded = wire_flag(wire, "uploaded", entry->uploaded);
    entry->rules_version = wire_bits(wire, "rules version", entry->rules_version, 15);
}

void catalog_serialize(Wire *wire, void *record) {
    Catalog *catalog = record;
    for (int i = 0, count = wire_count(wire, "levels", &catalog->count, CATALOG_MAX); i < count; i++)
        wire_record(wire, "level", catalog_entry_fields, &catalog->levels[i]);
    if (wire_extends(wire, PROTOCOL_2, catalog->takes_uploads))
        catalog->takes_uploads = wire_flag(wire, "takes uploads", catalog->takes_uploads);
}

/* All share their first two fields. */
static void evening_request_fields(Wire *wire, Request *request) {
    request->race_number = (uint16_t)wire_bits(wire, "race number", request->race_number, 16);
    request->value = (uint8_t)wire_bits(wire, "value", request->value, 8);
    if (request->kind == REQUEST_CROWN || request->kind == REQUEST_TEAM)
        wire_array(wire, "key", request->key.bytes, KEY_SIZE);
    if (request->kind == REQUEST_RENAME) WIRE_TEXT(wire, "name", request->text);
    if (request->kind == REQUEST_RUN) run_piece_serialize(wire, &request->piece);
}

void request_serialize(Wire *wire, void *record) {
    Request *request = record;
    request->kind = (uint8_t)wire_bits(wire, "request", request->kind, 8);
    request->number = wire_varint(wire, "number", request->number, UINT32_MAX);
    switch (request->kind) {
    case REQUEST_SAY:
    case REQUEST_LANGUAGE:
    case REQUEST_LEVEL:
    case REQUEST_ENTER_ROOM: WIRE_TEXT(wire, "text", request->text); break;
    case REQUEST_SETTINGS: wire_record(wire, "settings", settings_fields, &request->settings); break;
    case REQUEST_REMOVE: wire_array(wire, "key", request->key.bytes, KEY_SIZE); break;
    case REQUEST_QUIT_RACE:
        request->race_number = (uint16_t)wire_bits(wire, "race number", request->race_number, 16);
        break;
    case REQUEST_RECORDS:
    case REQUEST_RECORD_GHOST:
    case REQUEST_OWN_GHOST: board_serialize(wire, &request->board); break;
    default:
        if (wire->version >= PROTOCOL_2 && request->kind < REQUEST_KINDS)
            evening_request_fields(wire, request);
    }
}

void chat_line_serialize(Wire *wire, void *record) {
    ChatLine *line = record;
    WIRE_TEXT(wire, "name", line->name);
    WIRE_TEXT(wire, "text", line->text);
    if (!wire_extends(wire, PROTOCOL_2, line->id)) return;
    line->id = wire_bits(wire, "id", line->id, 32);
    if (!*line->name) return;
    wire_array(wire, "speaker", line->speaker.bytes, KEY_SIZE);
    line->phrase = (uint8_t)wire_bits(wire, "phrase", line->phrase, 8);
}
