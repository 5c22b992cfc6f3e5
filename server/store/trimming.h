/* Keeps the replays within their share of disk. Results are never removed. */
#pragma once

#include "server/store/races.h"

/* Removes replays until they fit `limit` bytes: the oldest first, those with a personal best last, and never
 * one with a record or one of the `spared` newest. Sets `used` to the bytes left. */
bool database_trim_replays(Database *database, int64_t limit, int spared, int64_t *used, Error *error);
/* If the disk has no room to save `size` bytes of replays, removes old ones, and returns how many. Another
 * program may be what fills the disk, so those with a personal best go only while the replays are over
 * `limit`. */
int database_make_room(Database *database, int64_t size, int64_t limit);
/* Removes the half-written files of a server that was killed. */
void database_sweep_replays(Database *database);
