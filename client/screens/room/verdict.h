/* What the results of a race say in words. */
#pragma once

#include "protocol/results.h"

/* How it was won, as told to the owner of `own`, which may be NULL. True for a photo finish. */
bool verdict_write_margin(char *out, size_t size, const Results *results, const Result *own);
/* The person who beat `record_tick`, whatever their place, or NULL. Bots set no records. */
const Result *verdict_record_setter(const Results *results, uint32_t record_tick);
