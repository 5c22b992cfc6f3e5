/* The status page: live rooms, leaderboards and the latest races. */
#pragma once

#include "server/services/overview.h"

/* The part that comes from the database, so it blocks. NULL is a database that cannot be read. */
void page_write_records(Database *database, Buffer *out);
/* `records` is that part. */
void page_write(const Overview *overview, const char *records, Buffer *out);
