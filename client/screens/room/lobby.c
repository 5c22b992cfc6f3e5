#include <stdio.h>

#include "client/screens/racer_row.h"
#include "client/screens/room/chat.h"
#include "client/screens/room/dialogs.h"
#include "client/screens/room/pages.h"
#include "client/screens/room/ready_button.h"
#include "client/screens/room/room_settings.h"
#include "client/screens/screens.h"

enum { SETTINGS_WIDTH = 420, CHAT_HEIGHT = 172, ROSTER_ROWS_MAX = 8 };

static void draw_member(App *app, const RoomScreen *screen, const Member *member, Rect row) {
    bool ready = member->ready || member->house;
    if (ready || member->away) {
        Rect state = cut_right(&row, 88, 4);
        Color color = ready ? COLOR_GOOD : COLOR_MUTED;
        row_icon(app, &state, ready ? "icon_check" : "icon_eye", color);
        canvas_text(app->canvas, ready ? "Ready" : "Away", state, flush_right(text_style(TEXT_SMALL, color)));
    }
    if (member->host) row_icon(app, &row, "icon_crown", COLOR_ACCENT);
    row_entrant(app, row, &member->entrant, visit_is_self(screen->visit, &member->entrant));
}

static void show_roster(App *app, RoomScreen *screen, const RoomView *room, Rect space) {
    char title[64];
    snprintf(title, sizeof title, "Racers: %d of %d", room->member_count, room->capacity);
    ui_heading(&app->ui, &space, title);
    int chosen = ui_list(&app->ui, &screen->roster, space, "Racers", room->member_count);
    for (int i = screen->roster.first; i < screen->roster.end; i++)
        draw_member(app, screen, &room->members[i], list_row(&screen->roster, i));
    if (chosen == NO_ROW) return;
    const Member *member = &room->members[chosen];
    if (!session_self(screen->session)->host || member->house || member->host) {
        app->ui.feedback = SOUND_MENU_REFUSE;
        return;
    }
    screen->to_remove = member->entrant;
    screen->dialog = DIALOG_REMOVE;
}

static void show_chat(App *app, RoomScreen *screen, Rect space, Rect ready_button) {
    Rect field = cut_bottom(&space, ui_target(&app->ui, 44), 6);
    chat_draw(app, screen->session, rect_inset(space, 4, 0), false);
    if (ui_take_letter(&app->ui, 't')) ui_focus_on(&app->ui, field);
    chat_field_show(app, screen, field);
    if (app->ui.edit.text == screen->chat && take_back(app)) ui_focus_on(&app->ui, ready_button);
}

/* A quick race is inside the game, where there is nobody to invite or talk to. */
static bool is_shared(const RoomScreen *screen) {
    return screen->visit->kind != VISIT_QUICK;
}

static void show_buttons(App *app, RoomScreen *screen, Rect row) {
    bool shared = is_shared(screen);
    int count = shared ? 3 : 2;
    row = rect_inset(row, 0, (row.h - BUTTON_HEIGHT) / 2);
    if (ui_button(&app->ui, column_of(row, count - 1, count), "icon_trophy", "Records"))
        leaderboard_screen_open(app, screen->session);
    if (!shared && ui_button(&app->ui, column_of(row, 0, count), "icon_star", "How to play"))
        help_screen_open(app);
    if (shared && ui_button(&app->ui, column_of(row, 0, count), "icon_chat", "Invite"))
        screen->dialog = DIALOG_INVITE;
    if (shared && ui_button(&app->ui, column_of(row, 1, count), "icon_person", "Rooms"))
        rooms_screen_open(app, screen->session);
}

typedef struct {
    Rect ready, buttons, roster, chat, settings;
} LobbyLayout;

static LobbyLayout lay_out_on_desktop(const RoomScreen *screen, Rect space) {
    LobbyLayout layout = {.buttons = cut_bottom(&space, 64, GAP + 4)};
    layout.ready = cut_right(&layout.buttons, SETTINGS_WIDTH, GAP);
    layout.settings = cut_right(&space, SETTINGS_WIDTH, GAP);
    if (is_shared(screen)) layout.chat = cut_bottom(&space, CHAT_HEIGHT, GAP + 4);
    layout.roster = space;
    return layout;
}

/* The buttons come first, where no scrolling is needed, and each card is as tall as what it holds. */
static LobbyLayout lay_out_on_handheld(const App *app, const RoomScreen *screen, Rect space) {
    bool narrow = page_is_narrow(app);
    LobbyLayout layout = {.buttons = cut_top(&space, 64, GAP)};
    layout.ready =
        narrow ? layout.buttons : cut_right(&layout.buttons, fminf(SETTINGS_WIDTH, space.w * 0.46F), GAP);
    if (narrow) layout.buttons = cut_top(&space, BUTTON_HEIGHT, GAP);
    if (!narrow) layout.settings = cut_right(&space, layout.ready.w, GAP);
    int rows = min_i32(session_room(screen->session)->member_count, ROSTER_ROWS_MAX);
    layout.roster =
        cut_top(&space, list_height(&app->ui, &screen->roster, rows) + 33 + 2 * CARD_MARGIN, GAP + 4);
    if (is_shared(screen)) layout.chat = cut_top(&space, CHAT_HEIGHT + 24, GAP + 4);
    if (narrow) layout.settings = space;
    layout.settings.h = screen->settings_height + 2 * CARD_MARGIN;
    return layout;
}

static const char *screen_name(RoomDialog dialog) {
    return dialog == DIALOG_INVITE   ? "invite"
           : dialog == DIALOG_REMOVE ? "remove"
           : dialog == DIALOG_LEAVE  ? "leave"
                                     : "lobby";
}

void lobby_show(App *app, RoomScreen *screen) {
    Hint hints[] = {HINT_SELECT,
                    {"R", "X", "Ready"},
                    {is_shared(screen) ? "T" : NULL, NULL, "Chat"},
                    {"Esc", "B", "Leave"},
                    {0}};
    Ui *ui = &app->ui;
    const RoomView *room = session_room(screen->session);
    char title[2 * NAME_SIZE + 16];
    snprintf(title, sizeof title, "%s%s", room->is_private ? "Private room " : "",
             *screen->visit->address.room ? room->name : session_server_name(screen->session));
    bool covered = screen->dialog != DIALOG_NONE;
    Rect space = page_begin(app, screen_name(screen->dialog), title);
    ui->inert = covered;

    LobbyLayout layout =
        on_handheld(app) ? lay_out_on_handheld(app, screen, space) : lay_out_on_desktop(screen, space);
    ready_button_show(app, screen, layout.ready, "Ready");
    if (is_shared(screen)) show_chat(app, screen, rect_inset(ui_card(ui, layout.chat), 0, -6), layout.ready);
    show_roster(app, screen, room, ui_card(ui, layout.roster));
    screen->settings_height = room_settings_show(app, screen, ui_card(ui, layout.settings));
    show_buttons(app, screen, layout.buttons);
    if (take_again(app)) visit_toggle_ready(screen->visit);
    if (page_end(app, hints)) {
        if (is_shared(screen))
            screen->dialog = DIALOG_LEAVE;
        else
            app_close_screen(app);
    }
    ui->inert = false;
    if (covered) room_dialog_show(app, screen);
}
