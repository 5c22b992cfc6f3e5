#include "client/screens/room/race_menu.h"

#include "client/screens/screens.h"
#include "shared/language/language.h"

void race_menu_show(App *app, RoomScreen *screen) {
    enum { RESUME, GIVE_UP, CHAT, ABORT, SETTINGS, LEAVE, COUNT };
    Visit *visit = screen->visit;
    bool may_abort = room_has_evenings(screen) && session_self(screen->session)->host;
    const char *give_up = visit->visitors[0].attack.running ? _("Stop running") : _("Give up and watch");
    const char *const labels[COUNT] = {
        [RESUME] = _("Resume"),
        [GIVE_UP] = visit_is_racing(visit) ? give_up : NULL,
        [CHAT] = room_is_shared(screen) ? _("Chat") : NULL,
        [ABORT] = may_abort ? _("Stop the race") : NULL,
        [SETTINGS] = _("Settings"),
        [LEAVE] = visit->kind == VISIT_HOSTED ? _("Stop hosting") : _("Leave"),
    };
    int pressed = menu_dialog(app, _("The race goes on"), labels, COUNT);
    if (pressed == GIVE_UP) visit_give_up(visit);
    if (pressed == ABORT) room_ask(screen, REQUEST_ABORT, 0);
    if (pressed == RESUME || pressed == GIVE_UP || pressed == ABORT) screen->dialog = DIALOG_NONE;
    if (pressed == CHAT) screen->dialog = DIALOG_CHAT;
    if (pressed == SETTINGS) settings_screen_open(app);
    if (pressed == LEAVE) app_close_screen(app);
}
