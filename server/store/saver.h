/* The races that wait for the disk, oldest first, and the job that writes a batch of them. A race leaves only
 * once it is durable, or is given up. All but saver_write() run on the loop. */
#pragma once

#include "server/store/store.h"

typedef struct Saver Saver;

/* Borrows both, and keeps the counters of races and replays. */
Saver *saver_create(const StoreEvents *events, StoreCounters *counters);
/* Gives up the races that still wait. */
void saver_destroy(Saver *saver);

/* Takes over `record`. False, with the record destroyed, if too many wait already. */
bool saver_add(Saver *saver, RaceRecord *record, uint64_t ticket);
/* Reports a race that saver_add() refused. */
void saver_report_refused(Saver *saver, uint64_t ticket);
bool saver_has_work(const Saver *saver);

/* One batch, in three steps. `replay_limit` is in bytes. */
void saver_begin(Saver *saver, int64_t replay_limit);
StoreWork saver_write;
void saver_end(Saver *saver, const Error *failure);
