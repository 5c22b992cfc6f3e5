/* The five best scores of the arcade game, and their file. */
#pragma once

#include <stdint.h>

#include "shared/base/error.h"

enum { HIGH_SCORE_COUNT = 5, NOT_A_HIGH_SCORE = -1 };

typedef struct {
    uint32_t scores[HIGH_SCORE_COUNT]; /* Best first. */
} HighScores;

/* A missing file gives the starting table. So does an unreadable one, with false. */
bool high_scores_load(HighScores *table, const char *path, Error *error);
bool high_scores_save(const HighScores *table, const char *path, Error *error);
/* Puts `score` above the first entry that it beats. Returns its row, or NOT_A_HIGH_SCORE. */
int high_scores_add(HighScores *table, uint32_t score);
