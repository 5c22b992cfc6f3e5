#include "client/session/connection.h"

#include <sodium.h>
#include <string.h>

#include "client/session/meter.h"
#include "protocol/status.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/language/language.h"

enum {
    REPEAT_US = 250000,
    /* ENet doubles its delay after each lost connect, so fresh attempts overlap instead of waiting for it. */
    ATTEMPT_INTERVAL_US = 700000,
    ATTEMPT_LIFE_US = 6000000, /* TCP, TLS and an upgrade take several round trips. */
    CANDIDATE_LIFE_US = 5000000,
    QUIET_US = 1500000,
    NO_ANSWER_US = 8000000,
    DOWNGRADES_MAX = 3, /* One may be an accident. */
    GIVE_UP_US = 30000000,
};

void connection_init(Connection *connection, Session *session, const SessionOptions *options,
                     Transport *transport, uint64_t now_us) {
    *connection = (Connection){
        .transport = transport,
        .session = session,
        .newest_protocol = options->newest_protocol ? options->newest_protocol : PROTOCOL_VERSION,
        .sealed = options->server_key != NULL,
        .protocol = PROTOCOL_VERSION_OLDEST,
        .identity = options->identity,
        .password = memory_copy_text(options->password ? options->password : ""),
        .address = memory_copy_text(options->address ? options->address : "the server"),
        .join.entrant = {.key = options->identity.key, .character = options->character, .bot = options->bot},
        .heard_at_us = now_us};
    if (options->server_key) connection->server_key = *options->server_key;
    unicode_clean(connection->join.entrant.name, NAME_CHARACTERS, options->name ? options->name : "");
    unicode_clean(connection->join.room, NAME_CHARACTERS, options->room ? options->room : "");
    TEXT_COPY(connection->join.language, language_code(language_chosen()));
    randombytes_buf(&connection->join.instance, sizeof connection->join.instance);
}

void connection_rename(Connection *connection, const char *name, uint8_t character) {
    unicode_clean(connection->join.entrant.name, NAME_CHARACTERS, name);
    connection->join.entrant.character = character;
}

void connection_free(Connection *connection) {
    free(connection->password);
    free(connection->address);
    buffer_free(&connection->packet);
}

static void send_on(Connection *connection, const Attempt *attempt, MessageKind kind, void *message,
                    Delivery delivery) {
    Bytes packet = message_encode(&connection->packet, attempt->protocol, kind, message);
    connection->bytes_sent += packet.size + link_overhead(attempt->link);
    link_send(attempt->link, packet, delivery);
}

void connection_send(Connection *connection, MessageKind kind, void *message, Delivery delivery) {
    if (connection->current) send_on(connection, connection->current, kind, message, delivery);
}

/* With NULL, an unused one. */
static Attempt *attempt_on(Connection *connection, const Link *link) {
    for (int i = 0; i < SESSION_LINKS; i++)
        if (connection->attempts[i].link == link) return &connection->attempts[i];
    return NULL;
}

static void forget_attempt(Connection *connection, Attempt *attempt) {
    *attempt = (Attempt){0};
    if (connection->current == attempt) connection->current = NULL;
    if (connection->candidate == attempt) connection->candidate = NULL;
}

static void close_attempt(Connection *connection, Attempt *attempt, Reason reason) {
    if (attempt->link) link_close(attempt->link, reason);
    forget_attempt(connection, attempt);
}

static void close_spare_attempts(Connection *connection) {
    for (Attempt *attempt = connection->attempts; attempt < connection->attempts + SESSION_LINKS; attempt++)
        if (attempt != connection->current && attempt != connection->candidate)
            close_attempt(connection, attempt, REASON_LOST);
}

void connection_end(Connection *connection, SessionState state, Reason reason, const char *problem) {
    if (connection_is_over(connection)) return;
    connection->state = state;
    connection->reason = reason;
    error_set(&connection->problem, "%s: %s", connection->address, problem);
    for (int i = 0; i < SESSION_LINKS; i++) close_attempt(connection, &connection->attempts[i], REASON_LEFT);
}

static Attempt *oldest_spare_attempt(Connection *connection) {
    Attempt *oldest = NULL;
    for (Attempt *attempt = connection->attempts; attempt < connection->attempts + SESSION_LINKS; attempt++)
        if (attempt != connection->current && (!oldest || attempt->expires_at_us < oldest->expires_at_us))
            oldest = attempt;
    return oldest;
}

