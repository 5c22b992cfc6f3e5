/* Getting in and staying in: the handshake, and a second connection whenever the first goes quiet. */
#pragma once

#include "client/session/session.h"
#include "protocol/message.h"

/* One link, and how far the handshake has come on it. */
typedef struct {
    Link *link; /* NULL while the attempt is unused. */
    enum { ATTEMPT_OPENING, ATTEMPT_GREETING, ATTEMPT_JOINING, ATTEMPT_JOINED } state;
    Protocol protocol; /* The oldest, until a Challenge names another. */
    uint64_t expires_at_us, repeat_at_us;
} Attempt;

typedef struct {
    Transport *transport;
    Session *session; /* The owner of its links. */
    SessionState state;
    Reason reason;
    Error problem;
    char server_name[NAME_SIZE];
    BrowserLink browser_link;

    Identity identity;
    char *password, *address;
    Protocol newest_protocol;
    bool sealed; /* The server has shown `server_key`, or is expected to. */
    Digest server_key;
    int downgrades;
    Join join; /* Its room is where to rejoin. */
    Attempt attempts[SESSION_LINKS];
    Attempt *current;   /* The one in use, or NULL. */
    Attempt *candidate; /* The one on which a Join has been sent, until the server shows that it took it. */
    Protocol protocol;  /* Of the current one, or else of the last. */
    bool answered;      /* A server is there. */
    uint64_t heard_at_us, advanced_at_us, attempt_at_us;
    uint64_t bytes_sent;
    Buffer packet;
} Connection;

typedef enum { ARRIVAL_IGNORED, ARRIVAL_FOR_SESSION, ARRIVAL_ON_NEW_LINK } Arrival;

void connection_init(Connection *connection, Session *session, const SessionOptions *options,
                     Transport *transport, uint64_t now_us);
/* For when it next joins. */
void connection_rename(Connection *connection, const char *name, uint8_t character);
void connection_free(Connection *connection);

static inline bool connection_is_over(const Connection *connection) {
    return connection->state >= SESSION_NO_ANSWER;
}

void connection_advance(Connection *connection, uint64_t now_us);
/* Handles the handshake. Any other result than ARRIVAL_IGNORED leaves the packet for the caller to read. */
Arrival connection_receive(Connection *connection, const Link *link, Bytes packet, uint64_t now_us);
void connection_link_opened(Connection *connection, const Link *link);
void connection_link_closed(Connection *connection, const Link *link, unsigned reason);
/* On the link in use, if there is one. */
void connection_send(Connection *connection, MessageKind kind, void *message, Delivery delivery);
/* Closes every link. `state` is one of the final ones. */
void connection_end(Connection *connection, SessionState state, Reason reason, const char *problem);
