#include <stdio.h>
#include <string.h>

#include "client/screens/racer_row.h"
#include "client/screens/screens.h"
#include "shared/base/memory.h"
#include "shared/language/language.h"

enum { REFRESH_US = 2000000 };

typedef struct {
    Session *session;
    uint64_t ask_at_us;
    char name[NAME_SIZE];
    List list;
} RoomsScreen;

/* Back in the lobby, the player finds either the new room or the server's reason in the chat. */
static void enter(App *app, RoomsScreen *screen, RequestKind kind, const char *name) {
    Request request = {.kind = (uint8_t)kind};
    unicode_clean(request.text, NAME_CHARACTERS, name);
    if (kind == REQUEST_ENTER_ROOM && !*request.text) {
        toast_show(&app->toast, TOAST_NEWS, _("Type a room's name or code first"));
        return;
    }
    session_request(screen->session, &request);
    app_close_screen(app);
}

static void draw_room(App *app, const RoomSummary *room, bool here, Rect row) {
    char players[32];
    snprintf(players, sizeof players, "%d/%d", room->players, room->capacity);
    bool racing = room->phase != PHASE_LOBBY && room->phase != PHASE_RESULTS;
    if (!page_is_narrow(app))
        canvas_sprite(app->canvas, mode_sprite(room->mode), 0, rect_inset(cut_left(&row, 60, GAP), 0, 6),
                      (SpriteStyle){0});
    row_icon(app, &row, "icon_person", COLOR_MUTED);
    row_figure(app, &row, page_is_narrow(app) ? 56 : 76, players, COLOR_PAPER);
    row_figure(app, &row, 130,
               here     ? _("You are here")
               : racing ? _("Racing")
                        : _("Waiting"),
               here ? COLOR_ACCENT : COLOR_MUTED);
    canvas_text(app->canvas, room->name, row, text_style(TEXT_BODY, COLOR_PAPER));
}

static void show_listed(App *app, RoomsScreen *screen, Rect space) {
    const RoomList *rooms = session_room_list(screen->session);
    const RoomView *here = session_room(screen->session);
    ui_heading(&app->ui, &space, _("Listed rooms"));
    int chosen = ui_list(&app->ui, &screen->list, space, _("Listed rooms"), rooms ? rooms->count : 0);
    if (!rooms) {
        ui_spinner(&app->ui, rect_centre(space), 20);
        return;
    }
    for (int i = screen->list.first; i < screen->list.end; i++)
        draw_room(app, &rooms->rooms[i], here && strcmp(here->name, rooms->rooms[i].name) == 0,
                  list_row(&screen->list, i));
    if (chosen != NO_ROW) enter(app, screen, REQUEST_ENTER_ROOM, rooms->rooms[chosen].name);
}

static void show(App *app, void *state) {
    RoomsScreen *screen = state;
    Ui *ui = &app->ui;
    if (app->now_us >= screen->ask_at_us) {
        session_request(screen->session, &(Request){.kind = REQUEST_LIST_ROOMS});
        screen->ask_at_us = app->now_us + REFRESH_US;
    }
    Rect space = page_column(page_begin(app, SHOWING_ROOMS, _("Rooms")), 912);
    bool narrow = page_is_narrow(app);
    Rect row = ui_card(
        ui, cut_top(&space, (narrow ? 2 * BUTTON_HEIGHT + GAP : BUTTON_HEIGHT) + 2 * CARD_MARGIN, GAP + 4));
    Rect private_button = narrow ? cut_bottom(&row, BUTTON_HEIGHT, GAP) : cut_right(&row, 270, 2 * GAP);
    Rect enter_button = cut_right(&row, narrow ? 100 : 120, GAP);
    const char *label = on_handheld(app) ? _("A code or a new name") : _("A code, or a name for a new room");
    bool submitted =
        ui_field(ui, row, (Field){label, screen->name, NAME_CHARACTERS, false}) == FIELD_SUBMITTED;
    if (ui_button(ui, enter_button, NULL, _("Enter")) || submitted)
        enter(app, screen, REQUEST_ENTER_ROOM, screen->name);
    if (ui_button(ui, private_button, "icon_lock", _("New private room")))
        enter(app, screen, REQUEST_OPEN_PRIVATE, "");
    show_listed(app, screen, ui_card(ui, page_at_least(app, space, 260)));
    if (page_end(app, NULL)) app_close_screen(app);
}

void rooms_screen_open(App *app, Session *session) {
    static const ScreenType type = {.show = show};
    RoomsScreen *screen = NEW(RoomsScreen);
    *screen = (RoomsScreen){.session = session, .list.row_height = 52};
    app_open_screen(app, &type, screen);
}
