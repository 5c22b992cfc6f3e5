/* The console's tables. Text from players comes last on its line, so that it cannot pose as another column.
 */
#pragma once

#include "server/services/overview.h"

void report_status(const Overview *overview, Buffer *out);
void report_rooms(const Overview *overview, Buffer *out);
void report_players(const Overview *overview, Buffer *out);
