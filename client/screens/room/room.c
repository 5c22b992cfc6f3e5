/* The screen of a visit: it follows the visit's news, and picks the page to show. */
#include <stdio.h>

#include "client/screens/room/ballot.h"
#include "client/screens/room/chat.h"
#include "client/screens/room/dialogs.h"
#include "client/screens/room/pages.h"
#include "client/screens/room/split_screen.h"
#include "client/screens/room/standings_page.h"
#include "client/screens/screens.h"
#include "shared/base/memory.h"
#include "shared/language/language.h"

static void enter_room(App *app, RoomScreen *screen) {
    const Visit *visit = screen->visit;
    bool first = visit->news & NEWS_FIRST_ROOM;
    screen->essential = false;
    screen->page = PAGE_LOBBY;
    screen->dialog = first && visit->kind == VISIT_HOSTED ? DIALOG_INVITE : DIALOG_NONE;
    app_close_screens_over(app, screen);
    if (!first || visit->kind != VISIT_JOINED) return;
    settings_remember_server(&app->profile.settings, address_text(&visit->address).text);
    app_save_settings(app);
}

static void begin_race(App *app, RoomScreen *screen) {
    race_displays_free(screen);
    screen->watched_racer = -1;
    screen->dialog = DIALOG_NONE;
    if (session_world(screen->session)) app_close_screens_over(app, screen);
}

static void end_race(App *app, RoomScreen *screen) {
    screen->page = PAGE_RESULTS;
    if (screen->dialog == DIALOG_MENU) screen->dialog = DIALOG_NONE;
    screen->results_at_us = app->now_us + (uint64_t)(CELEBRATION_SECONDS * 1e6F);
}

static void end_stay(App *app, RoomScreen *screen) {
    app_close_screens_over(app, screen);
    if (screen->essential && !screen->visit->wants_password && !screen->visit->distrusts)
        app_fail(app, &screen->visit->problem);
    screen->essential = false;
}

static void update(App *app, void *state) {
    RoomScreen *screen = state;
    unsigned news = screen->visit->news;
    screen->session = visit_session(screen->visit);
    bool in_race = screen->session && visit_is_in_race(screen->visit);
    bool covered = app->screens[app->screen_count - 1].state != screen;
    if (!covered) visit_announce_looks(screen->visit); /* Not letter by letter, while a name is typed. */
    if (screen->session) ballot_follow(screen);
    screen->picker.offers_party = screen->session && room_has_evenings(screen);
    if (news & NEWS_ENTERED) enter_room(app, screen);
    if (news & NEWS_NEWCOMER && !in_race) audio_play(app->audio, SOUND_PLAYER_JOINED);
    if (news & NEWS_RESULTS) end_race(app, screen);
    if (news & NEWS_LINEUP) begin_race(app, screen);
    if (in_race) screen->page = PAGE_LOBBY; /* In case it ends without results. */
    if (news & NEWS_CHAT) chat_announce_line(app, screen, covered);
    if (news & NEWS_ENDED) end_stay(app, screen);
}

static void draw_dropout(App *app, const Session *session) {
    char text[64];
    snprintf(text, sizeof text, _("Reconnecting… (%d s)"), (int)(session_network(session).silence_ms / 1000));
    banner_draw(app, text,
                session_is_racing(session) ? _("Keep racing: your moves are saved up and sent")
                                           : _("The server has gone quiet"),
                COLOR_BAD);
}

static void show_between_races(App *app, RoomScreen *screen) {
    static void (*const pages[PAGE_COUNT])(App *, RoomScreen *) = {[PAGE_LOBBY] = lobby_show,
                                                                   [PAGE_RESULTS] = results_show,
                                                                   [PAGE_STORY] = story_show,
                                                                   [PAGE_CUP] = cup_show,
                                                                   [PAGE_TALLY] = tally_show};
    if (!standings_has_page(screen, screen->page)) screen->page = PAGE_LOBBY;
    if (screen->dialog == DIALOG_MENU) screen->dialog = DIALOG_NONE; /* The race ended without results. */
    bool covered = app->ui.inert = screen->dialog != DIALOG_NONE;
    pages[screen->page](app, screen);
    app->ui.inert = false;
    if (covered) room_dialog_show(app, screen);
}

static void show(App *app, void *state) {
    RoomScreen *screen = state;
    const Visit *visit = screen->visit;
    if (*visit->problem.text || !screen->session || !session_self(screen->session)) {
        doorway_show(app, screen);
        return;
    }
    bool celebrating = screen->display.view && app->now_us < screen->results_at_us;
    if (visit_is_in_race(visit) || celebrating)
        race_show(app, screen);
    else
        show_between_races(app, screen);
    if (visit->state == SESSION_REJOINING) draw_dropout(app, screen->session);
}

static void close_screen(App *app, void *state) {
    RoomScreen *screen = state;
    race_displays_free(screen);
    ballot_free(screen);
    visit_destroy(screen->visit);
    app->play.visit = NULL;
}

void room_screen_open(App *app, Visit *visit, bool essential) {
    static const ScreenType type = {.show = show, .update = update, .close = close_screen};
    RoomScreen *screen = NEW(RoomScreen);
    screen->visit = app->play.visit = visit;
    screen->essential = essential;
    app_open_screen(app, &type, screen);
}
