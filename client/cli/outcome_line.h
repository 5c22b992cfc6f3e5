/* A racer's result as one line, for people or for scripts. */
#pragma once

#include <jansson.h>

#include "shared/race/standings.h"

/* An object that the caller owns. */
json_t *outcome_json(const char *name, const Outcome *outcome);
/* Without a line end, so that the caller can add to it. */
void outcome_write(const char *name, const Outcome *outcome, Buffer *out);
