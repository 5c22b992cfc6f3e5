/* The original jumping game: one life, tower after tower, and a score that carries over. */
#pragma once

#include "client/play/solo_run.h"
#include "client/profile/high_scores.h"
#include "shared/base/rng.h"

typedef enum { ARCADE_READY, ARCADE_RUNNING, ARCADE_PAUSED, ARCADE_LEVEL_END, ARCADE_GAME_OVER } ArcadeState;

typedef struct {
    ArcadeState state;
    SoloRun run;
    Rng seeds;
    int level; /* From 1. */
    uint32_t carried_score;
    int high_score_row; /* Once the game is over; may be NOT_A_HIGH_SCORE. */
    Scene scene;        /* As of the last play_update(). */
} Arcade;

Arcade arcade_start(const Entrant *entrant, uint64_t seed);
void arcade_free(Arcade *arcade);

/* Starts or resumes play, or goes on to the next level. */
void arcade_press(Arcade *arcade);
void arcade_pause(Arcade *arcade);
/* Plays a frame, if it is running. True if that has ended the game. */
bool arcade_advance(Arcade *arcade, uint64_t frame_us, Steer *steer, void *context);
/* Ends the game, by death or by quitting, and enters the score. True if that has changed `table`. */
bool arcade_end(Arcade *arcade, HighScores *table);
uint32_t arcade_score(const Arcade *arcade);
