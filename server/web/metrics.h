/* /metrics, in Prometheus's text format. It holds no text from players. */
#pragma once

#include "server/services/overview.h"

void metrics_write(const Overview *overview, Buffer *out);
