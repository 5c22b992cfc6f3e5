#include "server/store/saver.h"

#include "server/store/trimming.h"
#include "shared/base/memory.h"

/* A batch is kept short, because reads and other servers wait for it. */
enum { BATCH_MAX = 32, BACKLOG_MAX = 16 << 20 };

typedef struct WaitingRace {
    struct WaitingRace *next;
    RaceRecord *record;
    uint64_t ticket;
    bool held; /* Reported as failed. */
} WaitingRace;

/* The thread pool's, between saver_begin() and saver_end(). */
typedef struct {
    RaceRecord *records[BATCH_MAX];
    ReplayName names[BATCH_MAX];
    int count, removed_for_room;
    int64_t size, limit, used;
    Error overfull; /* Empty if the replays fit. */
} Batch;

struct Saver {
    const StoreEvents *events;
    StoreCounters *counters;
    WaitingRace *first, *last;
    size_t backlog; /* Bytes of races. */
    bool overfull;
    Batch batch;
};

Saver *saver_create(const StoreEvents *events, StoreCounters *counters) {
    return memory_copy(&(Saver){.events = events, .counters = counters}, sizeof(Saver));
}

static void remove_first(Saver *saver) {
    WaitingRace *race = saver->first;
    saver->first = race->next;
    if (!saver->first) saver->last = NULL;
    saver->counters->races_held -= race->held;
    saver->backlog -= race_record_size(race->record);
    race_record_destroy(race->record);
    free(race);
}

static void send_news(const Saver *saver, StoreNews news, const char *text, int number) {
    saver->events->on_news(saver->events->context, news, text, number);
}

void saver_destroy(Saver *saver) {
    int lost = 0;
    for (; saver->first; lost++) remove_first(saver);
    if (lost > 0) send_news(saver, STORE_RACES_LOST, "the server stopped before they could be saved", lost);
    free(saver);
}

bool saver_add(Saver *saver, RaceRecord *record, uint64_t ticket) {
    if (saver->backlog + race_record_size(record) > BACKLOG_MAX) {
        race_record_destroy(record);
        return false;
    }
    saver->backlog += race_record_size(record);
    WaitingRace *race = memory_copy(&(WaitingRace){.record = record, .ticket = ticket}, sizeof *race);
    *(saver->last ? &saver->last->next : &saver->first) = race;
    saver->last = race;
    return true;
}

static void report_failure(Saver *saver, uint64_t ticket, const Error *failure) {
    saver->counters->save_failures++;
    saver->events->on_saved(saver->events->context, ticket, "", failure);
}

void saver_report_refused(Saver *saver, uint64_t ticket) {
    Error cause;
    error_set(&cause, "the disk is too slow or failing: %d MiB of races were waiting for it",
              BACKLOG_MAX >> 20);
    saver->counters->races_lost++;
    report_failure(saver, ticket, &cause);
    send_news(saver, STORE_RACES_LOST, cause.text, 1);
}

bool saver_has_work(const Saver *saver) {
    return saver->first != NULL;
}

void saver_begin(Saver *saver, int64_t replay_limit) {
    Batch *batch = &saver->batch;
    *batch = (Batch){.limit = replay_limit};
    for (const WaitingRace *race = saver->first; race && batch->count < BATCH_MAX; race = race->next) {
        batch->records[batch->count++] = race->record;
        batch->size += (int64_t)race->record->replay.size;
    }
}

bool saver_write(Database *database, void *job, Error *error) {
    Batch *batch = &((Saver *)job)->batch;
    if (!database_save_races(database, batch->records, batch->count, error)) {
        batch->removed_for_room = database_make_room(database, batch->size, batch->limit);
        if (batch->removed_for_room == 0 || !database->sql.connection ||
            !database_save_races(database, batch->records, batch->count, error))
            return false;
    }
    for (int i = 0; i < batch->count; i++) batch->names[i] = replay_name_of(batch->records[i]);
    if (database_trim_replays(database, batch->limit, batch->count, &batch->used, &batch->overfull) &&
        batch->used > batch->limit)
        error_set(&batch->overfull,
                  "the replays of records and of the newest races alone are over the limit");
    return true;
}

/* Those behind the batch are told too: they cannot be saved before it. */
static void hold_all(Saver *saver, const Error *failure) {
    for (WaitingRace *race = saver->first; race; race = race->next) {
        if (race->held) continue;
        race->held = true;
        saver->counters->races_held++;
        report_failure(saver, race->ticket, failure);
    }
}

static void release_batch(Saver *saver) {
    const Batch *batch = &saver->batch;
    for (int i = 0; i < batch->count; i++) {
        uint64_t ticket = saver->first->ticket;
        remove_first(saver);
        saver->counters->races_saved++;
        saver->events->on_saved(saver->events->context, ticket, batch->names[i].text, NULL);
    }
    bool overfull = batch->overfull.text[0] != '\0';
    if (overfull && !saver->overfull) send_news(saver, STORE_OVERFULL, batch->overfull.text, 0);
    saver->overfull = overfull;
    saver->counters->replay_bytes = batch->used;
}

void saver_end(Saver *saver, const Error *failure) {
    if (saver->batch.removed_for_room > 0)
        send_news(saver, STORE_DISK_FULL, NULL, saver->batch.removed_for_room);
    if (failure)
        hold_all(saver, failure);
    else
        release_batch(saver);
}
