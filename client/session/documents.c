/* Keeps the documents that the server has sent, and lends them out. */
#include <string.h>

#include "client/session/state.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/language/language.h"

static Wire document_reader(const Session *session, const Buffer *contents) {
    Wire wire = wire_reader(buffer_bytes(contents));
    wire.version = session_protocol(session);
    return wire;
}

/* A struct of `size` that the caller owns, or NULL if the contents are damaged. */
static void *read_document(Wire wire, WireFields *fields, size_t size) {
    void *record = memory_new(1, size);
    fields(&wire, record);
    if (wire_ok(&wire)) return record;
    free(record);
    return NULL;
}

/* The fresh one in place of `old`, unless it is damaged. */
static void *renew(Session *session, void *old, void *fresh, News news) {
    if (!fresh) return old;
    session->news |= news;
    free(old);
    return fresh;
}

static void keep_file(Session *session, Buffer *kept, Buffer *contents, News news) {
    Buffer old = *kept;
    *kept = *contents;
    *contents = old;
    session->news |= news;
}

static void take_lineup(Session *session, const Buffer *contents) {
    Lineup lineup = {0};
    Error error;
    Wire wire = document_reader(session, contents);
    if (!lineup_serialize(&wire, &lineup, &error)) {
        error_set(&error, N_("cannot play the server's race: %s"), error.text);
        connection_end(&session->connection, SESSION_REFUSED, REASON_VERSION, error.text);
    } else if (!session->race ||
               session->race->lineup.race_number != lineup.race_number) { /* A rejoin brings it again. */
        live_race_destroy(session->race);
        session->race = live_race_create(&lineup, &session->connection.identity.key, session->headless);
        session->news |= NEWS_LINEUP;
        return;
    }
    stage_release(lineup.stage);
}

static void take_room(Session *session, RoomView *room) {
    if (!room) return;
    if (session->room && strcmp(session->room->name, room->name) != 0) {
        free(session->results);
        session->results = NULL;
    }
    TEXT_COPY(session->connection.join.room, room->name);
    session->room = renew(session, session->room, room, NEWS_ROOM);
    session->room_received_us = session->now_us;
}

static void take_results(Session *session, Results *results) {
    if (!results) return;
    const Results *old = session->results;
    bool is_new = !old || old->race_number != results->race_number;
    if (results->saved != SAVE_PENDING && (is_new || old->saved == SAVE_PENDING)) session->news |= NEWS_SAVED;
    if (session->race && session->race->lineup.race_number == results->race_number)
        session->race->phase = PHASE_RESULTS;
    session->results = renew(session, session->results, results, is_new ? NEWS_RESULTS : 0);
}

/* A lineup is the same for every protocol, so its racers get their colours from the room. */
static void color_lineup(Session *session) {
    const RoomView *room = session->room;
    Lineup *lineup = session->race ? &session->race->lineup : NULL;
    if (!room || !lineup || room->race_number != lineup->race_number) return;
    for (Entrant *racer = lineup->racers; racer < lineup->racers + lineup->racer_count; racer++) {
        const Member *member = racer->color ? NULL : room_view_find(room, &racer->key);
        if (!member) continue;
        racer->color = member->entrant.color;
        racer->team = member->entrant.team;
    }
}

void session_take_document(Session *session, DocumentKind kind, Buffer contents) {
    Wire wire = document_reader(session, &contents);
    switch (kind) {
    case DOCUMENT_LINEUP: take_lineup(session, &contents); break;
    case DOCUMENT_ROOM: take_room(session, read_document(wire, room_view_serialize, sizeof(RoomView))); break;
    case DOCUMENT_RESULTS:
        take_results(session, read_document(wire, results_serialize, sizeof(Results)));
        break;
    case DOCUMENT_TALLY:
        session->tally =
            renew(session, session->tally, read_document(wire, tally_serialize, sizeof(Tally)), NEWS_TALLY);
        break;
    case DOCUMENT_CATALOG:
        session->catalog = renew(session, session->catalog,
                                 read_document(wire, catalog_serialize, sizeof(Catalog)), NEWS_ROOM);
        break;
    case DOCUMENT_ROOM_LIST:
        session->room_list =
            renew(session, session->room_list, read_document(wire, room_list_serialize, sizeof(RoomList)),
                  NEWS_ROOM_LIST);
        break;
    case DOCUMENT_RECORDS:
        session->records = renew(session, session->records,
                                 read_document(wire, records_serialize, sizeof(Records)), NEWS_RECORDS);
        break;
    case DOCUMENT_UPLOAD: break;
    case DOCUMENT_VERDICT: session_take_verdict(session, wire); break;
    case DOCUMENT_LEVEL: session_take_level(session, wire); break;
    case DOCUMENT_RECORD_GHOST:
        keep_file(session, &session->record_ghost, &contents, NEWS_RECORD_GHOST);
        break;
    case DOCUMENT_OWN_GHOST: keep_file(session, &session->own_ghost, &contents, NEWS_OWN_GHOST); break;
    default:
        if (!bytes_equal(buffer_bytes(&contents), buffer_bytes(&session->replay)))
            keep_file(session, &session->replay, &contents, NEWS_REPLAY);
        break;
    }
    if (kind == DOCUMENT_LINEUP || kind == DOCUMENT_ROOM) color_lineup(session);
    buffer_free(&contents);
}

void session_free_documents(Session *session) {
    session_free_levels(session);
    free(session->room);
    free(session->results);
    free(session->tally);
    free(session->catalog);
    free(session->room_list);
    free(session->records);
    buffer_free(&session->replay);
    buffer_free(&session->record_ghost);
    buffer_free(&session->own_ghost);
}

const RoomView *session_room(const Session *session) {
    return session->room;
}

const Member *session_self(const Session *session) {
    return session->room ? room_view_find(session->room, &session->connection.identity.key) : NULL;
}

double session_seconds_to_start(const Session *session) {
    if (!session->room || !session->room->starting || session->room->race_number != session->race_number)
        return -1;
    double seconds =
        session->room->starts_in_ms / 1e3 - (double)(session->now_us - session->room_received_us) / 1e6;
    return seconds > 0 ? seconds : 0;
}

const Lineup *session_lineup(const Session *session) {
    return session->race ? &session->race->lineup : NULL;
}

const Results *session_results(const Session *session) {
    return session->results;
}

const Result *session_own_result(const Session *session) {
    for (int i = 0; session->results && i < session->results->count; i++)
        if (player_key_equal(&session->results->results[i].entrant.key, &session->connection.identity.key))
            return &session->results->results[i];
    return NULL;
}

const Tally *session_tally(const Session *session) {
    return session->tally;
}

const Catalog *session_catalog(const Session *session) {
    return session->catalog;
}

const RoomList *session_room_list(const Session *session) {
    return session->room_list;
}

const Records *session_records(const Session *session) {
    return session->records;
}

Bytes session_replay(const Session *session) {
    return buffer_bytes(&session->replay);
}

Bytes session_record_ghost(const Session *session) {
    return buffer_bytes(&session->record_ghost);
}

Bytes session_own_ghost(const Session *session) {
    return buffer_bytes(&session->own_ghost);
}
