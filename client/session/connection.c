#include "client/session/connection.h"

#include <sodium.h>

#include "client/session/meter.h"
#include "protocol/status.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"

enum {
    REPEAT_US = 250000,
    /* ENet doubles its delay after each lost connect, so fresh attempts overlap instead of waiting for it. */
    ATTEMPT_INTERVAL_US = 700000,
    ATTEMPT_LIFE_US = (SESSION_LINKS - 1) * ATTEMPT_INTERVAL_US,
    CANDIDATE_LIFE_US = 5000000,
    QUIET_US = 1500000,
    NO_ANSWER_US = 8000000,
    GIVE_UP_US = 30000000,
};

void connection_init(Connection *connection, const SessionOptions *options, const SessionNetwork *network,
                     uint64_t now_us) {
    *connection =
        (Connection){.network = *network,
                     .identity = options->identity,
                     .password = memory_copy_text(options->password ? options->password : ""),
                     .address = memory_copy_text(options->address ? options->address : "the server"),
                     .join.entrant = {options->identity.key, "", options->character, options->bot},
                     .current = NO_LINK,
                     .candidate = NO_LINK,
                     .heard_at_us = now_us};
    unicode_clean(connection->join.entrant.name, NAME_CHARACTERS, options->name ? options->name : "");
    unicode_clean(connection->join.room, NAME_CHARACTERS, options->room ? options->room : "");
    randombytes_buf(&connection->join.instance, sizeof connection->join.instance);
}

void connection_free(Connection *connection) {
    free(connection->password);
    free(connection->address);
    buffer_free(&connection->packet);
}

static void send_on(Connection *connection, int link, MessageKind kind, void *message, bool reliable) {
    Bytes packet = message_encode(&connection->packet, kind, message);
    connection->bytes_sent += packet.size + ENET_OVERHEAD;
    connection->network.send(connection->network.context, link, packet, reliable);
}

void connection_send(Connection *connection, MessageKind kind, void *message, bool reliable) {
    if (connection->current != NO_LINK) send_on(connection, connection->current, kind, message, reliable);
}

static void forget_link(Connection *connection, int link) {
    connection->links[link] = (Link){0};
    if (connection->current == link) connection->current = NO_LINK;
    if (connection->candidate == link) connection->candidate = NO_LINK;
}

static void close_link(Connection *connection, int link, Reason reason) {
    if (connection->links[link].state != LINK_CLOSED)
        connection->network.close(connection->network.context, link, reason);
    forget_link(connection, link);
}

static void close_attempts(Connection *connection) {
    for (int link = 0; link < SESSION_LINKS; link++)
        if (link != connection->current && link != connection->candidate)
            close_link(connection, link, REASON_LOST);
}

void connection_end(Connection *connection, SessionState state, Reason reason, const char *problem) {
    if (connection_is_over(connection)) return;
    connection->state = state;
    connection->reason = reason;
    error_set(&connection->problem, "%s: %s", connection->address, problem);
    for (int link = 0; link < SESSION_LINKS; link++) close_link(connection, link, REASON_LEFT);
}

static void start_attempt(Connection *connection, uint64_t now_us) {
    for (int link = 0; link < SESSION_LINKS; link++) {
        if (connection->links[link].state != LINK_CLOSED) continue;
        connection->links[link] = (Link){.state = LINK_OPENING, .expires_at_us = now_us + ATTEMPT_LIFE_US};
        connection->attempt_at_us = now_us + ATTEMPT_INTERVAL_US;
        connection->network.open(connection->network.context, link);
        return;
    }
}

static void tend_link(Connection *connection, int number, uint64_t now_us) {
    Link *link = &connection->links[number];
    if (link->state == LINK_CLOSED || link->state == LINK_JOINED) return;
    if (number != connection->current && now_us >= link->expires_at_us) {
        close_link(connection, number, REASON_LOST);
    } else if (link->state != LINK_OPENING && now_us >= link->repeat_at_us) {
        link->repeat_at_us = now_us + REPEAT_US;
        if (link->state == LINK_GREETING)
            send_on(connection, number, MESSAGE_HELLO, &(Hello){PROTOCOL_VERSION_OLDEST, PROTOCOL_VERSION},
                    false);
        else
            send_on(connection, number, MESSAGE_JOIN, &connection->join, false);
    }
}

