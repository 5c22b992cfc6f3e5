/* One client's conversation with a server: joining and rejoining, the room, its own predicted World and its
 * rivals. Opens no socket and reads no clock. Times are microseconds on a clock that never steps.
 *
 * Each frame: sessions_receive(), session_advance(), transport_flush(), then session_scene(). */
#pragma once

#include "client/session/scene.h"
#include "protocol/identity.h"
#include "protocol/link/link.h"
#include "protocol/lobby.h"
#include "protocol/message.h"
#include "protocol/results.h"
#include "shared/race/replay.h"

typedef struct Session Session;

/* All of it is copied. */
typedef struct {
    Identity identity;
    const char *name;
    uint8_t character;
    bool bot;
    bool headless;            /* It will never ask for a scene, so it need not follow its rivals. */
    const char *room;         /* A name or a code; NULL or empty for the default room. */
    const char *password;     /* May be NULL. */
    const char *address;      /* As the player typed it, for messages. */
    const Digest *server_key; /* The fingerprint that the server must have, or NULL for any or none. */
    Protocol newest_protocol; /* 0 for this build's. */
} SessionOptions;

/* A session has up to this many links at once: the one in use, and attempts at another. */
enum { SESSION_LINKS = 5 };

/* Borrows `transport`, which several sessions may share. The caller owns the result. */
Session *session_create(const SessionOptions *options, Transport *transport, uint64_t now_us);
/* Leaves first. Accepts NULL. */
void session_destroy(Session *session);
/* Hands all that has happened on `transport` to the sessions that use it. */
void sessions_receive(Transport *transport, uint64_t now_us);

typedef enum {
    SESSION_JOINING,
    SESSION_JOINED,
    SESSION_REJOINING, /* The server has gone quiet. The race goes on meanwhile. */
    SESSION_NO_ANSWER, /* This and the rest are final. */
    SESSION_REFUSED,   /* Or sent away later: see session_reason(). */
    SESSION_LOST,
    SESSION_LEFT,
    SESSION_DISTRUSTED, /* It has another key than `server_key`, or none. It was told nothing. */
} SessionState;

SessionState session_state(const Session *session);
bool session_is_over(const Session *session);
/* Once it is over: why, as a code (REASON_PASSWORD: ask for one) and as a line for the player. */
Reason session_reason(const Session *session);
const char *session_problem(const Session *session);
/* The fingerprint that the server has proved, also when distrusted; NULL in the clear. */
const Digest *session_server_key(const Session *session);
/* What it speaks with its server, and so what it may ask for. */
Protocol session_protocol(const Session *session);
const char *session_server_name(const Session *session);
const BrowserLink *session_browser_link(const Session *session);

/* Gives the input for the tick after `world`. */
typedef Input Steer(void *context, const Stage *stage, const World *world);
/* Runs timers, steps the player's World once for each tick that is due, and sends what is due. */
void session_advance(Session *session, uint64_t now_us, Steer *steer, void *context);
/* Says goodbye, which gives up the seat in a running race. */
void session_leave(Session *session);

/* --- What the server has told. Pointers are borrowed until the session next receives or advances. --- */

typedef enum {
    NEWS_ROOM = 1 << 0,
    NEWS_LINEUP = 1 << 1, /* A new race, and its level. */
    NEWS_GO = 1 << 2,
    NEWS_RESULTS = 1 << 3, /* Once for each race. */
    NEWS_SAVED = 1 << 4,   /* The results' SaveState is final. */
    NEWS_REPLAY = 1 << 5,
    NEWS_CHAT = 1 << 6,
    NEWS_ROOM_LIST = 1 << 7,
    NEWS_RECORDS = 1 << 8,
    NEWS_RECORD_GHOST = 1 << 9,
    NEWS_OWN_GHOST = 1 << 10,
    NEWS_CORRECTION = 1 << 11,
    NEWS_TALLY = 1 << 12,
    NEWS_UPLOAD = 1 << 13, /* It was accepted or refused. */
} News;

/* The set of News since the last call. */
unsigned session_take_news(Session *session);

/* Each is NULL until there is one. */
const RoomView *session_room(const Session *session);
const Member *session_self(const Session *session);     /* With the name that the server gave. */
const Lineup *session_lineup(const Session *session);   /* Of the running or last race. */
const Results *session_results(const Session *session); /* Of the last race that ended. */
const Result *session_own_result(const Session *session);
const Tally *session_tally(const Session *session); /* Never from a server of protocol 1. */
const Catalog *session_catalog(const Session *session);
const RoomList *session_room_list(const Session *session);
const Records *session_records(const Session *session);
/* Replay files, untrusted and empty until there is one: the last race, and the answers to the ghost requests.
 */
Bytes session_replay(const Session *session);
Bytes session_record_ghost(const Session *session);
Bytes session_own_ghost(const Session *session);

/* The last lines of chat and notices; 0 is the newest. NULL past the oldest. */
const ChatLine *session_chat(const Session *session, int age);
/* How many there have been. */
unsigned session_chat_count(const Session *session);
/* Names the room's running or last race, as lineups and results do; 0 until it is known. */
uint16_t session_race_number(const Session *session);
/* The room's phase as this client can show it: countdown and racing only with the level and the clock at
 * hand. */
Phase session_phase(const Session *session);
/* Until the race starts without those who are not ready; negative if no such wait is running. */
double session_seconds_to_start(const Session *session);

/* --- What the player does. --- */

/* For the next race. It lapses when a race begins. */
void session_set_ready(Session *session, bool ready);
bool session_is_ready(const Session *session);
/* Chat, rooms, settings, records and ghosts. One that an outage swallows is sent again. */
void session_request(Session *session, const Request *request);
/* Gives up the running race, and stays to watch. */
void session_quit_race(Session *session);

/* --- The race. --- */

/* The player's own World in the running or last race, or NULL if they have no seat. */
const World *session_world(const Session *session);
/* Whether they have a seat, and have not finished, died for good or quit. */
bool session_is_racing(const Session *session);
/* While not racing: watch the next (+1) or previous (-1) racer. Those without a seat start on the first. */
void session_watch_next(Session *session, int direction);
/* The frame at the last session_advance(); false if there is no race to show. Then call scene_rank(). */
bool session_scene(Session *session, Scene *scene);

typedef struct {
    float ping_ms, jitter_ms;
    float loss; /* The share of snapshots that never came, from 0 to 1. */
    float rival_delay_ms;
    float bytes_in_per_second, bytes_out_per_second; /* UDP payload. */
    float silence_ms;                                /* Since the server was last heard. */
    uint32_t corrections;                            /* In this race. */
    uint64_t rival_frames,
        rival_frames_starved; /* Rivals drawn, and those drawn with no newer position known. */
} NetworkReport;

NetworkReport session_network(const Session *session);
