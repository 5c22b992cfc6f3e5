#include "server/store/store.h"

#include "shared/base/memory.h"

/* A batch is kept short, because reads and other servers wait for it. */
enum { BATCH_MAX = 32, BACKLOG_MAX = 16 << 20 };

typedef struct Task {
    struct Task *next;
    StoreWork *work;
    StoreDone *done;
    void *job;
} Task;

typedef struct {
    Store *store;
    RaceRecord *records[BATCH_MAX];
    uint64_t tickets[BATCH_MAX];
    ReplayName names[BATCH_MAX];
    int count;
    int64_t limit, used;
    Error overfull; /* Empty if the replays fit. */
} Batch;

struct Store {
    uv_loop_t *loop;
    Database *database;
    StoreEvents events;
    uv_work_t request;
    Task *running; /* The thread pool's, with `succeeded` and `failure`. */
    bool succeeded;
    Error failure;
    Task *first, *last; /* Waiting. */
    size_t backlog;     /* Bytes of races. */
    int64_t replay_limit;
    bool overfull;
    StoreCounters counters;
};

static void start_next(Store *store);

static void run_task(uv_work_t *request) {
    Store *store = request->data;
    store->succeeded = store->running->work(store->database, store->running->job, &store->failure);
}

static void finish_task(uv_work_t *request, int status) {
    (void)status;
    Store *store = request->data;
    store->counters.waiting--;
    store->running->done(store->running->job, store->succeeded ? NULL : &store->failure);
    free(store->running);
    store->running = NULL;
    start_next(store);
}

static void start_next(Store *store) {
    if (store->running || !store->first) return;
    store->running = store->first;
    store->first = store->running->next;
    if (!store->first) store->last = NULL;
    uv_queue_work(store->loop, &store->request, run_task, finish_task);
}

void store_run(Store *store, StoreWork *work, StoreDone *done, void *job) {
    Task *task = memory_copy(&(Task){.work = work, .done = done, .job = job}, sizeof *task);
    *(store->last ? &store->last->next : &store->first) = task;
    store->last = task;
    store->counters.waiting++;
    start_next(store);
}

static bool save_batch(Database *database, void *job, Error *error) {
    Batch *batch = job;
    for (int i = 0; i < batch->count; i++) batch->names[i] = replay_name_of(batch->records[i]);
    if (!database_save_races(database, batch->records, batch->count, error)) return false;
    if (database_trim_replays(database, batch->limit, batch->count, &batch->used, &batch->overfull) &&
        batch->used > batch->limit)
        error_set(&batch->overfull,
                  "the replays of records and of the newest races alone are over the limit");
    return true;
}

static void report(Store *store, uint64_t ticket, const char *replay_name, const Error *failure) {
    *(failure ? &store->counters.races_lost : &store->counters.races_saved) += 1;
    store->counters.failing = failure != NULL;
    store->events.on_saved(store->events.context, ticket, replay_name, failure);
}

static void finish_batch(void *job, const Error *failure) {
    Batch *batch = job;
    Store *store = batch->store;
    for (int i = 0; i < batch->count; i++) {
        report(store, batch->tickets[i], batch->names[i].text, failure);
        store->backlog -= race_record_size(batch->records[i]);
        race_record_destroy(batch->records[i]);
    }
    if (!failure) {
        bool overfull = batch->overfull.text[0] != '\0';
        if (overfull && !store->overfull) store->events.on_overfull(store->events.context, &batch->overfull);
        store->overfull = overfull;
        store->counters.replay_bytes = batch->used;
    }
    free(batch);
}

/* A batch that has room and has not begun. Joining it early harms nothing: reads only see more. */
static Batch *open_batch(const Store *store) {
    for (const Task *task = store->first; task; task = task->next)
        if (task->work == save_batch && ((Batch *)task->job)->count < BATCH_MAX) return task->job;
    return NULL;
}

typedef struct {
    Store *store;
    uint64_t ticket;
} Refused;

static bool refuse(Database *database, void *job, Error *error) {
    (void)database, (void)job;
    return fail(error, "the disk is too slow: %d MiB of races were waiting for it", BACKLOG_MAX >> 20);
}

static void report_refused(void *job, const Error *failure) {
    Refused *refused = job;
    report(refused->store, refused->ticket, "", failure);
    free(refused);
}

void store_save(Store *store, RaceRecord *record, uint64_t ticket) {
    if (store->backlog + race_record_size(record) > BACKLOG_MAX) {
        race_record_destroy(record);
        store_run(store, refuse, report_refused, memory_copy(&(Refused){store, ticket}, sizeof(Refused)));
        return;
    }
    store->backlog += race_record_size(record);
    Batch *waiting = open_batch(store), *batch = waiting ? waiting : NEW(Batch);
    batch->store = store;
    batch->limit = store->replay_limit > 0 ? store->replay_limit : INT64_MAX;
    batch->records[batch->count] = record;
    batch->tickets[batch->count++] = ticket;
    if (!waiting) store_run(store, save_batch, finish_batch, batch);
}

Store *store_create(uv_loop_t *loop, Database *database, StoreEvents events) {
    Store *store = NEW(Store);
    store->loop = loop;
    store->database = database;
    store->events = events;
    store->request.data = store;
    database_sweep_replays(database);
    /* With no limit this only reads the total. A failure shows again at the first save. */
    database_trim_replays(database, INT64_MAX, 0, &store->counters.replay_bytes, &store->failure);
    return store;
}

void store_destroy(Store *store) {
    database_close(store->database);
    free(store);
}

void store_limit_replays(Store *store, int64_t limit) {
    store->replay_limit = limit;
}

StoreCounters store_counters(const Store *store) {
    return store->counters;
}
