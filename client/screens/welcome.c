/* The one question that is asked of someone who has never played here. */
#include "client/screens/racer_form.h"
#include "client/screens/screens.h"
#include "shared/base/memory.h"
#include "shared/language/language.h"

enum { CARD_WIDTH = 560, GO_HEIGHT = 64 };

typedef struct {
    RacerForm form;
    bool then_visit, answered;
} WelcomeScreen;

static void show(App *app, void *state) {
    WelcomeScreen *screen = state;
    Ui *ui = &app->ui;
    Settings *settings = &app->profile.settings;
    float height = 2 * (ui_target(ui, ROW_HEIGHT) + 8) + GAP + GO_HEIGHT + 2 * CARD_MARGIN;
    Rect space = page_card(app, page_begin(app, SHOWING_NAME, _("Your name?")), CARD_WIDTH, height);
    bool submitted = racer_form_show(app, &screen->form, settings, &space);
    if (ui_button(ui, cut_bottom(&space, GO_HEIGHT, 0), "icon_flag",
                  screen->then_visit ? _("Join") : _("Play")) ||
        submitted) {
        racer_form_accept(&screen->form, settings);
        app->unnamed = false;
        app_save_settings(app);
        screen->answered = true;
    }
    if (page_end(app, NULL) || screen->answered) app_close_screen(app);
}

static void close_screen(App *app, void *state) {
    const WelcomeScreen *screen = state;
    if (screen->answered && screen->then_visit) first_visit_open(app);
}

void welcome_screen_open(App *app, bool then_visit) {
    static const ScreenType type = {.show = show, .close = close_screen};
    WelcomeScreen *screen = NEW(WelcomeScreen);
    screen->then_visit = then_visit;
    app_open_screen(app, &type, screen);
}
