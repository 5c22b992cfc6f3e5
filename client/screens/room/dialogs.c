#include "client/screens/room/dialogs.h"
#include "client/screens/room/ballot.h"
#include "client/screens/room/chat.h"
#include "client/screens/room/roster.h"
#include "shared/language/language.h"

#include "client/screens/racer_row.h"
#include "client/screens/room/invite.h"

/* Cuts two buttons off `space`, with the harmless one first. True for the other. */
static bool confirmed(App *app, RoomScreen *screen, Rect *space, const char *label) {
    Rect buttons = cut_bottom(space, BUTTON_HEIGHT, GAP);
    bool cancelled = ui_button(&app->ui, column_of(buttons, 0, 2), NULL, _("Cancel")) || take_back(app);
    bool pressed = ui_button(&app->ui, column_of(buttons, 1, 2), NULL, label);
    if (cancelled || pressed) screen->dialog = DIALOG_NONE;
    return pressed;
}

static void show_remove(App *app, RoomScreen *screen) {
    Rect space = dialog_begin(app, _("Remove from the room?"), 480, 130);
    if (confirmed(app, screen, &space, _("Remove")))
        session_request(screen->session, &(Request){.kind = REQUEST_REMOVE, .key = screen->chosen.key});
    ui_draw_row(&app->ui, space, COLOR_RAISED, false);
    row_entrant(app, rect_inset(space, 12, 0), &screen->chosen, false);
}

static void show_leave(App *app, RoomScreen *screen) {
    Rect space = dialog_begin(
        app, screen->visit->kind == VISIT_HOSTED ? _("Stop hosting?") : _("Leave this server?"), 480, 130);
    if (confirmed(app, screen, &space, screen->visit->kind == VISIT_HOSTED ? _("Stop") : _("Leave")))
        app_close_screen(app);
    ui_notice(&app->ui, space,
              screen->visit->kind == VISIT_HOSTED ? _("The game ends for everyone in it.")
                                                  : _("You will find it again under \"Recent\"."));
}

static void show_clear_tally(App *app, RoomScreen *screen) {
    Rect space = dialog_begin(app, _("Count anew?"), 480, 130);
    if (confirmed(app, screen, &space, _("Count anew"))) room_ask(screen, REQUEST_CLEAR_TALLY, 0);
    ui_notice(&app->ui, space, _("Everyone's points go back to 0."));
}

Showing room_dialog_name(const RoomScreen *screen, Showing page) {
    static const Showing names[DIALOG_COUNT] = {
        [DIALOG_CHAT] = SHOWING_CHAT,     [DIALOG_INVITE] = SHOWING_INVITE,
        [DIALOG_MEMBER] = SHOWING_MEMBER, [DIALOG_REMOVE] = SHOWING_REMOVE,
        [DIALOG_VOTE] = SHOWING_VOTE,     [DIALOG_CLEAR_TALLY] = SHOWING_CLEAR_TALLY,
        [DIALOG_LEAVE] = SHOWING_LEAVE};
    return names[screen->dialog] ? names[screen->dialog] : page;
}

void room_dialog_show(App *app, RoomScreen *screen) {
    switch (screen->dialog) {
    case DIALOG_INVITE: invite_show(app, screen); break;
    case DIALOG_CHAT: chat_show_dialog(app, screen); break;
    case DIALOG_MEMBER: roster_show_dialog(app, screen); break;
    case DIALOG_VOTE: ballot_show_dialog(app, screen); break;
    case DIALOG_CLEAR_TALLY: show_clear_tally(app, screen); break;
    case DIALOG_REMOVE: show_remove(app, screen); break;
    case DIALOG_LEAVE: show_leave(app, screen); break;
    default: screen->dialog = DIALOG_NONE;
    }
}
