/* Copies of a data folder, made while servers use it. */
#pragma once

#include "server/store/database.h"

/* Makes `folder` a data folder of its own, with the records, the bans and the replays of all bests. */
bool database_back_up(Database *database, const char *folder, Error *error);
