/* The player's requests. ENet delivers them while a link lasts; these carry them over to the next. */
#include <string.h>

#include "client/session/state.h"
#include "shared/base/memory.h"

/* Fewer than the server takes at once. Past this, the oldest is not sent again. */
enum { UNCONFIRMED_MAX = 24 };

static void forget_oldest(Session *session, int count) {
    session->unconfirmed_count -= count;
    memmove(session->unconfirmed, session->unconfirmed + count,
            (size_t)session->unconfirmed_count * sizeof(Request));
}

void session_request(Session *session, const Request *request) {
    if (!session->unconfirmed) session->unconfirmed = NEW_ARRAY(Request, UNCONFIRMED_MAX);
    if (session->unconfirmed_count == UNCONFIRMED_MAX) forget_oldest(session, 1);
    Request *kept = &session->unconfirmed[session->unconfirmed_count++];
    *kept = *request;
    kept->number = ++session->last_request;
    connection_send(&session->connection, MESSAGE_REQUEST, kept, SEND_RELIABLY);
}

void session_confirm_requests(Session *session, uint32_t last_number) {
    int count = 0;
    while (count < session->unconfirmed_count && session->unconfirmed[count].number <= last_number) count++;
    if (count > 0) forget_oldest(session, count);
}

void session_repeat_requests(Session *session) {
    for (int i = 0; i < session->unconfirmed_count; i++)
        connection_send(&session->connection, MESSAGE_REQUEST, &session->unconfirmed[i], SEND_RELIABLY);
}
