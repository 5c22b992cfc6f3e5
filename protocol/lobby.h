/* Rooms, and what players ask for and say between races. */
#pragma once

#include "protocol/evening.h"
#include "protocol/phrases.h"
#include "protocol/racing.h"
#include "protocol/records.h"
#include "shared/pilot/pilot.h"

enum { CUP_RACES_MAX = 16, ROOM_LIST_MAX = 100, CATALOG_MAX = 200, ROOM_CODE_LENGTH = 7 };
#define DEFAULT_ROOM "main"

/* What a room's host picks. */
typedef struct {
    LevelOrigin
        level; /* The seed counts for SOURCE_SEED; for SOURCE_FILE, the name is one from the Catalog. */
    Rules rules;
    int bots;
    Skill bot_skill;
    int cup_races; /* 0 for single races. On generated levels a cup's races alternate between the modes. */
    Programme programme;
} RoomSettings;

bool room_settings_equal(const RoomSettings *a, const RoomSettings *b);

typedef struct {
    Entrant entrant;
    bool host, ready;
    bool away;  /* Let a race start without them, so the next does not wait for them. */
    bool house; /* A bot that the server runs. */
    Wish wish;
    uint32_t best_tick; /* In the running time attack, or 0. */
} Member;

typedef struct {
    char name[NAME_SIZE]; /* What others type to join: of a private room, its code. */
    bool is_private;
    uint16_t race_number;
    Phase phase;
    int capacity, min_players;
    bool starting;         /* Someone is ready, and the race will start without those who are not... */
    uint32_t starts_in_ms; /* ...this long after the document was made. */
    RoomSettings settings;
    int member_count;
    Member members[RACERS_MAX];
    Agenda agenda;
} RoomView;

/* NULL if the holder of `key` is not there. */
const Member *room_view_find(const RoomView *room, const PlayerKey *key);
/* Whether a name has the shape of a private room's code, such as 7KQ-M4X. */
bool room_name_is_code(const char *name);

typedef struct {
    char name[NAME_SIZE];
    int players, capacity;
    Phase phase;
    Mode mode;
} RoomSummary;

/* The listed rooms. */
typedef struct {
    int count;
    RoomSummary rooms[ROOM_LIST_MAX];
} RoomList;

typedef struct {
    char name[NAME_SIZE];
    Mode mode;
    Digest hash;
    bool uploaded; /* By a host of this room. Protocol 1 cannot tell. */
    uint32_t rules_version;
} CatalogEntry;

/* The room's uploads, then the server's hand-made levels. */
typedef struct {
    int count;
    CatalogEntry levels[CATALOG_MAX];
    bool takes_uploads;
} Catalog;

/* The numbers are on the wire. Each names the fields that it uses. */
typedef enum {
    REQUEST_SAY = 0,          /* text. */
    REQUEST_ENTER_ROOM = 1,   /* text: a code, or a name, which opens a listed room if there is none. */
    REQUEST_OPEN_PRIVATE = 2, /* Nothing. */
    REQUEST_LIST_ROOMS = 3,   /* Nothing. */
    REQUEST_SETTINGS = 4,     /* settings. The host only. */
    REQUEST_REMOVE = 5,       /* key. The host only. */
    REQUEST_QUIT_RACE = 6,    /* race_number. */
    REQUEST_RECORDS = 7,      /* board. */
    REQUEST_RECORD_GHOST = 8, /* board. */
    REQUEST_OWN_GHOST = 9,    /* board. */
    /* The rest came with protocol 2. */
    REQUEST_HOLD = 10,        /* value: whether to. The host only, as are the next four. */
    REQUEST_START = 11,       /* race_number: the room's, before the start. */
    REQUEST_ABORT = 12,       /* race_number. */
    REQUEST_CROWN = 13,       /* key. */
    REQUEST_CLEAR_TALLY = 14, /* Nothing. */
    REQUEST_AGAIN = 15,       /* value: whether to race the last level again. */
    REQUEST_VOTE = 16,        /* value: from 1, or 0 to abstain. */
    REQUEST_TEAM = 17,        /* key, and value: the team. Only the host may move another. */
    REQUEST_RENAME = 18,      /* text, and value: the character. */
    REQUEST_PHRASE = 19,      /* value: a Phrase. */
    REQUEST_RUN = 20,         /* race_number, piece. */
    REQUEST_LANGUAGE = 21,    /* text: as in a Join. */
    REQUEST_LEVEL = 22,       /* text: a name from the Catalog. */
    REQUEST_KINDS,
} RequestKind;

typedef struct {
    uint8_t kind;
    uint8_t value;
    union {
        char text[CHAT_SIZE];
        RunPiece piece;
    };
    RoomSettings settings;
    PlayerKey key;
    uint16_t race_number;
    Board board;
    uint32_t number; /* From 1 in each run of a client, so that a repeat is known. The session sets it. */
} Request;

typedef struct {
    char name[NAME_SIZE]; /* Empty for a notice from the server. */
    char text[CHAT_SIZE];
    uint32_t id;       /* Tells a line that is sent again after an outage; 0 for one that never is. */
    PlayerKey speaker; /* Protocol 1 has neither this nor the next. */
    uint8_t phrase;    /* The Phrase that `text` spells out, if any. */
} ChatLine;

/* Each takes its own struct. */
WireFields room_view_serialize, room_list_serialize, catalog_serialize, request_serialize,
    chat_line_serialize;
