/* A data folder: records.sqlite, and replays/ beside it. Several servers may share one.
 * Every call on a Database blocks, and one thread at a time may use it. */
#pragma once

#include "server/store/sql.h"
#include "shared/os/file.h"

/* Release 1 refuses a higher version, so this stays, and migrations are counted apart. */
enum { DATABASE_VERSION = 1, DATABASE_PATIENCE_MS = 10 * 1000 };
#define DATABASE_NAME "records.sqlite"

/* Beside the database, and copied into its backups. */
#define SERVER_KEY_FILE "server.key"

typedef struct {
    Sql sql;
    Path folder, file, replays;
    uint64_t inode; /* With `token`, tells this database from one put in its place. 0 if unknown. */
    int64_t token;
    Error unmigrated; /* Empty, or why it is used as an older release left it. */
} Database;

/* Makes whatever is missing, migrates, and connects. Stored records still open on a full or read-only disk.
 * NULL on failure. */
Database *database_open(const char *folder, Error *error);
/* Touches nothing yet. It will connect to whichever database the folder holds at the time. */
Database *database_at(const char *folder);
void database_close(Database *database); /* Accepts NULL. */

/* A server is connected only for the length of a job. Between jobs the file is whole by itself, and no cached
 * page can be written into another file that a host copies over it.
 * Fails if the database has been removed, emptied, damaged or replaced, and sets `sql.damaged`. Statements
 * wait `patience_ms` for a lock. */
bool database_connect(Database *database, int patience_ms, Error *error);
void database_disconnect(Database *database);
/* Does what database_open() does, to whatever is in the folder now. */
bool database_adopt(Database *database, Error *error);

/* Reads the pages that the next save will need. */
bool database_check(Database *database, Error *error);
