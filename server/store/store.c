#include "server/store/store.h"

#include <string.h>

#include "server/store/saver.h"
#include "server/store/trimming.h"
#include "shared/base/memory.h"

/* While saves fail, a try is brief, so that reads get their turn. */
enum { RETRY_MS = 2000, RETRY_PATIENCE_MS = 100, WATCH_MS = 1000 };

typedef struct Task {
    struct Task *next;
    StoreWork *work;
    StoreDone *done;
    void *job;
    bool adopts; /* Whatever database is there. */
    int patience_ms;
} Task;

struct Store {
    uv_loop_t *loop;
    Database *database;
    StoreEvents events;
    uv_work_t request;
    uv_timer_t retry;
    uv_fs_poll_t watch;
    Task *running; /* The thread pool's, with `succeeded`, `failure` and the database. */
    bool succeeded;
    Error failure;
    Task *first, *last; /* Waiting. */
    Saver *saver;
    bool saving, checking; /* Such a task runs or waits. */
    bool stopping;
    Error damage; /* Empty while the database is sound. */
    int64_t replay_limit;
    StoreCounters counters;
};

static void start_next(Store *store);
static void queue_save(Store *store, bool urgent);

static void send_news(const Store *store, StoreNews news, const char *cause) {
    store->events.on_news(store->events.context, news, cause, 0);
}

static void run_task(uv_work_t *request) {
    Store *store = request->data;
    const Task *task = store->running;
    Database *database = store->database;
    bool connected = task->adopts ? database_adopt(database, &store->failure)
                                  : database_connect(database, task->patience_ms, &store->failure);
    store->succeeded = connected && task->work(database, task->job, &store->failure);
    database_disconnect(database);
}

static void notice_damage(Store *store) {
    if (!store->database->sql.damaged) return;
    store->database->sql.damaged = false;
    store->counters.failing = true;
    if (strcmp(store->damage.text, store->failure.text) != 0)
        send_news(store, STORE_DAMAGED, store->failure.text);
    store->damage = store->failure;
}

static void resume(Store *store) {
    if (store->counters.failing) send_news(store, STORE_RESUMED, NULL);
    store->counters.failing = false;
    store->damage = (Error){0};
}

static void finish_task(uv_work_t *request, int status) {
    (void)status;
    Store *store = request->data;
    store->counters.waiting--;
    if (!store->succeeded) notice_damage(store);
    store->running->done(store->running->job, store->succeeded ? NULL : &store->failure);
    free(store->running);
    store->running = NULL;
    start_next(store);
}

static bool write_batch(Database *database, void *job, Error *error) {
    return saver_write(database, ((Store *)job)->saver, error);
}

static void start_next(Store *store) {
    if (store->running || !store->first) return;
    Task *task = store->running = store->first;
    store->first = task->next;
    if (!store->first) store->last = NULL;
    bool saves = task->work == write_batch;
    if (saves) saver_begin(store->saver, store->replay_limit > 0 ? store->replay_limit : INT64_MAX);
    task->patience_ms =
        saves && store->counters.failing && !store->stopping ? RETRY_PATIENCE_MS : DATABASE_PATIENCE_MS;
    uv_queue_work(store->loop, &store->request, run_task, finish_task);
}

static void queue(Store *store, Task fields, bool urgent) {
    Task *task = memory_copy(&fields, sizeof *task);
    Task **place = urgent || !store->last ? &store->first : &store->last->next;
    task->next = *place;
    *place = task;
    if (!task->next) store->last = task;
    store->counters.waiting++;
    start_next(store);
}

void store_run(Store *store, StoreWork *work, StoreDone *done, void *job) {
    queue(store, (Task){.work = work, .done = done, .job = job}, false);
}

static void on_retry(uv_timer_t *timer) {
    queue_save(timer->data, false);
}

static void finish_batch(void *job, const Error *failure) {
    Store *store = job;
    store->saving = false;
    saver_end(store->saver, failure);
    if (failure) {
        store->counters.failing = true;
        if (!store->stopping) uv_timer_start(&store->retry, on_retry, RETRY_MS, 0);
    } else {
        resume(store);
        queue_save(store, true); /* Reads that wait are to see the rest too. */
    }
}

static void queue_save(Store *store, bool urgent) {
    if (store->saving || !saver_has_work(store->saver)) return;
    store->saving = true;
    queue(store, (Task){.work = write_batch, .done = finish_batch, .job = store}, urgent);
}

typedef struct {
    Saver *saver;
    uint64_t ticket;
} RefusedRace;

static bool check(Database *database, void *job, Error *error) {
    (void)job;
    return database_check(database, error);
}

static void report_refused(void *job, const Error *failure) {
    (void)failure;
    RefusedRace *refused = job;
    saver_report_refused(refused->saver, refused->ticket);
    free(refused);
}

void store_save(Store *store, RaceRecord *record, uint64_t ticket) {
    if (saver_add(store->saver, record, ticket))
        queue_save(store, false);
    else /* Through the queue, because the caller may not be called back yet. */
        store_run(store, check, report_refused,
                  memory_copy(&(RefusedRace){store->saver, ticket}, sizeof(RefusedRace)));
}

static void finish_check(void *job, const Error *failure) {
    Store *store = job;
    store->checking = false;
    if (!failure && !saver_has_work(store->saver)) resume(store);
}

static void on_file_changed(uv_fs_poll_t *watch, int status, const uv_stat_t *before, const uv_stat_t *now) {
    (void)status, (void)before, (void)now;
    Store *store = watch->data;
    if (store->checking) return;
    store->checking = true;
    store_run(store, check, finish_check, store);
}

static void report_unmigrated(const Store *store) {
    const char *cause = store->database->unmigrated.text;
    if (*cause) send_news(store, STORE_UNMIGRATED, cause);
}

static void finish_adopting(void *job, const Error *failure) {
    Store *store = job;
    if (failure) return;
    report_unmigrated(store);
    if (!saver_has_work(store->saver)) resume(store);
    queue_save(store, true);
}

void store_reload(Store *store) {
    queue(store, (Task){.work = check, .done = finish_adopting, .job = store, .adopts = true}, false);
}

Store *store_create(uv_loop_t *loop, Database *database, StoreEvents events) {
    Store *store = NEW(Store);
    store->loop = loop;
    store->database = database;
    store->events = events;
    store->saver = saver_create(&store->events, &store->counters);
    store->request.data = store->retry.data = store->watch.data = store;
    uv_timer_init(loop, &store->retry);
    uv_unref((uv_handle_t *)&store->retry);
    uv_fs_poll_init(loop, &store->watch);
    uv_fs_poll_start(&store->watch, on_file_changed, database->file.text, WATCH_MS);
    uv_unref((uv_handle_t *)&store->watch);
    report_unmigrated(store);
    database_sweep_replays(database);
    /* With no limit this only reads the total. A failure shows again at the first save. */
    database_trim_replays(database, INT64_MAX, 0, &store->counters.replay_bytes, &store->failure);
    database_disconnect(database);
    return store;
}

void store_stop(Store *store) {
    store->stopping = true;
    uv_close((uv_handle_t *)&store->retry, NULL);
    uv_close((uv_handle_t *)&store->watch, NULL);
    if (saver_has_work(store->saver)) store_reload(store);
}

void store_destroy(Store *store) {
    saver_destroy(store->saver);
    database_close(store->database);
    free(store);
}

void store_limit_replays(Store *store, int64_t limit) {
    store->replay_limit = limit;
}

StoreCounters store_counters(const Store *store) {
    return store->counters;
}
