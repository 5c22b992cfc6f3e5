/* The whole game as the server sees it: players, rooms and races. Time and messages in, messages out; it
 * opens no socket or file and reads no clock. One thread only. */
#pragma once

#include "protocol/joining.h"
#include "protocol/link/link.h"
#include "protocol/lobby.h"
#include "protocol/status.h"
#include "shared/language/language.h"
#include "shared/race/replay.h"

enum { PASSWORD_SIZE = 256, GRACE_SECONDS_MAX = 20 };

typedef struct {
    char name[NAME_SIZE];
    char password[PASSWORD_SIZE]; /* Empty for none. */
    bool require_encryption, uploads;
    int max_players, room_size, min_players;
    int max_per_address; /* 0 for no limit. */
    int grace_seconds; /* From 1 to GRACE_SECONDS_MAX, so that no World can pass the end of a race unseen. */
    int ready_wait_seconds;
    RoomSettings room; /* What a new room starts with. */
} HubSettings;

/* A list of these ends with {0}. `text` is NULL for a number; it may be a player's, cleaned but not escaped.
 */
typedef struct {
    const char *name;
    const char *text;
    int64_t number;
} HubField;

/* What the hub needs from outside. Any may be NULL. All arguments are borrowed for the call, and none of
 * these may call the hub before it returns. */
typedef struct {
    void *context;
    /* `event` is a stable name such as "player_joined". */
    void (*log)(void *context, const char *event, const HubField fields[]);
    bool (*is_banned)(void *context, const PlayerKey *key, Ip ip);
    /* `file` is the encoded `replay`. Answer with hub_race_saved(). */
    void (*save_race)(void *context, uint64_t ticket, const Replay *replay, Bytes file, bool private_room);
    /* Answer with hub_records_found(). */
    void (*find_records)(void *context, uint64_t ticket, const Board *board, const PlayerKey *asker);
    /* The best race of `owner`, or with NULL the record. Answer with hub_ghost_found(). */
    void (*find_ghost)(void *context, uint64_t ticket, const Board *board, const PlayerKey *owner);
    /* Answer with hub_upload_checked(), and what upload_unpack() gives. Without this, the hub does that
     * itself, in its tick. */
    void (*check_upload)(void *context, uint64_t ticket, Bytes packed);
} HubServices;

typedef struct Hub Hub;

/* Copies both. `seed` decides the random levels. */
Hub *hub_create(const HubSettings *settings, const HubServices *services, uint64_t seed);
void hub_destroy(Hub *hub); /* Accepts NULL. */
/* For joins and rooms from now on, and for rooms whose host has changed nothing. */
void hub_configure(Hub *hub, const HubSettings *settings);
/* For players to pass on, and for those whose game is too old. */
void hub_set_browser_link(Hub *hub, const BrowserLink *link);
/* The hand-made levels, known by origin.name; their rules are ignored. Takes its own references to the first
 * CATALOG_MAX, and forgets earlier ones. */
void hub_set_levels(Hub *hub, Stage *const levels[], int count);

/* Answers to the services. Whoever asked may be gone by now, which is fine. */
void hub_race_saved(Hub *hub, uint64_t ticket, bool durable);
void hub_records_found(Hub *hub, uint64_t ticket, const Records *records);
/* `file` is the encoded replay_extract(), or empty if there is none. */
void hub_ghost_found(Hub *hub, uint64_t ticket, Bytes file);
/* Takes over the reference to `stage`. If that is NULL, `failure` says why. */
void hub_upload_checked(Hub *hub, uint64_t ticket, Stage *stage, const Error *failure);

/* --- For whoever runs the server. --- */

typedef struct {
    const char *name; /* NULL for a private room: its code is for its members alone. */
    int number;       /* Names a room, private or not, in logs. */
    Phase phase;
    RoomSettings settings;
    const Stage *stage; /* Of the running or last race, or NULL. */
    int32_t clock;      /* Ticks since GO. */
    int players, capacity;
} HubRoom;

typedef struct {
    uint64_t id;
    const Entrant *entrant;
    Endpoint from;
    int room_number;
    bool racing;
} HubPlayer;

typedef struct {
    uint64_t id;
    int room_number;
    const Stage *stage;
    const Entrant *sender;
    Ip from;
} HubUpload;

#define REMOVED_TITLE "(removed)"

typedef struct {
    uint64_t joins, refusals, races_started, races_finished;
    uint64_t world_steps, corrections;
    uint64_t bad_messages;
    int racers; /* Network players whose World is running now. */
} HubCounters;

ServerStatus hub_status(const Hub *hub);
HubCounters hub_counters(const Hub *hub);
/* What a visit is given is borrowed, and it may not change the hub. */
void hub_visit_rooms(const Hub *hub, void (*visit)(void *context, const HubRoom *room), void *context);
void hub_visit_players(const Hub *hub, void (*visit)(void *context, const HubPlayer *player), void *context);
void hub_visit_uploads(const Hub *hub, void (*visit)(void *context, const HubUpload *upload), void *context);

/* Takes it off offer, and refuses the same level from now on. False if there is no such upload. */
bool hub_remove_upload(Hub *hub, uint64_t id);
/* A notice to everyone. */
void hub_say(Hub *hub, const char *text);
/* `reason` is REASON_KICKED or REASON_BANNED; `text` may be NULL. False if there is no such player. */
bool hub_kick(Hub *hub, uint64_t id, Reason reason, const char *text);
/* Lets running races end, but admits no new player and starts no new race. */
void hub_drain(Hub *hub);
bool hub_has_running_race(const Hub *hub);
/* Judges every running race as it stands, asks to save it, and tells everyone that the server stops. */
void hub_stop(Hub *hub);

/* --- For the network. --- */

typedef struct {
    uint64_t ms; /* On a clock that never steps. */
    int64_t unix_time;
} HubTime;

/* How many players one address may have; 0 for any number. */
int hub_address_limit(const Hub *hub);
/* A HandshakeGate. */
bool hub_allows_handshake(void *hub, Ip peer);
/* Call before handing over what has arrived. */
void hub_set_time(Hub *hub, HubTime now);
/* Takes all that has happened on `transport`, which outlives the hub or its hub_stop(). */
void hub_receive(Hub *hub, Transport *transport);
/* Sixty times a second, except that an idle hub needs none. */
void hub_tick(Hub *hub);
/* How many of the next ticks may be put off until the one after them, since no race has its turn. */
int hub_quiet_ticks(const Hub *hub);
bool hub_is_idle(const Hub *hub);