static void start_attempt(Connection *connection, uint64_t now_us) {
    Attempt *attempt = attempt_on(connection, NULL);
    if (!attempt) {
        attempt = oldest_spare_attempt(connection);
        close_attempt(connection, attempt, REASON_LOST);
    }
    Link *link = transport_dial(connection->transport);
    /* The wait for an answer begins with the first call, however long the server's name takes to find. */
    if (connection->attempt_at_us == 0) connection->heard_at_us = now_us;
    if (!link) return;
    link->owner = connection->session;
    *attempt = (Attempt){
        .link = link, .protocol = PROTOCOL_VERSION_OLDEST, .expires_at_us = now_us + ATTEMPT_LIFE_US};
    connection->attempt_at_us = now_us + ATTEMPT_INTERVAL_US;
}

static void tend_attempt(Connection *connection, Attempt *attempt, uint64_t now_us) {
    if (!attempt->link || attempt->state == ATTEMPT_JOINED) return;
    if (attempt != connection->current && now_us >= attempt->expires_at_us) {
        close_attempt(connection, attempt, REASON_LOST);
    } else if (attempt->state != ATTEMPT_OPENING && now_us >= attempt->repeat_at_us) {
        attempt->repeat_at_us = now_us + REPEAT_US;
        if (attempt->state == ATTEMPT_GREETING)
            send_on(connection, attempt, MESSAGE_HELLO,
                    &(Hello){PROTOCOL_VERSION_OLDEST, connection->newest_protocol}, SEND_UNRELIABLY);
        else
            send_on(connection, attempt, MESSAGE_JOIN, &connection->join, SEND_UNRELIABLY);
    }
}

void connection_advance(Connection *connection, uint64_t now_us) {
    /* While the program was frozen, as a hidden tab is, it called nobody: that is no reason to give up. */
    if (now_us > connection->advanced_at_us + QUIET_US && now_us > connection->heard_at_us + QUIET_US)
        connection->heard_at_us = now_us - QUIET_US;
    connection->advanced_at_us = now_us;
    uint64_t silence_us = now_us > connection->heard_at_us ? now_us - connection->heard_at_us : 0;
    if (connection->state == SESSION_JOINED && (silence_us >= QUIET_US || !connection->current))
        connection->state = SESSION_REJOINING;

    if (*connection->transport->problem.text && !connection->current && !connection_is_over(connection)) {
        connection_end(connection, SESSION_NO_ANSWER, REASON_LOST, "");
        connection->problem = connection->transport->problem;
    }
    if (connection->state == SESSION_JOINING &&
        silence_us >= (connection->answered ? GIVE_UP_US : NO_ANSWER_US))
        connection_end(connection, SESSION_NO_ANSWER, REASON_LOST, NO_ANSWER_ADVICE);
    if (connection->state == SESSION_REJOINING && silence_us >= GIVE_UP_US)
        connection_end(connection, SESSION_LOST, REASON_LOST,
                       N_("the connection was lost, and the server no longer answers"));
    if (connection_is_over(connection)) return;

    for (int i = 0; i < SESSION_LINKS; i++) tend_attempt(connection, &connection->attempts[i], now_us);
    if (connection->state != SESSION_JOINED && !connection->candidate && now_us >= connection->attempt_at_us)
        start_attempt(connection, now_us);
}

void connection_link_opened(Connection *connection, const Link *link) {
    attempt_on(connection, link)->state = ATTEMPT_GREETING;
    connection->answered = true;
}

/* Once it has been in under a seal, what comes in the clear can only be someone else's. */
static bool is_believed(const Connection *connection, const Link *link) {
    return link->seal || !connection->sealed || connection->state == SESSION_JOINING;
}

/* A server that is known to encrypt says this in the clear only if the Hello was altered on its way. */
static bool is_accident(const Connection *connection, const Link *link, unsigned reason) {
    return reason == REASON_VERSION && connection->sealed && !link->seal;
}

void connection_link_closed(Connection *connection, const Link *link, unsigned reason) {
    forget_attempt(connection, attempt_on(connection, link));
    if (reason != REASON_LOST && is_believed(connection, link) && !is_accident(connection, link, reason))
        connection_end(connection, SESSION_REFUSED, (Reason)min_u32(reason, REASON_COUNT),
                       reason_text(reason));
}

