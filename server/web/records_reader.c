#include "server/web/records_reader.h"

#include <uv.h>

#include "server/web/page.h"
#include "shared/base/memory.h"

enum { PATIENCE_MS = 1000, REST_MS = 20 };

typedef struct WaitingRequest {
    struct WaitingRequest *next;
    struct MHD_Connection *connection;
} WaitingRequest;

struct RecordsReader {
    Database *database; /* The thread's. */
    bool beside_game;
    uv_thread_t thread;
    uv_mutex_t mutex; /* Guards the rest. */
    uv_cond_t changed;
    WaitingRequest *waiting;
    Buffer html;
    bool stopping;
};

static void resume_all(WaitingRequest *request) {
    while (request) {
        WaitingRequest *next = request->next;
        MHD_resume_connection(request->connection);
        free(request);
        request = next;
    }
}

static Buffer read_records(const RecordsReader *reader) {
    Database *database = reader->database;
    Buffer html = {0};
    bool connected = database_connect(database, PATIENCE_MS, &(Error){0});
    page_write_records(connected ? database : NULL, reader->beside_game, &html);
    database_disconnect(database);
    return html;
}

static void read_until_stopped(void *context) {
    RecordsReader *reader = context;
    uv_mutex_lock(&reader->mutex);
    while (reader->waiting || !reader->stopping) {
        if (!reader->waiting) {
            uv_cond_wait(&reader->changed, &reader->mutex);
            continue;
        }
        WaitingRequest *served = reader->waiting;
        reader->waiting = NULL;
        uv_mutex_unlock(&reader->mutex);
        Buffer html = read_records(reader);
        uv_mutex_lock(&reader->mutex);
        buffer_free(&reader->html);
        reader->html = html;
        uv_mutex_unlock(&reader->mutex);
        resume_all(served);
        uv_sleep(REST_MS); /* So that a flood of requests cannot take a core. */
        uv_mutex_lock(&reader->mutex);
    }
    uv_mutex_unlock(&reader->mutex);
}

RecordsReader *records_reader_open(const char *data_folder, bool beside_game) {
    RecordsReader *reader = NEW(RecordsReader);
    reader->database = database_at(data_folder);
    reader->beside_game = beside_game;
    if (uv_mutex_init(&reader->mutex) || uv_cond_init(&reader->changed) ||
        uv_thread_create(&reader->thread, read_until_stopped, reader))
        abort(); /* As when memory runs out. */
    return reader;
}

void records_reader_stop(RecordsReader *reader) {
    uv_mutex_lock(&reader->mutex);
    reader->stopping = true;
    uv_cond_signal(&reader->changed);
    uv_mutex_unlock(&reader->mutex);
    uv_thread_join(&reader->thread);
}

void records_reader_close(RecordsReader *reader) {
    uv_cond_destroy(&reader->changed);
    uv_mutex_destroy(&reader->mutex);
    buffer_free(&reader->html);
    database_close(reader->database);
    free(reader);
}

bool records_reader_await(RecordsReader *reader, struct MHD_Connection *connection) {
    uv_mutex_lock(&reader->mutex);
    bool taken = !reader->stopping;
    if (taken) {
        MHD_suspend_connection(connection);
        reader->waiting = memory_copy(&(WaitingRequest){reader->waiting, connection}, sizeof(WaitingRequest));
        uv_cond_signal(&reader->changed);
    }
    uv_mutex_unlock(&reader->mutex);
    return taken;
}

void records_reader_copy(RecordsReader *reader, Buffer *out) {
    uv_mutex_lock(&reader->mutex);
    buffer_printf(out, "%s", buffer_text(&reader->html));
    uv_mutex_unlock(&reader->mutex);
}
