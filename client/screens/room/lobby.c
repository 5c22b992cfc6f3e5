#include <stdio.h>

#include "client/screens/racer_row.h"
#include "client/screens/room/chat.h"
#include "client/screens/room/dialogs.h"
#include "client/screens/room/pages.h"
#include "client/screens/room/ready_button.h"
#include "client/screens/room/room_settings.h"
#include "client/screens/screens.h"

enum { SETTINGS_WIDTH = 420, CHAT_HEIGHT = 172 };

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
    Rect field = cut_bottom(&space, 44, 6);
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

    Rect buttons = cut_bottom(&space, 64, GAP + 4), ready = cut_right(&buttons, SETTINGS_WIDTH, GAP);
    Rect settings = cut_right(&space, SETTINGS_WIDTH, GAP);
    ready_button_show(app, screen, ready, "Ready");
    if (is_shared(screen))
        show_chat(app, screen, rect_inset(ui_card(ui, cut_bottom(&space, CHAT_HEIGHT, GAP + 4)), 0, -6),
                  ready);
    show_roster(app, screen, room, ui_card(ui, space));
    room_settings_show(app, screen, ui_card(ui, settings));
    show_buttons(app, screen, buttons);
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
