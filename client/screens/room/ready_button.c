#include "client/screens/room/ready_button.h"

#include <stdio.h>

#include "shared/base/text.h"
#include "shared/language/language.h"

void ready_button_show(App *app, RoomScreen *screen, Rect box, const char *label) {
    const RoomView *room = session_room(screen->session);
    int people = 0, ready = 0;
    for (const Member *member = room->members; member < room->members + room->member_count; member++) {
        people += !member->house;
        ready += !member->house && member->ready;
    }
    bool own = session_is_ready(screen->session);
    double seconds = session_seconds_to_start(screen->session);
    char text[64];
    if (session_phase(screen->session) == PHASE_LOADING)
        TEXT_COPY(text, _("Starting…"));
    else if (seconds >= 0)
        snprintf(text, sizeof text, "%s (%d)", own ? _("Starting soon") : label, (int)ceil(seconds));
    else if (own && room->agenda.held)
        TEXT_COPY(text, _("On hold"));
    else if (own && people < room->min_players)
        snprintf(text, sizeof text, _("Needs %d more"), room->min_players - people);
    else if (own)
        snprintf(text, sizeof text, _("%d of %d ready"), ready, people);
    else
        TEXT_COPY(text, label);
    if (ui_button(&app->ui, box, own ? "icon_check" : "icon_flag", text)) visit_toggle_ready(screen->visit);
}
