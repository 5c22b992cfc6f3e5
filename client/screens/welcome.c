/* The one question between a link and the lobby, asked of someone who has never played here. */
#include "client/screens/page.h"
#include "client/screens/screens.h"
#include "client/view/characters.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"

enum { FIGURE_SIZE = 72 };

typedef struct {
    char name[NAME_SIZE]; /* While it is empty, the suggestion stands. */
    bool answered;
} WelcomeScreen;

static void accept_name(App *app, WelcomeScreen *screen) {
    char cleaned[NAME_SIZE];
    unicode_clean(cleaned, NAME_CHARACTERS, screen->name);
    if (*cleaned) TEXT_COPY(app->profile.settings.name, cleaned);
    app->unnamed = false;
    app_save_settings(app);
    screen->answered = true;
    app_close_screen(app);
}

static void show(App *app, void *state) {
    static const Hint hints[] = {{"Enter", "A", "Join"}, HINT_BACK, {0}};
    WelcomeScreen *screen = state;
    Ui *ui = &app->ui;
    Settings *settings = &app->profile.settings;
    Rect space = page_card(app, page_begin(app, "name", "Your name?"), 560, 272);
    Rect name = cut_top(&space, BUTTON_HEIGHT, GAP), join = cut_bottom(&space, 64, GAP);
    bool submitted =
        ui_field(ui, name, (Field){settings->name, screen->name, NAME_CHARACTERS, false}) == FIELD_SUBMITTED;
    Rect figure = cut_left(&space, FIGURE_SIZE + 16, GAP);
    character_draw(app->canvas, settings->character, ACT_CHEER, ui->seconds,
                   rect_around(rect_centre(rect_moved(figure, 0, 12)), FIGURE_SIZE, FIGURE_SIZE),
                   (SpriteStyle){0});
    int step = ui_stepper(ui, rect_around(rect_centre(space), space.w, BUTTON_HEIGHT), "Racer",
                          character_name(settings->character));
    settings->character = (settings->character + step + CAST_SIZE) % CAST_SIZE;
    if (ui_button(ui, join, "icon_flag", "Join") || submitted) accept_name(app, screen);
    if (page_end(app, hints)) app_close_screen(app);
}

static void close_screen(App *app, void *state) {
    const WelcomeScreen *screen = state;
    if (screen->answered) first_visit_open(app);
}

void welcome_screen_open(App *app) {
    static const ScreenType type = {.show = show, .close = close_screen};
    app_open_screen(app, &type, NEW(WelcomeScreen));
}
