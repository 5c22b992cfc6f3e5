/* A data folder: records.sqlite, and replays/ beside it. Several servers may share one.
 * Every call on a Database blocks, and one thread at a time may use it. */
#pragma once

#include "server/store/sql.h"
#include "shared/os/file.h"

enum { DATABASE_VERSION = 1 };

typedef struct {
    Sql sql;
    Path folder, replays;
} Database;

/* Makes whatever is missing. Stored records still open on a full or read-only disk. NULL on failure. */
Database *database_open(const char *folder, Error *error);
void database_close(Database *database); /* Accepts NULL. */

/* Makes `folder` a data folder of its own, with the records, the bans and the replays of all bests. */
bool database_back_up(Database *database, const char *folder, Error *error);
