/* What the results of a race say in words. */
#pragma once

#include "protocol/results.h"

/* Each takes `own`, the reader's result, or NULL for one who only watched. */
bool verdict_is_win(const Result *own);
void verdict_write_headline(char *out, size_t size, const Result *own);
/* "You came 2nd". */
void verdict_write_place(char *out, size_t size, uint32_t place);
/* How it was won. True for a photo finish. */
bool verdict_write_margin(char *out, size_t size, const Results *results, const Result *own);
/* The person who beat `record_tick`, whatever their place, or NULL. Bots set no records. */
const Result *verdict_record_setter(const Results *results, uint32_t record_tick);