void connection_advance(Connection *connection, uint64_t now_us) {
    uint64_t silence_us = now_us > connection->heard_at_us ? now_us - connection->heard_at_us : 0;
    if (connection->state == SESSION_JOINED && (silence_us >= QUIET_US || connection->current == NO_LINK))
        connection->state = SESSION_REJOINING;

    if (connection->state == SESSION_JOINING &&
        silence_us >= (connection->answered ? GIVE_UP_US : NO_ANSWER_US))
        connection_end(connection, SESSION_NO_ANSWER, REASON_LOST, NO_ANSWER_ADVICE);
    if (connection->state == SESSION_REJOINING && silence_us >= GIVE_UP_US)
        connection_end(connection, SESSION_LOST, REASON_LOST,
                       "the connection was lost, and the server no longer answers");
    if (connection_is_over(connection)) return;

    for (int link = 0; link < SESSION_LINKS; link++) tend_link(connection, link, now_us);
    if (connection->state != SESSION_JOINED && connection->candidate == NO_LINK &&
        now_us >= connection->attempt_at_us)
        start_attempt(connection, now_us);
}

void connection_link_opened(Connection *connection, int link) {
    if (connection->links[link].state == LINK_OPENING) connection->links[link].state = LINK_GREETING;
    connection->answered = true;
}

void connection_link_closed(Connection *connection, int link, unsigned reason) {
    forget_link(connection, link);
    if (reason != REASON_LOST)
        connection_end(connection, SESSION_REFUSED, (Reason)min_u32(reason, REASON_COUNT),
                       reason_text(reason));
}

static void answer_challenge(Connection *connection, int link, Bytes packet, uint64_t now_us) {
    Challenge challenge = {0};
    if (connection->links[link].state != LINK_GREETING || !message_decode(packet, &challenge)) return;
    join_sign(&connection->join, &connection->identity, &challenge, connection->password);
    connection->links[link] = (Link){.state = LINK_JOINING, .expires_at_us = now_us + CANDIDATE_LIFE_US};
    connection->candidate = link;
    close_attempts(connection);
}

static void accept_refusal(Connection *connection, Bytes packet) {
    Refusal refusal = {0};
    if (!message_decode(packet, &refusal)) return;
    connection_end(connection, SESSION_REFUSED, (Reason)min_u32(refusal.reason, REASON_COUNT),
                   *refusal.text ? refusal.text : reason_text(refusal.reason));
}

static void accept_welcome(Connection *connection, Bytes packet) {
    Welcome welcome = {0};
    if (!message_decode(packet, &welcome)) return;
    TEXT_COPY(connection->server_name, welcome.server_name);
    connection->links[connection->current].state = LINK_JOINED;
}

Arrival connection_receive(Connection *connection, int link, Bytes packet, uint64_t now_us) {
    MessageKind kind = message_kind(packet);
    if (kind == MESSAGE_REFUSAL) accept_refusal(connection, packet);
    if (kind == MESSAGE_CHALLENGE) answer_challenge(connection, link, packet, now_us);
    bool is_new = link == connection->candidate;
    if (kind == MESSAGE_REFUSAL || kind == MESSAGE_CHALLENGE || (!is_new && link != connection->current))
        return ARRIVAL_IGNORED;

    connection->heard_at_us = now_us;
    if (is_new) {
        connection->current = link;
        connection->candidate = NO_LINK;
        connection->join.resuming = true;
    }
    /* Once a Join is out, the server may switch at any moment, so there is no going back to the old link. */
    if (is_new || (connection->state != SESSION_JOINED && connection->candidate == NO_LINK)) {
        connection->state = SESSION_JOINED;
        close_attempts(connection);
    }
    if (kind == MESSAGE_WELCOME) accept_welcome(connection, packet);
    return is_new ? ARRIVAL_ON_NEW_LINK : ARRIVAL_FOR_SESSION;
}
