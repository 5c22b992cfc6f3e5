/* The session's traffic: what it makes of each message, and what it sends when. */
#include "client/session/state.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/language/language.h"

enum {
    INPUT_INTERVAL_US = 2 * 1000000 / TICKS_PER_SECOND,
    FRAME_SLACK_US =
        4000, /* So that a frame which comes a hair early does not put a packet off by a whole one. */
    PULSE_URGENT_US = 100000,
    PULSE_WATCHING_US = 200000,
    PULSE_USUAL_US = 1000000,
    REORDERING_US_MAX = 1000000,
};

/* Everything that a server sends to a client in a room. */
typedef union {
    Feed feed; /* The largest comes first, so that {0} clears them all. */
    Snapshot snapshot;
    Correction correction;
    Echo echo;
    Chunk chunk;
    Receipt receipt;
    ChatLine chat;
} Downward;

_Static_assert(sizeof(Feed) >= sizeof(Snapshot) && sizeof(Feed) >= sizeof(ChatLine),
               "Feed must be the largest");

/* Whether it would take the room back to a phase or race that it has left. */
static bool is_overtaken(const Session *session, const Snapshot *snapshot) {
    if (snapshot->race_number == session->race_number) return snapshot->phase < session->phase;
    return snapshot->race_number == session->former_race_number &&
           session->now_us < session->race_number_heard_us + REORDERING_US_MAX;
}

static void take_snapshot(Session *session, const Snapshot *snapshot) {
    if (is_overtaken(session, snapshot)) return;
    if (snapshot->race_number != session->race_number) {
        session->former_race_number = session->race_number;
        session->race_number_heard_us = session->now_us;
    }
    session->race_number = snapshot->race_number;
    session->phase = snapshot->phase;
    if (!session->ready_race_number) session->ready_race_number = snapshot->race_number;
    meter_note_snapshot(&session->meter, snapshot, session->now_us);
    if (session->race)
        live_race_note_snapshot(session->race, snapshot, session->now_us, meter_one_way_us(&session->meter));
}

static void take_echo(Session *session, const Echo *echo) {
    meter_note_echo(&session->meter, echo, session->now_us);
    session_confirm_requests(session, echo->last_request);
    if ((int16_t)(echo->stamp - session->changed_stamp) >= 0) session->pulse_unconfirmed = false;
}

static void take_chunk(Session *session, const Chunk *chunk) {
    Buffer contents = {0};
    if (inbox_receive(&session->inbox, chunk, &contents))
        session_take_document(session, chunk->kind, contents);
    else
        buffer_free(&contents);
}

static void take_chat(Session *session, const ChatLine *line) {
    const ChatLine *known;
    for (int age = 0; line->id && (known = session_chat(session, age)); age++)
        if (known->id == line->id) return;
    if (!session->chat) session->chat = NEW_ARRAY(ChatLine, CHAT_LINES_KEPT);
    session->chat[session->chat_count++ % CHAT_LINES_KEPT] = *line;
    session->news |= NEWS_CHAT;
}

/* Apart from the rest, since a batch is large. */
static void take_mail(Session *session, Bytes packet) {
    MailBatch batch = {0};
    if (session->race && message_decode(packet, session->connection.protocol, &batch) &&
        batch.race_number == session->race->lineup.race_number)
        mailbox_take(&session->race->mailbox, &batch);
}

static bool is_for_room(MessageKind kind) {
    return kind == MESSAGE_SNAPSHOT || kind == MESSAGE_CORRECTION || kind == MESSAGE_FEED ||
           kind == MESSAGE_ECHO || kind == MESSAGE_CHUNK || kind == MESSAGE_RECEIPT || kind == MESSAGE_CHAT;
}

static void take_message(Session *session, const Link *link, Bytes packet, uint64_t now_us) {
    session->now_us = now_us;
    session->meter.bytes_received += packet.size + link_overhead(link);
    Arrival arrival = connection_receive(&session->connection, link, packet, now_us);
    if (arrival == ARRIVAL_ON_NEW_LINK) {
        /* The server starts afresh with each link. */
        inbox_free(&session->inbox);
        session->pulse.race_number = 0;
        session_repeat_requests(session);
        session_repeat_upload(session);
    }
    Downward message = {0};
    MessageKind kind = message_kind(packet);
    if (arrival != ARRIVAL_IGNORED && kind == MESSAGE_MAIL) take_mail(session, packet);
    if (arrival == ARRIVAL_IGNORED || !is_for_room(kind) ||
        !message_decode(packet, session->connection.protocol, &message))
        return;
    LiveRace *race = session->race;
    if (kind == MESSAGE_SNAPSHOT) take_snapshot(session, &message.snapshot);
    if (kind == MESSAGE_ECHO) take_echo(session, &message.echo);
    if (kind == MESSAGE_CHUNK) take_chunk(session, &message.chunk);
    if (kind == MESSAGE_RECEIPT) session_take_receipt(session, &message.receipt);
    if (kind == MESSAGE_CHAT) take_chat(session, &message.chat);
    if (kind == MESSAGE_FEED && race) live_race_note_feed(race, &message.feed);
    if (kind == MESSAGE_CORRECTION && race && live_race_correct(race, &message.correction))
        session->news |= NEWS_CORRECTION;
}

