#include "client/screens/room/dialogs.h"

#include "client/screens/racer_row.h"
#include "client/screens/room/invite.h"

/* Cuts two buttons off `space`, with the harmless one first. True for the other. */
static bool confirmed(App *app, RoomScreen *screen, Rect *space, const char *label) {
    Rect buttons = cut_bottom(space, BUTTON_HEIGHT, GAP);
    bool cancelled = ui_button(&app->ui, column_of(buttons, 0, 2), NULL, "Cancel") || take_back(app);
    bool pressed = ui_button(&app->ui, column_of(buttons, 1, 2), NULL, label);
    if (cancelled || pressed) screen->dialog = DIALOG_NONE;
    return pressed;
}

static void show_remove(App *app, RoomScreen *screen) {
    Rect space = dialog_begin(app, "Remove from the room?", 480, 130);
    if (confirmed(app, screen, &space, "Remove"))
        session_request(screen->session, &(Request){.kind = REQUEST_REMOVE, .key = screen->to_remove.key});
    ui_draw_row(&app->ui, space, COLOR_RAISED, false);
    row_entrant(app, rect_inset(space, 12, 0), &screen->to_remove, false);
}

static void show_leave(App *app, RoomScreen *screen) {
    Rect space = dialog_begin(
        app, screen->visit->kind == VISIT_HOSTED ? "Stop hosting?" : "Leave this server?", 480, 130);
    if (confirmed(app, screen, &space, screen->visit->kind == VISIT_HOSTED ? "Stop" : "Leave"))
        app_close_screen(app);
    ui_notice(&app->ui, space,
              screen->visit->kind == VISIT_HOSTED ? "The game ends for everyone in it."
                                                  : "You will find it again under \"Recent\".");
}

void room_dialog_show(App *app, RoomScreen *screen) {
    switch (screen->dialog) {
    case DIALOG_INVITE: invite_show(app, screen); break;
    case DIALOG_REMOVE: show_remove(app, screen); break;
    case DIALOG_LEAVE: show_leave(app, screen); break;
    default: screen->dialog = DIALOG_NONE;
    }
}
