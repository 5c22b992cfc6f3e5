#include <inttypes.h>
#include <string.h>

#include "client/platform/report.h"
#include "client/screens/racer_row.h"
#include "client/screens/room/visit.h"

static void note_state(Visit *visit) {
    SessionState state = session_state(visit->session);
    if (state == SESSION_REJOINING && visit->state != state) report("reconnecting");
    if (state == SESSION_JOINED && visit->state == SESSION_REJOINING) report("rejoined");
    if (state == SESSION_JOINED && visit->state == SESSION_JOINING) visit->room[0] = '\0';
    visit->state = state;
}

static void enter_room(App *app, Visit *visit, const RoomView *room) {
    bool first = !visit->ever_joined;
    TEXT_COPY(visit->room, room->name);
    /* A reconnect, and an invitation, lead to the room that the player is in now. */
    TEXT_COPY(visit->address.room, strcmp(room->name, DEFAULT_ROOM) == 0 ? "" : room->name);
    visit->ever_joined = true;
    visit->essential = false;
    visit->page = PAGE_LOBBY;
    visit->dialog = first && visit->hosting ? DIALOG_INVITE : DIALOG_NONE;
    visit->member_count = room->member_count;
    app_close_screens_over(app, visit);
    report("joined room=%s", room->name);
    if (!first || visit->child) return;
    settings_remember_server(&app->profile.settings, address_text(&visit->address).text);
    app_save_settings(app);
}

static void note_room(App *app, Visit *visit, const RoomView *room) {
    if (strcmp(visit->room, room->name) != 0) enter_room(app, visit, room);
    if (room->member_count > visit->member_count && !visit_is_in_race(visit))
        audio_play(app->audio, SOUND_PLAYER_JOINED);
    visit->member_count = room->member_count;
}

static void begin_race(App *app, Visit *visit, const Lineup *lineup) {
    bool seated = session_world(visit->session);
    race_display_free(&visit->display);
    visit->watched_racer = -1;
    visit->dialog = DIALOG_NONE;
    if (seated) app_close_screens_over(app, visit);
    report("race_started race=%d role=%s", lineup->round, seated ? "racer" : "spectator");
}

static void end_race(App *app, Visit *visit, const Results *results) {
    const Result *own = session_own_result(visit->session);
    visit->page = PAGE_RESULTS;
    if (visit->dialog != DIALOG_INVITE) visit->dialog = DIALOG_NONE;
    visit->results_at_us = app->now_us + (uint64_t)(CELEBRATION_SECONDS * 1e6F);
    for (const Result *result = results->results; result < results->results + results->count; result++)
        report("result place=%" PRIu32 " finish_tick=%s name=%s", result->outcome.place,
               finish_tick_text(&result->outcome).text, result->entrant.name);
    if (own)
        report("own_result place=%" PRIu32 " finish_tick=%s score=%" PRIu32 " deaths=%" PRIu32
               " corrections=%" PRIu32,
               own->outcome.place, finish_tick_text(&own->outcome).text, own->outcome.score,
               own->outcome.deaths, own->corrections);
}

void visit_take_news(App *app, Visit *visit) {
    Session *session = visit->session;
    unsigned news = session_take_news(session);
    note_state(visit);
    if (news & NEWS_ROOM && session_room(session)) note_room(app, visit, session_room(session));
    if (news & NEWS_RESULTS && session_results(session)) end_race(app, visit, session_results(session));
    if (news & NEWS_LINEUP && session_lineup(session)) begin_race(app, visit, session_lineup(session));
    if (news & NEWS_GO) report("go");
    if (visit_is_in_race(visit)) visit->page = PAGE_LOBBY; /* In case it ends without results. */
    if (news & NEWS_CHAT) {
        visit->chat_at_us = app->now_us;
        if (session_chat(session, 0) && *session_chat(session, 0)->name) audio_play(app->audio, SOUND_CHAT);
    }
    Error warning;
    if (!race_log_update(&visit->log, session, news, &app->profile, &warning))
        app_warn(app, &warning);
    else if (news & NEWS_REPLAY && *visit->log.replay_path.text)
        report("replay_saved path=%s", visit->log.replay_path.text);
}
