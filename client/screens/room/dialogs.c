#include <string.h>

#include "client/platform/clipboard.h"
#include "client/screens/racer_row.h"
#include "client/screens/room/dialogs.h"

/* Where others can reach the server, which for one of our own is not where we reach it. */
static Address public_address(const RoomScreen *screen) {
    Address address = screen->visit->address, outside;
    if (screen->visit->kind == VISIT_JOINED) return address;
    if (screen->visit->on_every_address) hosting_local_address(address.host, sizeof address.host);
    if (screen->visit->host.router == ROUTER_OPENED &&
        address_parse(screen->visit->host.router_text, &outside, &(Error){0})) {
        TEXT_COPY(address.host, outside.host);
        address.port = outside.port;
    }
    return address;
}

static const char *reach_advice(const RoomScreen *screen) {
    const char *host = screen->invitation.host;
    if (screen->visit->host.router == ROUTER_FAILED) return screen->visit->host.router_text;
    if (strstr(host, "127.") == host || text_same_word(host, "localhost"))
        return "This address works only on this computer.";
    if (screen->visit->kind == VISIT_JOINED) return "Friends paste this under \"Join a game\".";
    if (!screen->visit->upnp)
        return "This works on your own network. For friends elsewhere, forward the UDP port on your router, "
               "or host with UPnP.";
    if (screen->visit->host.router == ROUTER_UNTOUCHED) return "Asking the router to open the port…";
    return "The router's port is open, so this works over the internet.";
}

static void show_invite(App *app, RoomScreen *screen) {
    if (app->screen_age == 0 || (screen->visit->host.router == ROUTER_OPENED))
        screen->invitation = public_address(screen);
    AddressText link = address_link(&screen->invitation),
                shown = *screen->invitation.room ? link : address_text(&screen->invitation);
    Rect space = dialog_begin(app, "Invite friends", 680, 270);
    Rect plate = cut_top(&space, 76, 0), buttons = cut_bottom(&space, BUTTON_HEIGHT, 0);
    canvas_panel(app->canvas, plate, ROW_RADIUS, COLOR_INK);
    canvas_text(app->canvas, shown.text, rect_inset(plate, 12, 0),
                centred(text_style(strlen(shown.text) > 28 ? 24 : 40, COLOR_ACCENT)));
    ui_notice(&app->ui, space, reach_advice(screen));
    if (ui_button(&app->ui, column_of(buttons, 0, 2), NULL, "OK") || take_back(app))
        screen->dialog = DIALOG_NONE;
    if (!ui_button(&app->ui, column_of(buttons, 1, 2), NULL, "Copy link")) return;
    bool copied = clipboard_copy(link.text);
    toast_show(&app->toast, copied ? TOAST_NEWS : TOAST_WARNING,
               copied ? "Link copied" : "The clipboard is not available");
}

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
    case DIALOG_INVITE: show_invite(app, screen); break;
    case DIALOG_REMOVE: show_remove(app, screen); break;
    case DIALOG_LEAVE: show_leave(app, screen); break;
    default: screen->dialog = DIALOG_NONE;
    }
}
