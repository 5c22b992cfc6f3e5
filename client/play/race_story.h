/* What there is to tell of a race beyond its times: how the places changed, and who earned an award. */
#pragma once

#include "shared/race/replay.h"

enum { STORY_MOMENTS = 16, AWARDS_MAX = 4 };

/* In the order in which they are handed out. */
typedef enum {
    AWARD_COMEBACK,      /* Places gained from their worst, after the first quarter. */
    AWARD_TROUBLEMAKER,  /* Rivals frozen. */
    AWARD_LIGHTNING_ROD, /* Times frozen. */
    AWARD_FRONT_RUNNER,  /* Whole seconds in the lead. */
    AWARD_COLLECTOR,     /* Coins. */
    AWARD_PERFECTIONIST, /* Perfect landings or jumps. */
    AWARD_STUNT_DOUBLE,  /* Deaths. */
    AWARD_KINDS
} AwardKind;

typedef struct {
    AwardKind kind;
    int racer;
    int count; /* Of what it is for. */
} Award;

/* {0} is no story. Racers are in the replay's order. */
typedef struct {
    int racer_count;
    Entrant entrants[RACERS_MAX];
    uint32_t ticks; /* Up to the winner's finish. */
    /* At even steps through those ticks; the last is the final place. */
    uint8_t places[RACERS_MAX][STORY_MOMENTS];
    /* Each goes to one who did more of it than anyone else, and nobody gets two. */
    Award awards[AWARDS_MAX];
    int award_count;
} RaceStory;

/* Simulates `replay`, which has been verified. A race of one has no story. */
void race_story_tell(RaceStory *story, const Replay *replay);
