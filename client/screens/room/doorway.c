/* Before the player is in a room, and after: connecting, the password, and what went wrong. */
#include "client/screens/room/visit.h"
#include "client/view/characters.h"

enum { CARD_WIDTH = 620, FIGURE_SIZE = 96 };

/* Returns the space under the player's character. */
static Rect draw_card(App *app, Rect page, float height, Act act) {
    Rect space = ui_card(
        &app->ui, rect_around(rect_centre(page), CARD_WIDTH, height + FIGURE_SIZE + 52 + 2 * CARD_MARGIN));
    cut_top(&space, 32, 0);
    Rect figure = page_column(cut_top(&space, FIGURE_SIZE, 20), FIGURE_SIZE);
    character_draw(app->canvas, app->profile.settings.character, act, app->ui.seconds, figure,
                   (SpriteStyle){0});
    return space;
}

static void show_connecting(App *app, const Visit *visit) {
    Rect space = draw_card(app, page_begin(app, "connecting", visit->child ? "Starting" : "Connecting"), 120,
                           ACT_WALK);
    AddressText address = address_text(&visit->address);
    canvas_text(app->canvas, visit->child ? "Getting the track ready" : address.text, cut_top(&space, 44, 0),
                centred(text_style(TEXT_LARGE, COLOR_PAPER)));
    ui_spinner(&app->ui, rect_centre(space), 20);
}

static void show_password(App *app, Visit *visit) {
    Rect space = draw_card(app, page_begin(app, "password", "Password"), 120, ACT_IDLE);
    Rect row = cut_bottom(&space, BUTTON_HEIGHT, GAP), button = cut_right(&row, 150, GAP);
    if (app->screen_age == 0) {
        visit->password_was_wrong = *visit->password;
        visit->password[0] = '\0';
    }
    const char *text = visit->password_was_wrong ? "That is not the password. Try again."
                                                 : "This server asks for a password.";
    canvas_text(app->canvas, text, space,
                centred(text_style(TEXT_BODY, visit->password_was_wrong ? COLOR_BAD : COLOR_PAPER)));
    bool submitted =
        ui_field(&app->ui, row, (Field){"Password", visit->password, PASSWORD_CHARACTERS, true}) ==
        FIELD_SUBMITTED;
    if (ui_button(&app->ui, button, NULL, "Join") || submitted) visit_connect(app, visit);
}

static bool can_reconnect(const Visit *visit) {
    return !visit->child || visit->child_status->state == HOSTING_LISTENING;
}

static void show_problem(App *app, Visit *visit) {

    TextStyle style = centred(text_style(TEXT_BODY, COLOR_PAPER));
    float height =
        canvas_paragraph_height(app->canvas, visit->problem.text, CARD_WIDTH - 2 * CARD_MARGIN, style);
    Rect page = page_begin(app, "disconnected",
                           visit->ever_joined ? "Disconnected"
                           : visit->child     ? "Could not start"
                                              : "Could not join");
    Rect space = draw_card(app, page, height + 24 + 64, ACT_HIT),
         button = page_column(cut_bottom(&space, 64, 0), 320);
    canvas_paragraph(app->canvas, visit->problem.text, space, style);
    if (!can_reconnect(visit)) {
        if (ui_button(&app->ui, button, NULL, "OK")) app_close_screen(app);
    } else if (ui_button(&app->ui, button, "icon_signal", visit->ever_joined ? "Reconnect" : "Try again") ||
               take_again(app)) {
        visit_connect(app, visit);
    }
}

void doorway_show(App *app, Visit *visit) {
    static const Hint waiting[] = {{"Esc", "B", "Cancel"}, {0}},
                      failed[] = {{"R", "X", "Reconnect"}, HINT_BACK, {0}};
    const Hint *hints = NULL;
    if (!*visit->problem.text) {
        hints = waiting;
        show_connecting(app, visit);
    } else if (visit->wants_password) {
        show_password(app, visit);
    } else {
        if (can_reconnect(visit)) hints = failed;
        show_problem(app, visit);
    }
    if (page_end(app, hints)) app_close_screen(app);
}
