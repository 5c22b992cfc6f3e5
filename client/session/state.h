/* The session's data, for the files of this folder alone. */
#pragma once

#include "client/session/connection.h"
#include "client/session/live_race.h"
#include "client/session/meter.h"
#include "protocol/transfer.h"

enum { CHAT_LINES_KEPT = 64 };

typedef struct LevelTraffic LevelTraffic;

struct Session {
    Connection connection;
    Meter meter;
    Inbox inbox;
    bool headless;
    uint64_t now_us;
    unsigned news;

    uint16_t race_number; /* Of the latest snapshot; 0 before the first. */
    Phase phase;          /* Of the latest snapshot. */
    uint16_t former_race_number;
    uint64_t race_number_heard_us; /* When the one took the place of the other. */
    LiveRace *race;
    bool ready;
    uint16_t ready_race_number; /* The player is ready for the next; 0 for the first that is heard of. */

    Pulse pulse;            /* The last one sent. */
    uint16_t changed_stamp; /* Of the first that said the same. */
    bool pulse_unconfirmed;
    uint64_t pulsed_at_us, inputs_due_us;

    Request *unconfirmed; /* Those that no Echo has named yet, oldest first. */
    int unconfirmed_count;
    int unsent_count; /* The newest of those, which wait for a link or for their turn. */
    uint64_t backlog_due_us;
    uint32_t last_request;

    RoomView *room;
    uint64_t room_received_us;
    Results *results;
    Tally *tally;
    Catalog *catalog;
    RoomList *room_list;
    Records *records;
    Buffer replay, record_ghost, own_ghost;
    LevelTraffic *levels; /* NULL until it is needed. */
    ChatLine *chat;       /* A ring of CHAT_LINES_KEPT. */
    unsigned chat_count;
};

/* The race, unless the room has moved on from it or the player to another room. */
static inline LiveRace *current_race(const Session *session) {
    return session->race && session->race->lineup.race_number == session->race_number ? session->race : NULL;
}

/* Takes over `contents`, which are untrusted. */
void session_take_document(Session *session, DocumentKind kind, Buffer contents);
void session_free_documents(Session *session);

/* The chunks that are due; on a new link, all of them again. */
void session_send_upload(Session *session);
void session_repeat_upload(Session *session);
void session_take_receipt(Session *session, const Receipt *receipt);
void session_take_verdict(Session *session, Wire wire);
void session_take_level(Session *session, Wire wire);
void session_free_levels(Session *session);

void session_confirm_requests(Session *session, uint32_t last_number);
void session_repeat_requests(Session *session);
/* The next unsent request, if it is due; or all of them. */
void session_send_backlog(Session *session);
void session_flush_requests(Session *session);
/* Reliably, so that they count although the racer is about to quit or leave. */
void session_send_last_inputs(Session *session);
