#include <stdio.h>

#include "client/screens/racer_row.h"
#include "client/screens/room/visit.h"

enum { SETTINGS_WIDTH = 420, CHAT_HEIGHT = 172 };

void ready_button_show(App *app, Visit *visit, Rect box, const char *label) {
    const RoomView *room = session_room(visit->session);
    int people = 0, ready = 0;
    for (const Member *member = room->members; member < room->members + room->member_count; member++) {
        people += !member->house;
        ready += !member->house && member->ready;
    }
    bool own = session_is_ready(visit->session);
    double seconds = session_seconds_to_start(visit->session);
    char text[64];
    if (session_phase(visit->session) == PHASE_LOADING)
        TEXT_COPY(text, "Starting…");
    else if (seconds >= 0)
        snprintf(text, sizeof text, "%s (%d)", own ? "Starting soon" : label, (int)ceil(seconds));
    else if (own && people < room->min_players)
        snprintf(text, sizeof text, "Needs %d more", room->min_players - people);
    else if (own)
        snprintf(text, sizeof text, "%d of %d ready", ready, people);
    else
        TEXT_COPY(text, label);
    if (ui_button(&app->ui, box, own ? "icon_check" : "icon_flag", text)) visit_toggle_ready(visit);
}

static void draw_member(App *app, const Visit *visit, const Member *member, Rect row) {
    bool ready = member->ready || member->house;
    if (ready || member->away) {
        Rect state = cut_right(&row, 88, 4);
        Color color = ready ? COLOR_GOOD : COLOR_MUTED;
        row_icon(app, &state, ready ? "icon_check" : "icon_eye", color);
        canvas_text(app->canvas, ready ? "Ready" : "Away", state, flush_right(text_style(TEXT_SMALL, color)));
    }
    if (member->host) row_icon(app, &row, "icon_crown", COLOR_ACCENT);
    row_entrant(app, row, &member->entrant, visit_is_self(visit, &member->entrant));
}

static void show_roster(App *app, Visit *visit, const RoomView *room, Rect space) {
    char title[64];
    snprintf(title, sizeof title, "Racers: %d of %d", room->member_count, room->capacity);
    ui_heading(&app->ui, &space, title);
    int chosen = ui_list(&app->ui, &visit->roster, space, "Racers", room->member_count);
    for (int i = visit->roster.first; i < visit->roster.end; i++)
        draw_member(app, visit, &room->members[i], list_row(&visit->roster, i));
    if (chosen == NO_ROW) return;
    const Member *member = &room->members[chosen];
    if (!session_self(visit->session)->host || member->house || member->host) {
        app->ui.feedback = SOUND_MENU_REFUSE;
        return;
    }
    visit->to_remove = member->entrant;
    visit->dialog = DIALOG_REMOVE;
}

static void show_chat(App *app, Visit *visit, Rect space, Rect ready_button) {
    Rect field = cut_bottom(&space, 44, 6);
    chat_draw(app, visit->session, rect_inset(space, 4, 0), false);
    if (ui_take_letter(&app->ui, 't')) ui_focus_on(&app->ui, field);
    chat_field_show(app, visit, field);
    if (app->ui.edit.text == visit->chat && take_back(app)) ui_focus_on(&app->ui, ready_button);
}

/* A quick race is on loopback, where there is nobody to invite or talk to. */
static bool is_shared(const Visit *visit) {
    return !visit->child || visit->hosting;
}

static void show_buttons(App *app, Visit *visit, Rect row) {
    bool shared = is_shared(visit);
    int count = shared ? 3 : 2;
    row = rect_inset(row, 0, (row.h - BUTTON_HEIGHT) / 2);
    if (ui_button(&app->ui, column_of(row, count - 1, count), "icon_trophy", "Records"))
        leaderboard_screen_open(app, visit->session);
    if (!shared && ui_button(&app->ui, column_of(row, 0, count), "icon_star", "How to play"))
        help_screen_open(app);
    if (shared && ui_button(&app->ui, column_of(row, 0, count), "icon_chat", "Invite"))
        visit->dialog = DIALOG_INVITE;
    if (shared && ui_button(&app->ui, column_of(row, 1, count), "icon_person", "Rooms"))
        rooms_screen_open(app, visit->session);
}

static const char *screen_name(RoomDialog dialog) {
    return dialog == DIALOG_INVITE   ? "invite"
           : dialog == DIALOG_REMOVE ? "remove"
           : dialog == DIALOG_LEAVE  ? "leave"
                                     : "lobby";
}

void lobby_show(App *app, Visit *visit) {
    Hint hints[] = {HINT_SELECT,
                    {"R", "X", "Ready"},
                    {is_shared(visit) ? "T" : NULL, NULL, "Chat"},
                    {"Esc", "B", "Leave"},
                    {0}};
    Ui *ui = &app->ui;
    const RoomView *room = session_room(visit->session);
    char title[2 * NAME_SIZE + 16];
    snprintf(title, sizeof title, "%s%s", room->is_private ? "Private room " : "",
             *visit->address.room ? room->name : session_server_name(visit->session));
    bool covered = visit->dialog != DIALOG_NONE;
    Rect space = page_begin(app, screen_name(visit->dialog), title);
    ui->inert = covered;

    Rect buttons = cut_bottom(&space, 64, GAP + 4), ready = cut_right(&buttons, SETTINGS_WIDTH, GAP);
    Rect settings = cut_right(&space, SETTINGS_WIDTH, GAP);
    ready_button_show(app, visit, ready, "Ready");
    if (is_shared(visit))
        show_chat(app, visit, rect_inset(ui_card(ui, cut_bottom(&space, CHAT_HEIGHT, GAP + 4)), 0, -6),
                  ready);
    show_roster(app, visit, room, ui_card(ui, space));
    room_settings_show(app, visit, ui_card(ui, settings));
    show_buttons(app, visit, buttons);
    if (take_again(app)) visit_toggle_ready(visit);
    if (page_end(app, hints)) {
        if (is_shared(visit))
            visit->dialog = DIALOG_LEAVE;
        else
            app_close_screen(app);
    }
    ui->inert = false;
    if (covered) room_dialog_show(app, visit);
}
