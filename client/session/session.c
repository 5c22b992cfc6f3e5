/* The session's life, and what the player asks of it. */
#include "client/session/state.h"
#include "shared/base/memory.h"

Session *session_create(const SessionOptions *options, Transport *transport, uint64_t now_us) {
    Session *session = NEW(Session);
    connection_init(&session->connection, session, options, transport, now_us);
    session->headless = options->headless;
    session->now_us = session->meter.period_began_us = now_us;
    return session;
}

void session_destroy(Session *session) {
    if (!session) return;
    session_leave(session);
    connection_free(&session->connection);
    inbox_free(&session->inbox);
    live_race_destroy(session->race);
    session_free_documents(session);
    free(session->chat);
    free(session->unconfirmed);
    free(session);
}

void session_leave(Session *session) {
    session_flush_requests(session);
    session_send_last_inputs(session);
    connection_end(&session->connection, SESSION_LEFT, REASON_LEFT, reason_text(REASON_LEFT));
}

SessionState session_state(const Session *session) {
    return session->connection.state;
}

bool session_is_over(const Session *session) {
    return connection_is_over(&session->connection);
}

Reason session_reason(const Session *session) {
    return session->connection.reason;
}

const char *session_problem(const Session *session) {
    return session->connection.problem.text;
}

const Digest *session_server_key(const Session *session) {
    return session->connection.sealed ? &session->connection.server_key : NULL;
}

Protocol session_protocol(const Session *session) {
    return session->connection.protocol;
}

const char *session_server_name(const Session *session) {
    return session->connection.server_name;
}

const BrowserLink *session_browser_link(const Session *session) {
    return &session->connection.browser_link;
}

unsigned session_take_news(Session *session) {
    unsigned news = session->news;
    session->news = 0;
    return news;
}

const ChatLine *session_chat(const Session *session, int age) {
    if (age < 0 || (unsigned)age >= min_u32(session->chat_count, CHAT_LINES_KEPT)) return NULL;
    return &session->chat[(session->chat_count - 1 - (unsigned)age) % CHAT_LINES_KEPT];
}

unsigned session_chat_count(const Session *session) {
    return session->chat_count;
}

uint16_t session_race_number(const Session *session) {
    return session->race_number;
}

Phase session_phase(const Session *session) {
    if (current_race(session)) return session->race->phase;
    return session->phase == PHASE_LOBBY || session->phase == PHASE_RESULTS ? session->phase : PHASE_LOADING;
}

void session_set_ready(Session *session, bool ready) {
    session->ready = ready;
    session->ready_race_number = session->race_number;
}

bool session_is_ready(const Session *session) {
    return session->ready && session->ready_race_number == session->race_number;
}

void session_quit_race(Session *session) {
    if (!session_is_racing(session)) return;
    session_request(session, &(Request){.kind = REQUEST_QUIT_RACE, .race_number = session->race_number});
    session->race->own.gone = true;
}

const World *session_world(const Session *session) {
    return session->race && session->race->seat != NO_SEAT ? &session->race->own.actor.world : NULL;
}

bool session_is_racing(const Session *session) {
    return current_race(session) && live_race_is_racing(session->race);
}

void session_watch_next(Session *session, int direction) {
    if (current_race(session) && session->race->phase != PHASE_RESULTS)
        live_race_watch_next(session->race, direction);
}

bool session_scene(Session *session, Scene *scene) {
    if (!current_race(session) || session->headless) return false;
    live_race_scene(session->race, scene);
    return true;
}

NetworkReport session_network(const Session *session) {
    const Meter *meter = &session->meter;
    const LiveRace *race = session->race;
    return (NetworkReport){.ping_ms = meter->ping_ms,
                           .jitter_ms = meter->jitter_ms,
                           .loss = meter->loss,
                           .rival_delay_ms =
                               race ? (float)(live_race_rival_delay(race) * 1000 / TICKS_PER_SECOND) : 0,
                           .bytes_in_per_second = meter->bytes_in_per_second,
                           .bytes_out_per_second = meter->bytes_out_per_second,
                           .silence_ms = (float)(session->now_us - session->connection.heard_at_us) / 1000,
                           .corrections = race ? race->own.corrections : 0,
                           .rival_frames = race ? race->rival_frames : 0,
                           .rival_frames_starved = race ? race->rival_frames_starved : 0};
}
