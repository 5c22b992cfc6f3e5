/* One player's private copy of a race, and the step that moves it on by a tick.
 * Integers only, and no pointers: copying a World saves it, and equal inputs give equal Worlds everywhere. */
#pragma once

#include "shared/base/wire.h"
#include "shared/level/level.h"
#include "shared/world/input.h"
#include "shared/world/party_state.h"

/* The newest. Each level format has its own version of the rules, so new moves never reach an old level. */
enum { RULES_VERSION = LEVEL_FORMAT_VERSION };

static inline uint32_t rules_version_of(const Level *level) {
    return level->format;
}

/* Whether a player can dive, stomp and launch, or dash and wall jump. */
static inline bool rules_have_moves(const Level *level) {
    return rules_version_of(level) >= 2;
}

typedef enum { RULES_RACE, RULES_CLASSIC, RULES_PARTY, RULES_COUNT } Rules;
typedef enum { STATUS_RUNNING, STATUS_FINISHED, STATUS_DEAD, STATUS_COUNT } Status;
/* Climb has jump, fall and hit; run has idle, walk and jump. */
typedef enum { STATE_IDLE, STATE_WALK, STATE_JUMP, STATE_FALL, STATE_HIT, STATE_COUNT } State;
extern const char *const RULES_NAMES[], *const STATUS_NAMES[], *const STATE_NAMES[]; /* NULL-ended. */

enum { RESPAWN_TICKS = 60, COIN_SCORE = 10, CRUMBLES_AT_ONCE = 2 };

typedef enum {
    EVENT_BOUNCE = 1 << 0,  /* Climb: landed on a platform. */
    EVENT_PERFECT = 1 << 1, /* Precision earned some rush. */
    EVENT_CRUMBLE = 1 << 2,
    EVENT_SPRING = 1 << 3,
    EVENT_HIT = 1 << 4,
    EVENT_WRAP = 1 << 5,
    EVENT_JUMP = 1 << 6, /* Run: took off. */
    EVENT_LAND = 1 << 7, /* Run: a fall ended. */
    EVENT_CHECKPOINT = 1 << 8,
    EVENT_COIN = 1 << 9,
    EVENT_FINISH = 1 << 10,
    EVENT_DEATH = 1 << 11,
    EVENT_RESPAWN = 1 << 12,
    EVENT_DIVE = 1 << 13, /* Climb, from rules 2 on. */
    EVENT_STOMP = 1 << 14,
    EVENT_LAUNCH = 1 << 15,
    EVENT_DASH = 1 << 16, /* Run, from rules 2 on. */
    EVENT_WALL_JUMP = 1 << 17,
    EVENT_SURGE = 1 << 18,    /* Stepped onto a boost strip. */
    EVENT_ITEM_GOT = 1 << 24, /* This and the rest are party's. */
    EVENT_ITEM_USED = 1 << 25,
    EVENT_WARNED = 1 << 26,
    EVENT_FROZEN = 1 << 27,
    EVENT_BLOCKED = 1 << 28,
} Event;

/* The moves that the safe way through a level never needs. */
enum { EVENTS_OF_MOVES = EVENT_DIVE | EVENT_STOMP | EVENT_LAUNCH | EVENT_DASH | EVENT_WALL_JUMP };

typedef struct {
    uint16_t platform;
    uint32_t tick; /* When it began; 0 for none. */
} Crumble;

typedef struct {
    Fixed peak;
    Fixed best_landing;    /* The height of the highest platform landed on, or INT32_MIN. */
    int32_t last_platform; /* The last one landed on, or -1. */
    uint32_t immune_until; /* The last tick in which squirrels are ignored. */
    /* The latest first. A bounce lasts too long for a third to begin before the first is gone. */
    Crumble crumbles[CRUMBLES_AT_ONCE];
    uint8_t landings[OBJECTS_MAX / 2]; /* Four bits for each platform that crumbles. */
    bool diving;
    uint8_t streak; /* Perfect landings in a row, since the last launch. */
} ClimbState;

typedef struct {
    bool grounded, boosting;
    uint8_t boost_steps; /* Since take-off, while boosting. */
    int32_t checkpoint;  /* Its offset in the course's cells, or -1. */
    bool jump_held, dash_spent;
    uint8_t dash_steps, kick_steps; /* Left of a dash, and of the push away from a wall. */
    int8_t surge;                   /* Steps left of a boost strip's push; negative toward the left. */
} RunState;

typedef struct {
    Rules rules;
    uint32_t tick; /* The last one stepped. It stops when the World is over, so it is also the finish tick. */
    Status status;
    State state;
    Point at, velocity;
    bool facing_right;
    bool retry_held;
    uint32_t score, deaths, rush;
    uint32_t state_tick; /* When the state last changed, or the climber bounced. */
    uint32_t death_tick;
    Fixed furthest; /* The most level_progress() so far. */
    uint8_t coins_taken[OBJECTS_MAX / 8];
    union {
        ClimbState climb;
        RunState run;
    };
    PartyState party;
} World;

_Static_assert(sizeof(World) <= 2048, "a World must stay cheap to copy");

typedef struct {
    unsigned events; /* A set of Event. */
    bool doubled;    /* Rush ran the mode's step twice... */
    Point halfway;   /* ...and this is where the first left the player. */
} Step;

World world_start(const Level *level, Rules rules);
/* Does nothing to a World that is over. */
Step world_step(World *world, const Level *level, Input input);

/* Finished, or dead for good. */
static inline bool world_is_over(const World *world) {
    return world->status == STATUS_FINISHED ||
           (world->status == STATUS_DEAD && world->rules == RULES_CLASSIC);
}

static inline bool world_has_taken_coin(const World *world, int coin) {
    return world->coins_taken[coin / 8] >> (coin % 8) & 1;
}

/* Of the fields in which any disagreement soon shows. */
uint32_t world_hash(const World *world);
/* Every field. What is read is safe to step on `level`. */
void world_serialize(Wire *wire, World *world, const Level *level);