static void take_event(void *now_us, const LinkEvent *event) {
    Session *session = event->link->owner;
    switch (event->kind) {
    case LINK_OPENED: connection_link_opened(&session->connection, event->link); break;
    case LINK_MESSAGE: take_message(session, event->link, event->message, *(uint64_t *)now_us); break;
    case LINK_CLOSED: connection_link_closed(&session->connection, event->link, event->reason);
    }
}

void sessions_receive(Transport *transport, uint64_t now_us) {
    transport_receive(transport, now_us, take_event, &now_us);
}

/* True if it sent some. */
static bool send_inputs(Session *session, const LiveRace *race) {
    uint64_t now_us = session->now_us;
    InputBatch batch = {.race_number = race->lineup.race_number};
    if (now_us + FRAME_SLACK_US < session->inputs_due_us || race->own.gone ||
        !prediction_batch(&race->own, &batch))
        return false;
    session->inputs_due_us =
        (now_us < session->inputs_due_us + INPUT_INTERVAL_US ? session->inputs_due_us : now_us) +
        INPUT_INTERVAL_US;
    connection_send(&session->connection, MESSAGE_INPUTS, &batch, SEND_UNRELIABLY);
    return true;
}

void session_send_last_inputs(Session *session) {
    const LiveRace *race = current_race(session);
    if (!race || race->phase != PHASE_RACING || race->seat == NO_SEAT) return;
    InputBatch batch = {.race_number = race->lineup.race_number};
    if (prediction_batch(&race->own, &batch))
        connection_send(&session->connection, MESSAGE_INPUTS, &batch, SEND_RELIABLY);
}

/* A routine pulse waits for `convenient`, to share a datagram with inputs. */
static void send_pulse(Session *session, const LiveRace *race, bool convenient) {
    const Pulse *last = &session->pulse;
    bool watching = race && race->watched != NO_SEAT && race->phase == PHASE_RACING;
    Pulse pulse = {.stamp = (uint16_t)(session->now_us / 1000),
                   .race_number = session->race_number,
                   .holds_level = race != NULL,
                   .ready = session_is_ready(session),
                   .watched_seat = watching ? (uint8_t)race->watched : NO_SEAT,
                   .watched_ticks = watching ? tape_ticks(&race->watched_inputs) : 0,
                   .pages = race ? race->mailbox.mail.page_count : 0};
    bool changed = pulse.race_number != last->race_number || pulse.holds_level != last->holds_level ||
                   pulse.ready != last->ready || pulse.watched_seat != last->watched_seat;
    uint64_t interval_us = session->pulse_unconfirmed               ? PULSE_URGENT_US
                           : watching || pulse.pages != last->pages ? PULSE_WATCHING_US
                                                                    : PULSE_USUAL_US;
    bool due = convenient && session->now_us >= session->pulsed_at_us + interval_us;
    if (pulse.stamp == last->stamp || (!changed && !due)) return;
    if (changed) {
        session->changed_stamp = pulse.stamp;
        session->pulse_unconfirmed = true;
    }
    session->pulse = pulse;
    session->pulsed_at_us = session->now_us;
    connection_send(&session->connection, MESSAGE_PULSE, &pulse, SEND_UNRELIABLY);
}

/* The player may choose another at any time. */
static void follow_language(Session *session) {
    Join *join = &session->connection.join;
    const char *code = language_code(language_chosen());
    if (session_state(session) != SESSION_JOINED || text_same_word(join->language, code)) return;
    Request request = {.kind = REQUEST_LANGUAGE};
    TEXT_COPY(join->language, code);
    TEXT_COPY(request.text, code);
    if (session_protocol(session) >= PROTOCOL_2) session_request(session, &request);
}

void session_advance(Session *session, uint64_t now_us, Steer *steer, void *context) {
    session->now_us = now_us;
    connection_advance(&session->connection, now_us);
    session_send_upload(session);
    if (session_is_over(session)) return;
    follow_language(session);
    meter_advance(&session->meter, session->connection.bytes_sent, now_us);

    LiveRace *race = current_race(session);
    bool sends_inputs = false, sent_inputs = false;
    if (race) {
        Phase before = race->phase;
        live_race_advance(race, now_us, steer, context);
        if (race->phase == PHASE_RACING && before != PHASE_RACING) session->news |= NEWS_GO;
        sends_inputs = race->phase == PHASE_RACING && race->seat != NO_SEAT;
        sent_inputs = sends_inputs && send_inputs(session, race);
    }
    send_pulse(session, race, sent_inputs || !sends_inputs || !live_race_is_racing(race));
    session_send_backlog(session);
    for (Receipt receipt; inbox_next_receipt(&session->inbox, &receipt);)
        connection_send(&session->connection, MESSAGE_RECEIPT, &receipt, SEND_UNRELIABLY);
}
