/* The database as the loop sees it: jobs run on the thread pool, one at a time and in the order given, so a
 * read sees every race saved before it. Races that wait together are saved in one transaction. */
#pragma once

#include <uv.h>

#include "server/store/races.h"

typedef struct Store Store;

/* Runs on the thread pool. */
typedef bool StoreWork(Database *database, void *job, Error *error);
/* Runs on the loop afterwards, exactly once; `failure` is NULL on success. */
typedef void StoreDone(void *job, const Error *failure);

typedef struct {
    uint64_t races_saved, races_lost;
    int64_t replay_bytes;
    int waiting;  /* Jobs, and batches of races. */
    bool failing; /* The latest save failed. */
} StoreCounters;

typedef struct {
    void *context;
    /* Exactly once for each store_save(); `failure` is NULL once the race is durable. */
    void (*on_saved)(void *context, uint64_t ticket, const char *replay_name, const Error *failure);
    /* Replays cannot be brought within their limit. Not repeated until they have been. */
    void (*on_overfull)(void *context, const Error *cause);
} StoreEvents;

/* Takes over `database`. */
Store *store_create(uv_loop_t *loop, Database *database, StoreEvents events);
/* Only once the loop has run out of its jobs. */
void store_destroy(Store *store);

/* In bytes; 0 for no limit. It applies from the next save. */
void store_limit_replays(Store *store, int64_t limit);
/* Takes over `record`. Fails it, later, if too many already wait for the disk. */
void store_save(Store *store, RaceRecord *record, uint64_t ticket);
void store_run(Store *store, StoreWork *work, StoreDone *done, void *job);
StoreCounters store_counters(const Store *store);
