#include "shared/os/output.h"

#include "shared/base/memory.h"

enum { CLOSE_PATIENCE_NS = 300 * 1000 * 1000, RETRY_MS = 20 };

struct Output {
    uv_file stream;
    uv_thread_t thread;
    uv_mutex_t mutex; /* Guards the rest. */
    uv_cond_t changed;
    Buffer backlog;
    bool closing, closed;
};

/* Gives up on a stream that is closed or on a full disk: there is nowhere left to say so. */
static void write_all(uv_file stream, Bytes bytes) {
    for (size_t at = 0; at < bytes.size;) {
        uv_fs_t request;
        uv_buf_t rest = uv_buf_init((char *)bytes.data + at, (unsigned)(bytes.size - at));
        int result = uv_fs_write(NULL, &request, stream, &rest, 1, -1, NULL);
        uv_fs_req_cleanup(&request);
        if (result > 0)
            at += (size_t)result;
        else if (result == UV_EAGAIN) /* Whoever shares the stream made it non-blocking. */
            uv_sleep(RETRY_MS);
        else
            return;
    }
}

static void write_until_closed(void *context) {
    Output *output = context;
    uv_mutex_lock(&output->mutex);
    while (output->backlog.size > 0 || !output->closing) {
        if (output->backlog.size == 0) {
            uv_cond_wait(&output->changed, &output->mutex);
            continue;
        }
        Buffer lines = output->backlog;
        output->backlog = (Buffer){0};
        uv_mutex_unlock(&output->mutex);
        write_all(output->stream, buffer_bytes(&lines));
        buffer_free(&lines);
        uv_mutex_lock(&output->mutex);
    }
    output->closed = true;
    uv_cond_broadcast(&output->changed);
    uv_mutex_unlock(&output->mutex);
}

Output *output_open(uv_file stream) {
    Output *output = NEW(Output);
    output->stream = stream;
    if (uv_mutex_init(&output->mutex) || uv_cond_init(&output->changed) ||
        uv_thread_create(&output->thread, write_until_closed, output))
        abort(); /* As when memory runs out. */
    return output;
}

bool output_write(Output *output, Bytes lines) {
    uv_mutex_lock(&output->mutex);
    bool fits = output->backlog.size < OUTPUT_BACKLOG_MAX;
    if (fits) buffer_append(&output->backlog, lines.data, lines.size);
    uv_mutex_unlock(&output->mutex);
    if (fits) uv_cond_broadcast(&output->changed);
    return fits;
}

void output_close(Output *output) {
    uv_mutex_lock(&output->mutex);
    output->closing = true;
    uv_cond_broadcast(&output->changed);
    while (!output->closed && uv_cond_timedwait(&output->changed, &output->mutex, CLOSE_PATIENCE_NS) == 0) {
    }
    bool closed = output->closed;
    uv_mutex_unlock(&output->mutex);
    if (!closed) return;
    uv_thread_join(&output->thread);
    uv_cond_destroy(&output->changed);
    uv_mutex_destroy(&output->mutex);
    buffer_free(&output->backlog);
    free(output);
}
