#include <stdio.h>

#include "client/screens/room/chat.h"
#include "client/screens/room/dialogs.h"
#include "client/screens/room/next_race.h"
#include "client/screens/room/pages.h"
#include "client/screens/room/ready_button.h"
#include "client/screens/room/room_tools.h"
#include "client/screens/room/roster.h"
#include "client/screens/room/standings_page.h"
#include "client/screens/screens.h"
#include "shared/base/text.h"
#include "shared/language/language.h"

enum { NEXT_RACE_WIDTH = 404, CHAT_HEIGHT = 168 };
enum { INVITE, LEVELS, ROOMS, HELP, TALLY, RECORDS, COUCH };

static Toolbar buttons_of(const App *app, const RoomScreen *screen) {
    bool shared = room_is_shared(screen);
    return (Toolbar){{
        [INVITE] = {"icon_chat", shared ? _("Invite") : NULL, false},
        [LEVELS] = {"icon_grid", _("Levels"), false},
        [ROOMS] = {"icon_person", shared ? _("Rooms") : NULL, false},
        [HELP] = {"icon_eye", shared ? NULL : _("How to play"), false},
        [TALLY] = {"icon_star", standings_has_page(screen, PAGE_TALLY) ? _("Tally") : NULL, false},
        [RECORDS] = {"icon_trophy", _("Records"), false},
        [COUCH] = {"icon_split", couch_is_offered(app) ? _("Split screen") : NULL, false},
    }};
}

static void show_buttons(App *app, RoomScreen *screen, Rect box, const Toolbar *buttons) {
    int pressed = ui_toolbar(&app->ui, box, buttons);
    switch (ui_take_letter(&app->ui, 'b') ? LEVELS : pressed) {
    case INVITE: screen->dialog = DIALOG_INVITE; break;
    case LEVELS: levels_screen_open(app); break;
    case ROOMS: rooms_screen_open(app, screen->session); break;
    case HELP: help_screen_open(app); break;
    case TALLY: screen->page = PAGE_TALLY; break;
    case RECORDS: leaderboard_screen_open(app, screen->session); break;
    case COUCH: couch_screen_open(app); break;
    default: break;
    }
}

typedef struct {
    Rect ready, buttons, roster, chat, next_race;
} LobbyLayout;

static LobbyLayout lay_out_on_desktop(const RoomScreen *screen, Rect space) {
    LobbyLayout layout = {.buttons = cut_bottom(&space, 64, GAP + 4)};
    layout.ready = cut_right(&layout.buttons, NEXT_RACE_WIDTH, GAP);
    layout.buttons = rect_inset(layout.buttons, 0, (64 - BUTTON_HEIGHT) / 2.0F);
    layout.next_race = cut_right(&space, NEXT_RACE_WIDTH, GAP);
    if (room_is_shared(screen)) layout.chat = cut_bottom(&space, CHAT_HEIGHT, GAP + 2);
    layout.roster = space;
    return layout;
}

/* The buttons come first, where no scrolling is needed, and each card is as tall as what it holds. */
static LobbyLayout lay_out_on_handheld(App *app, const RoomScreen *screen, const Toolbar *buttons,
                                       Rect space) {
    bool narrow = page_is_narrow(app), voting = session_room(screen->session)->agenda.voting;
    Rect beside = narrow ? (Rect){0} : cut_right(&space, fminf(NEXT_RACE_WIDTH, space.w * 0.46F), GAP);
    Rect *side = narrow ? &space : &beside;
    LobbyLayout layout = {.ready = cut_top(side, 64, GAP)};
    layout.buttons = cut_top(&space, toolbar_height(&app->ui, buttons, space.w, BUTTON_HEIGHT), GAP);
    if (voting) layout.next_race = cut_top(side, screen->next_race_height, GAP + 4);
    if (room_is_shared(screen)) layout.chat = cut_top(&space, CHAT_HEIGHT + GAP, GAP + 4);
    layout.roster = cut_top(&space, roster_height(app, screen), GAP + 4);
    if (!voting) layout.next_race = cut_top(side, screen->next_race_height, 0);
    return layout;
}

void lobby_show(App *app, RoomScreen *screen) {
    const RoomView *room = session_room(screen->session);
    char title[2 * NAME_SIZE];
    TEXT_COPY(title, *screen->visit->address.room ? room->name : session_server_name(screen->session));
    if (room->is_private) snprintf(title, sizeof title, _("Private room %s"), room->name);
    Rect space = page_begin(app, room_dialog_name(screen, SHOWING_LOBBY), title);
    Toolbar buttons = buttons_of(app, screen);
    LobbyLayout layout = on_handheld(app) ? lay_out_on_handheld(app, screen, &buttons, space)
                                          : lay_out_on_desktop(screen, space);
    ready_button_show(app, screen, layout.ready, _("Ready"));
    if (room_is_shared(screen)) chat_show_card(app, screen, layout.chat, layout.ready);
    roster_show(app, screen, layout.roster);
    screen->next_race_height = next_race_show(app, screen, layout.next_race);
    show_buttons(app, screen, layout.buttons, &buttons);
    if (ui_icon_button(&app->ui, page_corner(app), "icon_gear", _("Settings"))) settings_screen_open(app);
    if (!room_page_end(app, screen, _("Ready"), _("Leave"))) return;
    if (room_is_shared(screen))
        screen->dialog = DIALOG_LEAVE;
    else
        app_close_screen(app);
}
