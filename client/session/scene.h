/* Everything that one frame of a race shows, whether it is raced online or alone, watched, or replayed.
 * It borrows from whatever made it, until that next changes. */
#pragma once

#include "protocol/racing.h"
#include "shared/race/entrant.h"
#include "shared/race/stage.h"
#include "shared/race/trail.h"
#include "shared/world/mail.h"

enum { SCENE_RACERS_MAX = RACERS_MAX + 2 }; /* With two ghosts. */

/* In units, y upward: a climber's centre, or a runner's lower-left corner. */
typedef struct {
    float x, y;
} Spot;

typedef struct {
    const Entrant *entrant;
    bool is_you, is_ghost;
    Spot at;
    Pose pose;
    bool facing_right, rushing;
    Aura aura;
    float haze;           /* From 0 to 1 as they leave sight, or are lost in a crowd: `at` is then rough. */
    int seat;             /* As the mail knows them. */
    float progress;       /* From 0 at the start to 1 at the finish. */
    uint32_t finish_tick; /* Or 0. */
    const Trail *trail;
    uint8_t emote; /* The Phrase that they have just sent, or 0. */

    /* Set by scene_rank(). */
    int place;   /* From 1; 0 for a ghost, or for one who is gone. */
    int32_t gap; /* By how many ticks they lead the focus; negative if they trail. */
} SceneRacer;

typedef struct {
    const Entrant *entrant;
    uint32_t tick; /* 0 while they have none. */
} BestRun;

/* How a time attack stands. */
typedef struct {
    double ticks_left;
    int count, own;           /* `own` is the player's row, or -1. */
    BestRun runs[RACERS_MAX]; /* Best first. */
} AttackBoard;

typedef struct {
    const Stage *stage;
    int focus;          /* The racer whom the camera follows. */
    const World *world; /* Theirs: its coins and platforms are the ones to draw. */
    double tick;      /* The moment drawn, between that World's last two ticks: for movers and animations. */
    float peak;       /* Climb: that World's peak at that moment, in units. */
    unsigned events;  /* What happened to the focus since the last scene: a set of Event. */
    double clock;     /* Ticks since GO, negative in the countdown. It goes on when the focus has finished. */
    const Mail *mail; /* NULL outside party rules. */
    int race, races;  /* "Race 2 of 4", or both 0. */
    const AttackBoard *attack; /* NULL outside a time attack. */
    int racer_count;
    SceneRacer racers[SCENE_RACERS_MAX];

    /* Set by scene_rank(). */
    bool window_open;  /* Someone has finished. */
    uint32_t end_tick; /* When the finishing window closes, or else the time limit. */
} Scene;

/* Works out places, gaps and the end, once all racers and ghosts are in. */
void scene_rank(Scene *scene);

Spot spot_of(Point at);
/* The spot `share` of the way from `from` to `to`; on a tower, through the side if that is the shorter way.
 */
Spot spot_between(const Level *level, Spot from, Spot to, float share);
