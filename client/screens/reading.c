/* The settings that help a player to read the game: its language, the size of its text, and calm. */
#include "client/screens/page.h"
#include "client/screens/screens.h"
#include "shared/base/memory.h"
#include "shared/language/language.h"

static void show_language(App *app, Rect row) {
    int *choice = &app->profile.settings.language;
    const char *names[1 + LANGUAGE_COUNT] = {N_("Automatic")};
    for (Language language = 0; language < LANGUAGE_COUNT; language++)
        names[1 + language] = language_name(language);
    ui_choice(&app->ui, row, _("Language"), names, (int)COUNT_OF(names), choice);
}

static void show(App *app, void *state) {
    static const char *const sizes[TEXT_SIZES] = {N_("Normal"), N_("Large"), N_("Largest")};
    (void)state;
    Ui *ui = &app->ui;
    Settings *settings = &app->profile.settings;
    Rect space = page_card(app, page_begin(app, SHOWING_READING, _("Language and text")), 600, 340);
    show_language(app, row_cut(ui, &space));
    ui_choice(ui, row_cut(ui, &space), _("Text size"), sizes, TEXT_SIZES, &settings->text_size);
    ui_toggle(ui, row_cut(ui, &space), _("Reduced motion"), &settings->reduced_motion);
    ui_notice(ui, space, _("German and Spanish are model-translated. No native speaker has checked them."));
    if (page_end(app, NULL)) app_close_screen(app);
}

void reading_screen_open(App *app) {
    static const ScreenType type = {.show = show};
    app_open_screen(app, &type, NULL);
}
