/* The status page: live rooms, leaderboards and the latest races. It reads the database, so it blocks. */
#pragma once

#include "server/services/overview.h"

void page_write(const Overview *overview, Database *database, Buffer *out);
