#include "server/services/upload_checks.h"

#include "protocol/upload.h"
#include "shared/base/memory.h"

struct UploadCheck {
    uv_work_t work;
    Services *services;
    UploadCheck *next;
    uint64_t ticket;
    Buffer packed;
    /* What came of it. */
    Stage *stage;
    Error error;
};

static void run(uv_work_t *work) {
    UploadCheck *check = work->data;
    check->stage = upload_unpack(buffer_bytes(&check->packed), &check->error);
}

static void finish(uv_work_t *work, int status) {
    (void)status;
    UploadCheck *check = work->data;
    Services *services = check->services;
    services->checks = check->next;
    if (check->next) uv_queue_work(services->loop, &check->next->work, run, finish);
    hub_upload_checked(services->hub, check->ticket, check->stage, &check->error);
    buffer_free(&check->packed);
    free(check);
}

void upload_checks_add(void *context, uint64_t ticket, Bytes packed) {
    Services *services = context;
    UploadCheck *check = NEW(UploadCheck), **end = &services->checks;
    *check = (UploadCheck){.work.data = check, .services = services, .ticket = ticket};
    buffer_append(&check->packed, packed.data, packed.size);
    while (*end) end = &(*end)->next;
    *end = check;
    if (services->checks == check) uv_queue_work(services->loop, &check->work, run, finish);
}
