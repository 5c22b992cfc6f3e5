/* The status page: live rooms, leaderboards and the latest races.
 * `beside_game` says that the browser game is one folder up, to be linked to. */
#pragma once

#include "server/services/overview.h"

/* The part that comes from the database, so it blocks. NULL is a database that cannot be read. */
void page_write_records(Database *database, bool beside_game, Buffer *out);
/* `records` is that part. */
void page_write(const Overview *overview, const char *records, bool beside_game, Buffer *out);
