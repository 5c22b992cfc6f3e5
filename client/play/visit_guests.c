/* The other players at this screen. They call once the first is in, so that the crown, the password and the
 * server's key are the first player's business; from then on they do as that player does. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "client/platform/report.h"
#include "client/play/outcome_text.h"
#include "client/play/visit.h"
#include "shared/base/text.h"

/* A room that was full may have a place later. */
enum { ASK_AGAIN_US = 3000000 };

static bool belongs_to(const Visitor *visitor, const LocalPlayer *player) {
    return player_key_equal(&visitor->key, &player->identity.key);
}

static void send_home(Visit *visit, int player) {
    Visitor *visitors = visit->visitors;
    for (int i = player; i < visit->visitor_count; i++)
        time_attack_free(&visitors[i].attack); /* They move. */
    session_destroy(visitors[player].session);
    visit->visitor_count--;
    memmove(&visitors[player], &visitors[player + 1],
            (size_t)(visit->visitor_count - player) * sizeof *visitors);
    memset(&visitors[visit->visitor_count], 0, sizeof *visitors);
}

static void follow_into_room(Visit *visit, Visitor *guest) {
    if (guest->asked_at_us && visit->now_us < guest->asked_at_us + ASK_AGAIN_US) return;
    Request request = {.kind = REQUEST_ENTER_ROOM};
    TEXT_COPY(request.text, visit->room);
    session_request(guest->session, &request);
    guest->asked_at_us = visit->now_us;
}

static void follow_first_player(Visit *visit, Visitor *guest) {
    const Session *first = visit_session(visit);
    const RoomView *room = session_room(guest->session);
    if (!room) return;
    if (strcmp(room->name, visit->room) != 0) {
        guest->in_room = false;
        follow_into_room(visit, guest);
        return;
    }
    if (!guest->in_room)
        report("guest_joined player=%d room=%s", (int)(guest - visit->visitors) + 1, room->name);
    guest->in_room = true;
    guest->asked_at_us = 0;
    if (session_race_number(guest->session) == session_race_number(first))
        session_set_ready(guest->session, session_is_ready(first));
}

void visit_lead_guests(Visit *visit) {
    const Locals *locals = visit->locals;
    for (int i = 1; i < visit->visitor_count; i++)
        if (i >= locals->count || !belongs_to(&visit->visitors[i], &locals->players[i]))
            send_home(visit, i--);
    if (visit->state != SESSION_JOINED || !*visit->room) return;
    while (visit->visitor_count < locals->count) visit_add_visitor(visit);
    for (int i = 1; i < visit->visitor_count; i++) follow_first_player(visit, &visit->visitors[i]);
}

void visit_report_own_result(const Visit *visit, int player) {
    const Result *own = session_own_result(visit->visitors[player].session);
    char event[32] = "own_result";
    if (!own) return;
    if (player > 0) snprintf(event, sizeof event, "guest_result player=%d", player + 1);
    report("%s place=%" PRIu32 " finish_tick=%s score=%" PRIu32 " deaths=%" PRIu32 " corrections=%" PRIu32,
           event, own->outcome.place, finish_tick_text(&own->outcome).text, own->outcome.score,
           own->outcome.deaths, own->corrections);
}

bool visit_has_turned_away(const Visit *visit, int player) {
    const Session *session = visit->visitors[player].session;
    return player > 0 && session_state(session) == SESSION_REFUSED &&
           session_reason(session) != REASON_STOPPING;
}