/* Whether the server may be told who the player is. */
static bool check_server(Connection *connection, Attempt *attempt, const Challenge *challenge) {
    const Seal *seal = attempt->link->seal;
    if (!seal && connection->newest_protocol > PROTOCOL_1 && challenge_is_downgraded(challenge)) {
        close_attempt(connection, attempt, REASON_LOST);
        if (++connection->downgrades == DOWNGRADES_MAX)
            connection_end(
                connection, SESSION_REFUSED, REASON_INVALID,
                N_("something between you and the server removes the encryption; try another network"));
        return false;
    }
    bool trusted = !connection->sealed || (seal && digest_equal(seal->fingerprint, connection->server_key));
    connection->sealed = seal != NULL;
    if (seal) connection->server_key = seal->fingerprint;
    if (!trusted)
        connection_end(
            connection, SESSION_DISTRUSTED, REASON_INVALID,
            seal ? N_("the server's key has changed: it was set up anew, or someone is posing as it")
                 : N_("the server no longer encrypts: it runs an older Hoprace, or someone is posing as it"));
    return trusted;
}

static void answer_challenge(Connection *connection, Attempt *attempt, Bytes packet, uint64_t now_us) {
    const Seal *seal = attempt->link->seal;
    Challenge challenge = {0};
    if (attempt->state != ATTEMPT_GREETING || !message_decode(packet, attempt->protocol, &challenge) ||
        challenge.version < (seal ? min_u32(connection->newest_protocol, PROTOCOL_2) : PROTOCOL_1) ||
        challenge.version > (seal ? connection->newest_protocol : PROTOCOL_1) ||
        !check_server(connection, attempt, &challenge))
        return;
    /* The signature is then good on this link alone, whatever nonce the server chose. */
    if (seal) memcpy(challenge.nonce, seal->binding, NONCE_SIZE);
    join_sign(&connection->join, &connection->identity, &challenge, connection->password);
    *attempt = (Attempt){.link = attempt->link,
                         .state = ATTEMPT_JOINING,
                         .protocol = challenge.version,
                         .expires_at_us = now_us + CANDIDATE_LIFE_US};
    connection->candidate = attempt;
    close_spare_attempts(connection);
}

static void accept_refusal(Connection *connection, const Link *link, Bytes packet) {
    Refusal refusal = {0};
    if (!message_decode(packet, connection->protocol, &refusal) ||
        is_accident(connection, link, refusal.reason))
        return;
    connection_end(connection, SESSION_REFUSED, (Reason)min_u32(refusal.reason, REASON_COUNT),
                   *refusal.text ? refusal.text : reason_text(refusal.reason));
}

static void accept_welcome(Connection *connection, Bytes packet) {
    Welcome welcome = {0};
    if (!message_decode(packet, connection->protocol, &welcome)) return;
    TEXT_COPY(connection->server_name, welcome.server_name);
    connection->browser_link = welcome.browser;
    connection->current->state = ATTEMPT_JOINED;
}

Arrival connection_receive(Connection *connection, const Link *link, Bytes packet, uint64_t now_us) {
    if (!is_believed(connection, link)) return ARRIVAL_IGNORED;
    Attempt *attempt = attempt_on(connection, link);
    MessageKind kind = message_kind(packet);
    if (kind == MESSAGE_REFUSAL) accept_refusal(connection, link, packet);
    if (kind == MESSAGE_CHALLENGE) answer_challenge(connection, attempt, packet, now_us);
    bool is_new = attempt == connection->candidate;
    if (kind == MESSAGE_REFUSAL || kind == MESSAGE_CHALLENGE || (!is_new && attempt != connection->current))
        return ARRIVAL_IGNORED;

    connection->heard_at_us = now_us;
    if (is_new) {
        connection->current = attempt;
        connection->protocol = attempt->protocol;
        connection->candidate = NULL;
        connection->join.resuming = true;
    }
    /* Once a Join is out, the server may switch at any moment, so there is no going back to the old link. */
    if (is_new || (connection->state != SESSION_JOINED && !connection->candidate)) {
        connection->state = SESSION_JOINED;
        close_spare_attempts(connection);
    }
    if (kind == MESSAGE_WELCOME) accept_welcome(connection, packet);
    return is_new ? ARRIVAL_ON_NEW_LINK : ARRIVAL_FOR_SESSION;
}
