/* The hub's data, for the files of this folder alone. */
#pragma once

#include "protocol/message.h"
#include "protocol/transfer.h"
#include "server/hub/allowance.h"
#include "server/hub/hub.h"
#include "server/hub/race.h"
#include "shared/base/rng.h"

enum {
    REMOVED_KEYS_MAX = 16,
    TARDY_ADDRESSES_MAX = 16,
    ROOM_UPLOADS_MAX = 8,
    BARRED_LEVELS_MAX = 256,
    REJOIN_MS_MAX = 30000, /* This long after being dropped, a client has given up. */
};

typedef struct Room Room;
typedef struct ChatLog ChatLog;
typedef struct LevelDelivery LevelDelivery;
typedef struct Upload Upload;
typedef struct Attack Attack;

typedef struct {
    PlayerKey owner;
    uint64_t kept_until_ms; /* For an owner who is not in the room. */
} Crown;

/* A link as the hub knows it. */
struct Player {
    Link *link;
    Protocol protocol; /* The oldest, until its hello. It is sent only what this has. */
    Language language;
    Room *room; /* NULL until it has joined. */
    Seat *seat; /* In its room's running race, or NULL. */
    uint64_t heard_at_ms;
    uint32_t messages_this_second;
    bool echo_due, has_pulsed;
    bool ready, away;
    Pulse pulse; /* The latest. */
    uint64_t pulsed_at_ms;
    Outbox outbox;
    uint32_t next_page; /* Of mail, while it is catching up. */

    uint64_t id;
    Endpoint from;
    uint64_t connected_at_ms;
    Challenge challenge; /* Its version is 0 before the hello. */
    uint64_t instance;
    Entrant entrant; /* With a name that is unique in its room. */
    Digest name_key;
    char chosen_name[NAME_SIZE]; /* The one that it asked for. */
    LevelDelivery *delivery;     /* NULL until it sends a level. */
    uint32_t last_request;
    Buffer waiting_requests;    /* Those for which a tick had no time, oldest first. */
    uint32_t chat_lines_before; /* How many its room had had when it came. */
    Allowance requests, chat, renames, warnings;
    Wish wish;
};

struct Room {
    int number;
    Phase phase;
    uint16_t race_number;
    bool snapshot_due, view_changed;
    int member_count;
    Player *members[RACERS_MAX]; /* In order of arrival. */
    Race *race;                  /* From loading until the results. */
    uint64_t go_tick;            /* On the hub's clock. */
    uint64_t loading_tick;       /* When loading began; in ticks, which a stall does not use up. */
    uint64_t kept_until_ms;      /* Even if empty, for a member who was cut off. */
    Ip kept_for;                 /* That member's household. */
    uint64_t occupied_at_ms;     /* When it last had a member. */
    uint64_t player_raced_ms;    /* When a World other than a house bot's was last running. */
    uint64_t start_at_ms;        /* In the lobby; 0 while no start is in sight. */
    uint64_t deadline_ms;        /* When those who are not ready will be left out; 0 while nobody is ready. */
    uint64_t last_deadline_ms;   /* A host who is choosing puts the deadline off, but not past this. */
    uint64_t view_sent_ms;

    char name[NAME_SIZE];
    Digest name_key;
    bool is_private, customised;
    int capacity;
    RoomSettings settings;
    uint64_t bot_seed; /* The house bots' keys come from it. */
    PlayerKey removed[REMOVED_KEYS_MAX];
    int removed_count;
    Ip tardy[TARDY_ADDRESSES_MAX]; /* Households that have let a race wait in vain for them to load. */
    int tardy_count;
    ChatLog *chat; /* NULL until it is needed. */

    Upload *uploads;                          /* The oldest first. */
    Document *catalogs[PROTOCOL_VERSION + 1]; /* In place of the hub's, while it has uploads. */
    int upload_count;
    bool level_withdrawn; /* `level` was an upload, which is no longer on offer. */

    Crown crown;
    bool held, starts_now;
    uint32_t held_ticks; /* Since the last results. */
    Allowance holds, aborts;
    int playlist_turn;
    bool has_ballot;
    LevelOrigin ballot[BALLOT_SIZE];
    Stage *level, *last_level; /* Under plain rules: of the latest race, and of the last with results. */
    bool repeating;            /* The latest race is on the level of the one before. */
    int teams;                 /* How many the members are dealt into. */
    Tally *tally;              /* NULL until the first results. */
    Attack *attack;            /* While `race` is a time attack. */

    Stage *stage;             /* Of the running or last race. */
    Document *lineup;         /* Of the running race. */
    Document *replay;         /* Of the last race. */
    Protocol replay_protocol; /* The oldest whose clients can read it. */
    Results *results;         /* Of the last race. */
    bool cup_goes_on;         /* The next race belongs to the cup in `results`. */
    uint64_t save_ticket;
    int owed_count;
    PlayerKey owed[RACERS_MAX]; /* Who is sent `results` and `replay` on coming back. */
};

/* How many more of each costly thing this tick has time for. The rest wait for a later one. */
typedef struct {
    int joins, requests, race_starts, hurried_steps;
} TickBudget;

struct Hub {
    HubSettings settings;
    HubServices services;
    BrowserLink browser_link;
    HubTime now;
    uint64_t tick;
    TickBudget spare;
    HubCounters counters;
    Rng rng;
    bool draining;
    bool reconfigured; /* Since the last tick. */

    Player **players; /* Joined or not. */
    int player_count, joined_count;
    int request_turn; /* The last player whose waiting request was served. */
    Room **rooms;
    int room_count;
    uint64_t last_id; /* For players and tickets. */
    int last_room_number;
    uint16_t last_race_number;
    uint32_t last_chat_id;

    Stage *levels[CATALOG_MAX];
    int level_count;
    Document *catalogs[PROTOCOL_VERSION + 1]; /* By protocol. */
    uint64_t last_upload_id;
    int checks_waiting;
    Digest barred[BARRED_LEVELS_MAX]; /* A ring of the uploads that were removed. */
    int barred_count;
    AddressAllowances uploads;
    Allowance handshakes;
    AddressAllowances address_handshakes;
    AddressAllowances joins;
    AddressAllowances guesses; /* At passwords and room codes. */
    Buffer packet;             /* Where messages are encoded. */
};

/* LOG(hub, "event", TEXT("name", text), NUMBER("name", number), ...) */
#define LOG(hub, event, ...)                                                                                 \
    ((hub)->services.log                                                                                     \
         ? (hub)->services.log((hub)->services.context, event, (HubField[]){__VA_ARGS__, {0}})               \
         : (void)0)
#define TEXT(name, value) ((HubField){name, value, 0})
#define NUMBER(name, value) ((HubField){name, NULL, (int64_t)(value)})
