/* What a visit makes of the server's news. */
#include <inttypes.h>
#include <string.h>

#include "client/platform/bookmark.h"
#include "client/platform/report.h"
#include "client/play/known_servers.h"
#include "client/play/outcome_text.h"
#include "client/play/visit.h"

static void note_state(Visit *visit, SessionState state) {
    if (state == SESSION_REJOINING && visit->state != state) report("reconnecting");
    if (state == SESSION_JOINED && visit->state == SESSION_REJOINING) report("rejoined");
    if (state == SESSION_JOINED && visit->state == SESSION_JOINING) visit->room[0] = '\0';
    visit->state = state;
}

static void enter_room(Visit *visit, const RoomView *room) {
    TEXT_COPY(visit->room, room->name);
    /* A reconnect, and an invitation, lead to the room that the player is in now. */
    TEXT_COPY(visit->address.room, strcmp(room->name, DEFAULT_ROOM) == 0 ? "" : room->name);
    visit->news |= NEWS_ENTERED | (visit->ever_joined ? 0 : NEWS_FIRST_ROOM);
    visit->ever_joined = true;
    bookmark_place(&visit->address, visit->password);
    report("joined room=%s", room->name);
}

static void note_room(Visit *visit, const RoomView *room) {
    talk_note_room(&visit->talk, room, strcmp(visit->room, room->name) != 0, visit->now_us);
    if (strcmp(visit->room, room->name) != 0)
        enter_room(visit, room);
    else if (room->member_count > visit->member_count)
        visit->news |= NEWS_NEWCOMER;
    visit->member_count = room->member_count;
}

static void report_results(const Visit *visit) {
    const Results *results = session_results(visit_session(visit));
    for (const Result *result = results->results; result < results->results + results->count; result++)
        report("result place=%" PRIu32 " finish_tick=%s name=%s", result->outcome.place,
               finish_tick_text(&result->outcome).text, result->entrant.name);
    visit_report_own_result(visit, 0);
}

static void remember_server(Visit *visit, Error *warning) {
    const Address *address = &visit->address;
    visit_take_server_key(visit);
    if (visit->kind == VISIT_JOINED)
        known_server_save(visit->locals->profile.text, address, address->has_key ? &address->key : NULL,
                          warning);
}

static void report_tally(const Tally *tally) {
    for (const TallyEntry *entry = tally->entries; entry < tally->entries + tally->count; entry++)
        report("tally races=%" PRIu32 " place=%" PRIu32 " points=%" PRIu32 " wins=%" PRIu32 " name=%s",
               tally->races, entry->place, entry->points, entry->wins, entry->entrant.name);
}

static void report_room(const RoomView *room) {
    const char *host = "";
    int ready = 0, votes = 0;
    for (const Member *member = room->members; member < room->members + room->member_count; member++) {
        if (member->host) host = member->entrant.name;
        ready += member->ready;
        votes += member->wish.vote > 0;
    }
    static const char *const picks[PICK_COUNT] = {"chosen", "playlist", "vote"};
    report("room members=%d ready=%d levels=%s votes=%d held=%s race=%d races=%d host=%s", room->member_count,
           ready, picks[room->settings.programme.pick], votes, room->agenda.held ? "yes" : "no",
           room->agenda.race, room->agenda.races, host);
}

void visit_take_news(Visit *visit, Error *warning) {
    Session *session = visit_session(visit);
    unsigned news = session_take_news(session);
    if (!session_results(session)) news &= ~(unsigned)NEWS_RESULTS;
    if (!session_lineup(session)) news &= ~(unsigned)NEWS_LINEUP;
    unsigned lines_before = visit->talk.count;
    visit->news |= news & ~(unsigned)NEWS_CHAT;
    if (visit->state == SESSION_JOINING && session_state(session) == SESSION_JOINED)
        remember_server(visit, warning);
    note_state(visit, session_state(session));
    if (news & NEWS_ROOM && session_room(session)) note_room(visit, session_room(session));
    if (news & NEWS_ROOM && session_room(session)) report_room(session_room(session));
    talk_hear_chat(&visit->talk, session, visit->now_us);
    if (visit->talk.count != lines_before) visit->news |= NEWS_CHAT;
    if (news & NEWS_TALLY) report_tally(session_tally(session));
    if (news & NEWS_RESULTS) report_results(visit);
    for (int i = 1; i < visit->visitor_count; i++)
        if (session_take_news(visit->visitors[i].session) & NEWS_RESULTS) visit_report_own_result(visit, i);
    if (news & NEWS_LINEUP)
        report("race_started race=%d role=%s", session_lineup(session)->race_number,
               session_world(session) ? "racer" : "spectator");
    if (news & NEWS_GO) report("go");
    Error error;
    if (!race_log_update(&visit->log, session, news, visit->locals->profile.text, &error))
        *warning = error;
    else if (news & NEWS_REPLAY && *visit->log.replay_path.text)
        report("replay_saved path=%s", visit->log.replay_path.text);
}
