/* Before the player is in a room, and after: connecting, the password, and what went wrong. */
#include "client/screens/room/pages.h"
#include "client/view/characters.h"
#include "shared/language/language.h"
#include "shared/language/retell.h"

enum { CARD_WIDTH = 620, FIGURE_SIZE = 96 };

/* Returns the space under the player's character. */
static Rect draw_card(App *app, Rect page, float height, Act act) {
    Rect space = page_card(app, page, CARD_WIDTH, height + FIGURE_SIZE + 52 + 2 * CARD_MARGIN);
    cut_top(&space, 32, 0);
    Rect figure = page_column(cut_top(&space, FIGURE_SIZE, 20), FIGURE_SIZE);
    character_draw(app->canvas, app->profile.settings.character, act, app->ui.seconds, figure,
                   (SpriteStyle){0});
    return space;
}

static void show_connecting(App *app, const RoomScreen *screen) {
    Rect space = draw_card(app,
                           page_begin(app, SHOWING_CONNECTING,
                                      screen->visit->kind != VISIT_JOINED ? _("Starting") : _("Connecting")),
                           120, ACT_WALK);
    AddressText address = address_text(&screen->visit->address);
    canvas_text(app->canvas,
                screen->visit->kind != VISIT_JOINED ? _("Getting the track ready") : address.text,
                cut_top(&space, 44, 0), centred(text_style(TEXT_LARGE, COLOR_PAPER)));
    ui_spinner(&app->ui, rect_centre(space), 20);
}

static void show_password(App *app, RoomScreen *screen) {
    Rect space = draw_card(app, page_begin(app, SHOWING_PASSWORD, _("Password")), 120, ACT_IDLE);
    Rect row = cut_bottom(&space, BUTTON_HEIGHT, GAP), button = cut_right(&row, 150, GAP);
    if (app->screen_age == 0) {
        screen->password_was_wrong = *screen->visit->password;
        screen->visit->password[0] = '\0';
    }
    const char *text = screen->password_was_wrong ? _("That is not the password. Try again.")
                                                  : _("This server asks for a password.");
    canvas_text(app->canvas, text, space,
                centred(text_style(TEXT_BODY, screen->password_was_wrong ? COLOR_BAD : COLOR_PAPER)));
    bool submitted = ui_field(&app->ui, row,
                              (Field){_("Password"), screen->visit->password, TYPED_PASSWORD_CHARACTERS,
                                      true}) == FIELD_SUBMITTED;
    if (ui_button(&app->ui, button, NULL, _("Join")) || submitted) visit_reconnect(screen->visit);
}

static void show_problem(App *app, RoomScreen *screen) {
    TextStyle style = centred(text_style(TEXT_BODY, COLOR_PAPER));
    Error problem = retell(screen->visit->problem.text);
    float height = canvas_paragraph_height(app->canvas, problem.text,
                                           fminf(CARD_WIDTH, page_bounds(app).w) - 2 * CARD_MARGIN, style);
    Rect page = page_begin(app, SHOWING_DISCONNECTED,
                           screen->visit->ever_joined            ? _("Disconnected")
                           : screen->visit->kind != VISIT_JOINED ? _("Could not start")
                                                                 : _("Could not join"));
    Rect space = draw_card(app, page, height + 24 + 64, ACT_HIT),
         button = page_column(cut_bottom(&space, 64, 0), 320);
    canvas_paragraph(app->canvas, problem.text, space, style);
    if (!visit_can_reconnect(screen->visit)) {
        if (ui_button(&app->ui, button, NULL, _("OK"))) app_close_screen(app);
    } else if (ui_button(&app->ui, button, "icon_signal",
                         screen->visit->ever_joined ? _("Reconnect") : _("Try again")) ||
               take_again(app)) {
        visit_reconnect(screen->visit);
    }
}

/* Leaving comes first, so that a player who only presses Enter stays safe. */
static void show_changed_key(App *app, RoomScreen *screen) {
    const char *text = _("This is not the server that you met here before, or that the link names. Its host "
                         "may have set it up anew, or someone may be posing as it. Ask the host before you "
                         "go on.");
    TextStyle style = centred(text_style(TEXT_BODY, COLOR_PAPER));
    float height = canvas_paragraph_height(app->canvas, text,
                                           fminf(CARD_WIDTH, page_bounds(app).w) - 2 * CARD_MARGIN, style);
    Rect space = draw_card(app, page_begin(app, SHOWING_KEY_CHANGED, _("The server has changed")),
                           height + 24 + 64, ACT_HIT);
    Rect row = cut_bottom(&space, 64, 0), trust = cut_right(&row, (row.w - GAP) / 2, GAP);
    canvas_paragraph(app->canvas, text, space, style);
    if (ui_button(&app->ui, row, NULL, _("Leave"))) app_close_screen(app);
    if (ui_button(&app->ui, trust, NULL, _("Trust it"))) visit_trust(screen->visit);
}

void doorway_show(App *app, RoomScreen *screen) {
    static const Hint waiting[] = {{"Esc", "B", N_("Cancel")}, {0}},
                      failed[] = {{"R", "X", N_("Reconnect")}, HINT_BACK, {0}};
    const Hint *hints = NULL;
    if (!*screen->visit->problem.text) {
        hints = waiting;
        show_connecting(app, screen);
    } else if (screen->visit->wants_password) {
        show_password(app, screen);
    } else if (screen->visit->distrusts) {
        show_changed_key(app, screen);
    } else {
        if (visit_can_reconnect(screen->visit)) hints = failed;
        show_problem(app, screen);
    }
    if (page_end(app, hints)) app_close_screen(app);
}
