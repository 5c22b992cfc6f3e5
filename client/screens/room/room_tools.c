#include "client/screens/room/room_tools.h"

#include "shared/language/language.h"

static bool may_command(const RoomScreen *screen) {
    return room_has_evenings(screen) && room_is_shared(screen) && session_self(screen->session)->host;
}

Toolbar room_tools(const RoomScreen *screen) {
    const Agenda *agenda = &session_room(screen->session)->agenda;
    const Wish *wish = &session_self(screen->session)->wish;
    bool commands = may_command(screen);
    return (Toolbar){{
        [TOOL_VOTE] = {"icon_check", agenda->voting ? _("Vote") : NULL, wish->vote > 0},
        [TOOL_AGAIN] = {"icon_retry", agenda->can_repeat ? _("Same level") : NULL, wish->again},
        [TOOL_START] = {"icon_play", commands ? _("Start now") : NULL, false},
        [TOOL_HOLD] = {"icon_pause", commands ? _("Hold") : NULL, agenda->held},
    }};
}

static int take_key(App *app, const RoomScreen *screen) {
    static const char keys[ROOM_TOOL_COUNT] = {'v', 'l', 'g', 'h'};
    Toolbar offered = room_tools(screen);
    for (int tool = 0; tool < ROOM_TOOL_COUNT; tool++) {
        if (!offered.tools[tool].label || !ui_take_letter(&app->ui, keys[tool])) continue;
        app->ui.feedback = SOUND_MENU_CONFIRM;
        return tool;
    }
    return NO_TOOL;
}

int room_tools_show(App *app, RoomScreen *screen, Rect box, const Toolbar *bar) {
    int pressed = ui_toolbar(&app->ui, box, bar);
    if (pressed == NO_TOOL) pressed = take_key(app, screen);
    if (pressed == TOOL_VOTE) screen->dialog = DIALOG_VOTE;
    if (pressed == TOOL_AGAIN) room_ask(screen, REQUEST_AGAIN, !session_self(screen->session)->wish.again);
    if (pressed == TOOL_START) visit_start_now(screen->visit);
    if (pressed == TOOL_HOLD) room_ask(screen, REQUEST_HOLD, !session_room(screen->session)->agenda.held);
    return pressed;
}

bool room_page_end(App *app, RoomScreen *screen, const char *ready, const char *back) {
    Toolbar offered = room_tools(screen);
    bool commands = may_command(screen);
    const Hint hints[] = {{commands ? NULL : "Enter", "A", _("Select")},
                          {"R", "X", ready},
                          {room_is_shared(screen) ? "T" : NULL, NULL, _("Chat")},
                          {offered.tools[TOOL_VOTE].label ? "V" : NULL, NULL, _("Vote")},
                          {commands ? "G" : NULL, NULL, _("Start now")},
                          {commands ? "H" : NULL, NULL, _("Hold")},
                          {"Esc", "B", back},
                          {0}};
    if (take_again(app)) visit_toggle_ready(screen->visit);
    return page_end(app, hints);
}
