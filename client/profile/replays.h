/* The replays in a profile: every race, and the player's best run on each level.
 * Their file names come from dates and hashes, never from what anyone typed. `profile` is its folder. */
#pragma once

#include "shared/os/file.h"
#include "shared/race/replay.h"

/* Each reads a replay and checks that it gives the results that it states. On failure `replay` is {0}. */
bool replay_read_verified(Replay *replay, Bytes bytes, Error *error);
bool replay_file_load(Replay *replay, const char *path, Error *error);
/* Reads one without that check, which is slow: for showing what it states. */
bool replay_file_skim(Replay *replay, const char *path);

/* Saves it among the races, and says where in `path`. */
bool profile_save_replay(const char *profile, const Replay *replay, Path *path, Error *error);

typedef struct {
    char **paths; /* The oldest first. */
    int count;
} ReplayList;

ReplayList profile_list_replays(const char *profile);
void replay_list_free(ReplayList *list);

/* Whether the player has ever finished a race. */
bool profile_has_finished(const char *profile);
/* The best run on this stage's level under its rules, as a replay of one racer. False if there is none. */
bool profile_load_best(const char *profile, const Stage *stage, Replay *best);
/* Its time alone, quickly. 0 if there is none. */
uint32_t profile_best_tick(const char *profile, const Stage *stage);
/* Keeps the run of `racer` if it finished sooner than the best so far. */
bool profile_offer_best(const char *profile, const Replay *replay, int racer, Error *error);
