/* Writes races: their replay files, results and personal bests. */
#pragma once

#include "server/store/database.h"
#include "server/store/race_record.h"

/* Made of the race's time, mode and checksum, never of what players typed. */
ReplayName replay_name_of(const RaceRecord *record);
bool replay_name_is_valid(const char *name);

/* Saves all of them or none. True means that they would survive a power cut. */
bool database_save_races(Database *database, RaceRecord *const records[], int count, Error *error);
/* Takes `title` off the leaderboards that have it, and counts them; with `level`, only off that level's. */
bool database_remove_title(Database *database, const char *title, const Digest *level, int *count,
                           Error *error);
