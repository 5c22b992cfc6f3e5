/* The session's data, for the files of this folder alone. */
#pragma once

#include "client/session/connection.h"
#include "client/session/heat.h"
#include "client/session/meter.h"
#include "protocol/transfer.h"

enum { CHAT_LINES_KEPT = 64 };

struct Session {
    Connection connection;
    Meter meter;
    Inbox inbox;
    bool headless;
    uint64_t now_us;
    unsigned news;

    uint16_t round; /* Of the latest snapshot; 0 before the first. */
    Phase phase;    /* Of the latest snapshot. */
    uint16_t former_round;
    uint64_t round_heard_us; /* When the one took the place of the other. */
    Heat *heat;
    bool ready;
    uint16_t ready_round; /* The round after which the player is ready; 0 for the first that is heard of. */

    Pulse pulse;            /* The last one sent. */
    uint16_t changed_stamp; /* Of the first that said the same. */
    bool pulse_unconfirmed;
    uint64_t pulsed_at_us, inputs_due_us;

    Request *unconfirmed; /* Those that no Echo has named yet, oldest first. */
    int unconfirmed_count;
    uint32_t last_request;

    RoomView *room;
    uint64_t room_received_us;
    Results *results;
    Catalog *catalog;
    RoomList *room_list;
    Records *records;
    Buffer replay, record_ghost, own_ghost;
    ChatLine *chat; /* A ring of CHAT_LINES_KEPT. */
    unsigned chat_count;
};

/* The heat, unless the room has moved on from it or the player to another room. */
static inline Heat *current_heat(const Session *session) {
    return session->heat && session->heat->lineup.round == session->round ? session->heat : NULL;
}

/* Takes over `contents`, which are untrusted. */
void session_take_document(Session *session, DocumentKind kind, Buffer contents);
void session_free_documents(Session *session);

void session_confirm_requests(Session *session, uint32_t last_number);
void session_repeat_requests(Session *session);
