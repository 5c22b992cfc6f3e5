#include "client/screens/room/invite.h"

#include "client/platform/clipboard.h"
#include "shared/base/text.h"
#include "shared/language/language.h"
#include "shared/language/retell.h"

enum { CODE_SIZE = 264, WIDTH = 680 };

static const char *reach_advice(const Visit *visit, const Address *invitation) {
    const char *host = invitation->host;
    if (text_starts_with(host, "127.") || text_same_word(host, "localhost"))
        return _("This address works only on this computer.");
    if (invitation->scheme == SCHEME_HOPRACE) return _("Friends paste this under \"Join a game\".");
    if (visit->kind == VISIT_JOINED) return _("Friends scan the code, or open the link in any browser.");
    if (!visit->upnp)
        return _("This works in any browser on your own network. For friends elsewhere, forward its TCP port "
                 "on your router, or host with UPnP.");
    if (!visit->host.link_is_outside) return _("Asking the router to open the port…");
    return _("The router's port is open, so this works over the internet.");
}

static Error advice_of(const Visit *visit, const Address *invitation) {
    if (*visit->host.web_problem.text) return retell(visit->host.web_problem.text);
    if (visit->host.router == ROUTER_FAILED) return retell(visit->host.router_text);
    Error advice;
    TEXT_COPY(advice.text, reach_advice(visit, invitation));
    return advice;
}

/* As large as fits on one line, or else on several. */
static void draw_link(App *app, const char *link, Rect plate) {
    static const float sizes[] = {40, 24, TEXT_SMALL};
    canvas_panel(app->canvas, plate, ROW_RADIUS, COLOR_INK);
    Rect space = rect_inset(plate, 12, 0);
    TextStyle style = centred(text_style(0, COLOR_ACCENT));
    for (size_t i = 0; i < SDL_arraysize(sizes); i++) {
        style.size = sizes[i];
        if (canvas_text_width(app->canvas, link, style) > space.w) continue;
        canvas_text(app->canvas, link, space, style);
        return;
    }
    Rect clip = canvas_clip(app->canvas, plate);
    space.y += fmaxf(0, space.h - canvas_paragraph_height(app->canvas, link, space.w, style)) / 2;
    canvas_paragraph(app->canvas, link, space, style);
    canvas_restore_clip(app->canvas, clip);
}

void invite_show(App *app, RoomScreen *screen) {
    Address invitation = visit_invitation(screen->visit);
    AddressText link = address_link(&invitation);
    invitation.has_key = false; /* Nobody would type it. */
    AddressText shown = *invitation.room ? address_link(&invitation) : address_text(&invitation);
    bool coded = invitation.scheme != SCHEME_HOPRACE, stacked = coded && page_is_narrow(app);
    Rect space = dialog_begin(app, _("Invite friends"), coded ? WIDTH + 100 : WIDTH,
                              stacked ? 270 + CODE_SIZE + GAP : 270);
    if (coded) {
        Rect code = stacked ? cut_top(&space, CODE_SIZE, GAP) : cut_left(&space, CODE_SIZE, 20);
        canvas_qr_code(app->canvas, link.text, rect_centre(code), CODE_SIZE);
    }
    draw_link(app, shown.text, cut_top(&space, 76, 0));
    Rect buttons = cut_bottom(&space, BUTTON_HEIGHT, 0);
    ui_notice(&app->ui, space, advice_of(screen->visit, &invitation).text);
    if (ui_button(&app->ui, column_of(buttons, 0, 2), NULL, _("OK")) || take_back(app))
        screen->dialog = DIALOG_NONE;
    if (!ui_button(&app->ui, column_of(buttons, 1, 2), NULL, _("Copy link"))) return;
    bool copied = clipboard_copy(link.text);
    toast_show(&app->toast, copied ? TOAST_NEWS : TOAST_WARNING,
               copied ? _("Link copied") : _("The clipboard is not available"));
}
