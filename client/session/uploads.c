#include "client/session/uploads.h"

#include <string.h>

#include "client/session/state.h"
#include "protocol/upload.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/language/language.h"

enum {
    FETCH_INTERVAL_US = 200000, /* Leaves the player some of the requests that a server allows. */
    FETCH_PATIENCE_US = 5000000,
};

typedef struct {
    CatalogEntry entry;
    Stage *stage; /* NULL if the server would not send it. */
} Fetched;

struct LevelTraffic {
    UploadStatus status;
    Document *parcel; /* Until its verdict, since a new link needs it again. */
    Outbox outbox;

    Fetched fetched[CATALOG_MAX]; /* By index in the catalog. */
    int asked_index;
    CatalogEntry asked;
    uint64_t asked_at_us;
    bool awaiting;
};

static LevelTraffic *traffic_of(Session *session) {
    if (!session->levels) session->levels = NEW(LevelTraffic);
    return session->levels;
}

static void set_parcel(LevelTraffic *traffic, Document *parcel) {
    outbox_post(&traffic->outbox, DOCUMENT_UPLOAD, parcel);
    document_release(traffic->parcel);
    traffic->parcel = parcel;
    traffic->status = (UploadStatus){.state = UPLOAD_SENDING};
}

static void conclude(Session *session, bool accepted, const char *text) {
    UploadStatus *status = &session->levels->status;
    set_parcel(session->levels, NULL);
    *status = (UploadStatus){.state = accepted ? UPLOAD_ACCEPTED : UPLOAD_REFUSED, .progress = 1};
    if (accepted)
        TEXT_COPY(status->name, text);
    else
        TEXT_COPY(status->reason, text);
    session->news |= NEWS_UPLOAD;
}

bool session_may_offer_level(const Session *session, Error *why) {
    const Member *self = session_self(session);
    if (!self || !session->catalog || session_is_over(session))
        return fail(why, "%s", N_("You are not in a room."));
    if (session_protocol(session) < PROTOCOL_2)
        return fail(why, "%s", N_("This server runs an older Hoprace, which takes no levels."));
    if (!session->catalog->takes_uploads)
        return fail(why, "%s", N_("This server does not take players' levels."));
    bool has_host = false;
    for (int i = 0; i < session->room->member_count; i++) has_host |= session->room->members[i].host;
    return self->host || (!has_host && self == session->room->members) ||
           fail(why, "%s", N_("Only the room's host can bring a level."));
}

void session_offer_level(Session *session, const Level *level, const char *name, const Tape *proof) {
    Error why;
    Document *parcel = session_may_offer_level(session, &why) ? upload_pack(level, name, proof, &why) : NULL;
    set_parcel(traffic_of(session), parcel);
    if (!parcel) conclude(session, false, why.text);
}

const UploadStatus *session_upload(const Session *session) {
    static const UploadStatus none;
    return session->levels ? &session->levels->status : &none;
}

void session_send_upload(Session *session) {
    if (!session->levels || !session->levels->parcel) return;
    if (session_is_over(session)) conclude(session, false, N_("You are not in a room."));
    for (Chunk chunk; outbox_next(&session->levels->outbox, session->now_us / 1000, &chunk);)
        connection_send(&session->connection, MESSAGE_CHUNK, &chunk, SEND_UNRELIABLY);
}

void session_repeat_upload(Session *session) {
    LevelTraffic *traffic = session->levels;
    if (traffic && traffic->parcel) outbox_post(&traffic->outbox, DOCUMENT_UPLOAD, traffic->parcel);
}

void session_take_receipt(Session *session, const Receipt *receipt) {
    LevelTraffic *traffic = session->levels;
    if (!traffic || !traffic->parcel) return;
    outbox_acknowledge(&traffic->outbox, receipt);
    float received = (float)traffic->outbox.slots[DOCUMENT_UPLOAD].progress.first_missing * CHUNK_SIZE;
    traffic->status.state = traffic->outbox.busy ? UPLOAD_SENDING : UPLOAD_CHECKING;
    traffic->status.progress = traffic->outbox.busy ? received / (float)document_size(traffic->parcel) : 1;
}

void session_take_verdict(Session *session, Wire wire) {
    const LevelTraffic *traffic = session->levels;
    Verdict verdict = {0};
    verdict_serialize(&wire, &verdict);
    if (wire_ok(&wire) && traffic && traffic->parcel &&
        verdict.edition == traffic->outbox.slots[DOCUMENT_UPLOAD].progress.edition)
        conclude(session, verdict.accepted, verdict.text);
}

static bool is_same_entry(const CatalogEntry *a, const CatalogEntry *b) {
    return digest_equal(a->hash, b->hash) && strcmp(a->name, b->name) == 0;
}

const Stage *session_level(Session *session, int index) {
    if (!session->catalog || index < 0 || index >= session->catalog->count ||
        session_protocol(session) < PROTOCOL_2)
        return NULL;
    LevelTraffic *traffic = traffic_of(session);
    const CatalogEntry *entry = &session->catalog->levels[index];
    if (is_same_entry(&traffic->fetched[index].entry, entry)) return traffic->fetched[index].stage;
    if (session_state(session) == SESSION_JOINED &&
        session->now_us >=
            traffic->asked_at_us + (traffic->awaiting ? FETCH_PATIENCE_US : FETCH_INTERVAL_US)) {
        Request request = {.kind = REQUEST_LEVEL};
        TEXT_COPY(request.text, entry->name);
        session_request(session, &request);
        traffic->asked_index = index;
        traffic->asked = *entry;
        traffic->asked_at_us = session->now_us;
        traffic->awaiting = true;
    }
    return NULL;
}

void session_take_level(Session *session, Wire wire) {
    LevelTraffic *traffic = session->levels;
    if (!traffic || !traffic->awaiting) return;
    Stage *stage = wire_has_more(&wire) ? stage_read(&wire, &(Error){""}) : NULL;
    traffic->awaiting = false;
    if (stage && !digest_equal(stage->hash, traffic->asked.hash)) { /* The catalog has changed meanwhile. */
        stage_release(stage);
        return;
    }
    stage_release(traffic->fetched[traffic->asked_index].stage);
    traffic->fetched[traffic->asked_index] = (Fetched){traffic->asked, stage};
}

void session_free_levels(Session *session) {
    if (!session->levels) return;
    set_parcel(session->levels, NULL);
    for (int i = 0; i < CATALOG_MAX; i++) stage_release(session->levels->fetched[i].stage);
    free(session->levels);
}
