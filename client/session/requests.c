/* The player's requests. A link delivers them while it lasts; these carry them over an outage, to the next.
 */
#include <string.h>

#include "client/session/state.h"
#include "shared/base/memory.h"

enum {
    UNCONFIRMED_MAX = 64, /* Past this, the oldest is not sent again. */
    /* What piled up in an outage goes a little slower than the server takes it. */
    BACKLOG_CHAT_US = 1100000,
    BACKLOG_OTHER_US = 150000,
};

static void forget_oldest(Session *session, int count) {
    session->unconfirmed_count -= count;
    session->unsent_count = min_i32(session->unsent_count, session->unconfirmed_count);
    memmove(session->unconfirmed, session->unconfirmed + count,
            (size_t)session->unconfirmed_count * sizeof(Request));
}

static const Request *send_oldest_unsent(Session *session) {
    Request *request = &session->unconfirmed[session->unconfirmed_count - session->unsent_count--];
    if (request->kind == REQUEST_QUIT_RACE) session_send_last_inputs(session);
    connection_send(&session->connection, MESSAGE_REQUEST, request, SEND_RELIABLY);
    return request;
}

void session_request(Session *session, const Request *request) {
    if (request->kind == REQUEST_RENAME)
        connection_rename(&session->connection, request->text, request->value);
    if (!session->unconfirmed) session->unconfirmed = NEW_ARRAY(Request, UNCONFIRMED_MAX);
    if (session->unconfirmed_count == UNCONFIRMED_MAX) forget_oldest(session, 1);
    Request *kept = &session->unconfirmed[session->unconfirmed_count++];
    *kept = *request;
    kept->number = ++session->last_request;
    if (session->unsent_count++ == 0 && session_state(session) == SESSION_JOINED) send_oldest_unsent(session);
}

void session_send_backlog(Session *session) {
    if (session->unsent_count == 0 || session_state(session) != SESSION_JOINED ||
        session->now_us < session->backlog_due_us)
        return;
    uint8_t kind = send_oldest_unsent(session)->kind;
    bool chat = kind == REQUEST_SAY || kind == REQUEST_PHRASE;
    session->backlog_due_us = session->now_us + (chat ? BACKLOG_CHAT_US : BACKLOG_OTHER_US);
}

void session_flush_requests(Session *session) {
    while (session->unsent_count > 0) send_oldest_unsent(session);
}

void session_confirm_requests(Session *session, uint32_t last_number) {
    int count = 0;
    while (count < session->unconfirmed_count && session->unconfirmed[count].number <= last_number) count++;
    if (count > 0) forget_oldest(session, count);
}

void session_repeat_requests(Session *session) {
    session->unsent_count = session->unconfirmed_count;
}
