/* The database as the loop sees it: jobs run on the thread pool, one at a time and in the order given, so a
 * read sees every race saved before it. Races that wait together are saved in one transaction, and those that
 * fail are held and tried again. */
#pragma once

#include <uv.h>

#include "server/store/backup.h"
#include "server/store/races.h"

typedef struct Store Store;

/* Runs on the thread pool, unless the database cannot be connected to. */
typedef bool StoreWork(Database *database, void *job, Error *error);
/* Runs on the loop afterwards, exactly once; `failure` is NULL on success. */
typedef void StoreDone(void *job, const Error *failure);

typedef struct {
    uint64_t races_saved, races_lost;
    uint64_t save_failures; /* Races that were lost or held, whatever became of them. */
    int races_held;         /* Now, for another try. */
    int64_t replay_bytes;
    int waiting;  /* Jobs. */
    bool failing; /* The latest save failed, or the database is damaged. */
} StoreCounters;

typedef enum {
    STORE_OVERFULL,   /* Replays cannot be brought within their limit. Not repeated until they have been. */
    STORE_DISK_FULL,  /* `number` replays were removed to make room. */
    STORE_RACES_LOST, /* `number` races will not be tried again. */
    STORE_DAMAGED,    /* The database was emptied, corrupted or replaced. Not repeated for the same cause. */
    STORE_UNMIGRATED, /* It is used as an older release left it. */
    STORE_RESUMED,    /* No longer failing. */
} StoreNews;

typedef struct {
    void *context;
    /* For each store_save(): once with `failure` if the first try fails, and once without when the race is
     * durable. */
    void (*on_saved)(void *context, uint64_t ticket, const char *replay_name, const Error *failure);
    /* `cause` may be NULL. */
    void (*on_news)(void *context, StoreNews news, const char *cause, int number);
} StoreEvents;

/* Takes over `database`. The store keeps the loop alive only while it has jobs. */
Store *store_create(uv_loop_t *loop, Database *database, StoreEvents events);
/* Goes on with whatever database the folder holds now, as a restart would. */
void store_reload(Store *store);
/* Gives held races a last try. Jobs are still taken. */
void store_stop(Store *store);
/* Only after store_stop(), once the loop has run out. */
void store_destroy(Store *store);

/* In bytes; 0 for no limit. It applies from the next save. */
void store_limit_replays(Store *store, int64_t limit);
/* Takes over `record`. Fails it, later and for good, if too many already wait for the disk. */
void store_save(Store *store, RaceRecord *record, uint64_t ticket);
void store_run(Store *store, StoreWork *work, StoreDone *done, void *job);
StoreCounters store_counters(const Store *store);
