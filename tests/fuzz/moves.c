#include "tests/fuzz/moves.h"

#include <string.h>

#include "client/session/uploads.h"
#include "shared/formats/level_text.h"
#include "tests/fuzz/fuzz.h"
#include "tests/fuzz/script.h"

enum { MOVES_MAX = 120, JOINING_FRAMES = 8, BOTS_MAX = 3, OFFERS_FROM = 240 };

typedef enum { WAIT, FORGE, HOLD, READY, ASK, WATCH, QUIT, CUT, BREAK, RESTART, LEAVE, HOST, MOVES } Move;
typedef enum { SAVED, NOT_SAVED, KICK, RECONFIGURE, FORGET_LEVELS, DRAIN, HOST_MOVES } HostMove;

void moves_forge_packet(const RigClient *client, Bytes *script, Buffer *out) {
    uint8_t kind = script_byte(script) % (MESSAGE_KINDS + 1);
    Bytes packet = kind < MESSAGE_KINDS ? buffer_bytes(&client->latest[kind]) : script_blob(script);
    buffer_append(out, packet.data, packet.size);
    if (kind < MESSAGE_KINDS) script_tamper(script, out);
}

static Programme choose_programme(Bytes *script, const LevelOrigin *level) {
    static const int teams[] = {0, 2, 3, TEAMS_MAX};
    uint8_t choice = script_byte(script);
    LevelOrigin other = origin_of_file(MODE_RUN, MODE_NAMES[choice & 1]);
    return (Programme){(choice >> 1 & 3) % PICK_COUNT,
                       {2, {*level, other}},
                       choice & 8,
                       teams[choice >> 4 & 3],
                       choice >> 7};
}

static RunPiece choose_piece(const RigClient *client, Bytes *script) {
    RunPiece piece = {.first_tick = script_byte(script), .count = 3U * script_byte(script)};
    memset(piece.packed, input_pack(client->held), piece.count);
    return piece;
}

static RoomSettings choose_settings(Bytes *script) {
    uint8_t level = script_byte(script), rest = script_byte(script);
    RoomSettings settings = {origin_of_file(level & 1, MODE_NAMES[level & 1]),
                             rest & 1,
                             (rest >> 1) % (BOTS_MAX + 1),
                             (rest >> 3) % SKILL_COUNT,
                             rest >> 6,
                             {0}};
    if (level >= 240) settings.level.source = (level >> 1) % SOURCE_COUNT; /* Rarely: generating is slow. */
    if (level >= 128 && level < 240) settings.programme = choose_programme(script, &settings.level);
    return settings;
}

/* Requests that name things which no search would guess: another's key, a room's code, the round. */
static void ask(RigClient *client, const RigClient *other, Bytes *script) {
    const RoomView *room = session_room(other->session);
    const Member *member = session_self(other->session);
    const Lineup *lineup = session_lineup(other->session);
    Request request = {.kind = script_byte(script) % REQUEST_KINDS};
    if (request.kind >= REQUEST_HOLD) request.value = script_byte(script) % (PHRASE_COUNT + 1);
    if (request.kind == REQUEST_SETTINGS) request.settings = choose_settings(script);
    if (room) TEXT_COPY(request.text, room->name);
    if (request.kind == REQUEST_RUN) request.piece = choose_piece(client, script);
    if (room) request.race_number = room->race_number;
    if (member) request.key = member->entrant.key;
    if (lineup) request.board = board_of(lineup->stage);
    session_request(client->session, &request);
}

