/* /status.json. It shows no key or address, and of private rooms only how many there are. */
#pragma once

#include "server/services/overview.h"

void status_json_write(const Overview *overview, Buffer *out);
