/* Writes races: their replay files, results and personal bests. Keeps the replays within their share of disk.
 */
#pragma once

#include "server/store/database.h"
#include "server/store/race_record.h"

/* Made of the race's time, mode and checksum, never of what players typed. */
ReplayName replay_name_of(const RaceRecord *record);
bool replay_name_is_valid(const char *name);

/* Saves all of them or none. True means that they would survive a power cut. */
bool database_save_races(Database *database, RaceRecord *const records[], int count, Error *error);

/* Removes replays until they fit `limit` bytes: the oldest first, those with a personal best last, and never
 * one with a record or one of the `spared` newest. Sets `used` to the bytes left. */
bool database_trim_replays(Database *database, int64_t limit, int spared, int64_t *used, Error *error);
/* Removes the half-written files of a server that was killed. */
void database_sweep_replays(Database *database);