/* The tower is won by doing nothing, given the time; the script decides on that, its height and its name. */
static void offer_level(RigClient *client, uint8_t choice) {
    static const char *const names[] = {"climb", "Mine", "", "Yours"};
    Buffer text = {0};
    buffer_printf(&text, "hoprace-level %d\nmode climb\nplatform 5 4 static\ncastle 5 8.%d\n",
                  1 + (choice >> 7), choice >> 3 & 7);
    Level *level = level_parse(buffer_bytes(&text), "level", &(Error){""});
    Tape proof = {0};
    tape_append(&proof, (Input){0}, choice & 4 ? 1 : 5 * TICKS_PER_SECOND);
    session_offer_level(client->session, level, names[choice & 3], &proof);
    session_level(client->session, choice & 3);
    tape_free(&proof);
    level_destroy(level);
    buffer_free(&text);
}

static void note_upload(void *id, const HubUpload *upload) {
    *(uint64_t *)id = upload->id;
}

static void note_player(void *id, const HubPlayer *player) {
    *(uint64_t *)id = player->id;
}

static void check_room(void *players, const HubRoom *room) {
    REQUIRE(room->players <= room->capacity && room->phase < PHASE_COUNT);
    *(int *)players += room->players;
}

static void act_as_host(Rig *rig, uint8_t choice) {
    uint64_t id = 0;
    switch (choice % HOST_MOVES) {
    case SAVED:
    case NOT_SAVED: hub_race_saved(rig->hub, rig->save_ticket, choice % HOST_MOVES == SAVED); break;
    case KICK:
        hub_visit_players(rig->hub, note_player, &id);
        hub_kick(rig->hub, id, REASON_KICKED, NULL);
        break;
    case RECONFIGURE:
        rig->settings.max_players = rig->settings.room_size = 1 + choice / HOST_MOVES % RIG_CLIENTS;
        hub_configure(rig->hub, &rig->settings);
        break;
    case FORGET_LEVELS:
        hub_visit_uploads(rig->hub, note_upload, &id);
        if (!hub_remove_upload(rig->hub, id)) hub_set_levels(rig->hub, NULL, 0);
        break;
    default: hub_drain(rig->hub);
    }
}

static void restart(RigClient *client, uint8_t choice) {
    static const char *const rooms[] = {NULL, "side", "2BC-DFG", "MAIN"};
    rig_restart(client, rooms[choice % 4], choice >= 240 ? "wrong" : client->rig->settings.password);
}

static void make_move(Rig *rig, Bytes *script, Forgery *forge) {
    uint8_t choice = script_byte(script), input;
    int number = choice / MOVES % RIG_CLIENTS;
    RigClient *client = &rig->clients[number];
    if (choice >= OFFERS_FROM) {
        offer_level(client, script_byte(script));
        return;
    }
    switch (choice % MOVES) {
    case WAIT: rig_wait(rig, script_byte(script)); break;
    case FORGE: forge(client, script); break;
    case HOLD:
        input = script_byte(script);
        if (input_is_valid(input)) client->held = input_unpack(input);
        break;
    case READY: session_set_ready(client->session, !session_is_ready(client->session)); break;
    case ASK: ask(client, &rig->clients[(number + 1) % RIG_CLIENTS], script); break;
    case WATCH: session_watch_next(client->session, choice & 128 ? -1 : 1); break;
    case QUIT: session_quit_race(client->session); break;
    case CUT: client->cut_off = !client->cut_off; break;
    case BREAK: rig_break(client); break;
    case RESTART: restart(client, script_byte(script)); break;
    case LEAVE: session_leave(client->session); break;
    default: act_as_host(rig, script_byte(script));
    }
}

void moves_play(Bytes script, Forgery *forge, bool headless) {
    Rig rig;
    uint8_t options = script_byte(&script);
    rig_open(&rig, options, headless);
    if (!(options & 128)) rig_wait(&rig, JOINING_FRAMES);
    for (int move = 0; move < MOVES_MAX && script.size > 0; move++) {
        int players = 0;
        make_move(&rig, &script, forge);
        hub_visit_rooms(rig.hub, check_room, &players);
        REQUIRE(players == hub_status(rig.hub).players);
    }
    rig_wait(&rig, 2);
    rig_close(&rig);
}
