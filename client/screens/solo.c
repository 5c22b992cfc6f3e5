#include "client/play/level_shelf.h"
#include "client/screens/high_score_table.h"
#include "client/screens/level_picker.h"
#include "client/screens/racer_row.h"
#include "client/screens/screens.h"
#include "shared/base/memory.h"
#include "shared/language/language.h"
#include "shared/os/process.h"

typedef struct {
    LevelShelf shelf;
    LevelPicker picker;
    LevelOrigin level;
    Rules rules;
} SoloScreen;

/* Returns the place for its picture. */
static Vec draw_intro(App *app, Rect *space, const char *title, const char *text) {
    Rect intro = cut_top(space, 136, GAP);
    Rect picture = cut_left(&intro, 156, 16);
    cut_top(&intro, 10, 0);
    canvas_text(app->canvas, title, cut_top(&intro, 40, 0), text_style(32, COLOR_PAPER));
    canvas_paragraph(app->canvas, text, intro, text_style(TEXT_SMALL, COLOR_MUTED));
    return rect_centre(picture);
}

/* On a handheld the foot of a card may be out of sight. */
static Rect start_box(const App *app, Rect *space) {
    return on_handheld(app) ? cut_top(space, 64, GAP) : cut_bottom(space, 64, GAP);
}

static void show_time_trial(App *app, SoloScreen *screen, Rect space) {
    Vec picture =
        draw_intro(app, &space, _("Time trial"), _("Race the clock, and the ghost of your best run."));
    canvas_sprite(app->canvas, mode_sprite(screen->level.mode), 0, rect_around(picture, 156, 104),
                  (SpriteStyle){0});
    bool start = ui_button(&app->ui, start_box(app, &space), "icon_clock", _("Start"));
    level_picker_show(app, &screen->picker, &space, &screen->shelf.catalog, &screen->level, &screen->rules);
    if (!start) return;
    Error error;
    Stage *stage = level_shelf_stage(&screen->shelf, screen->level, screen->rules, &error);
    if (stage)
        time_trial_open(app, stage);
    else
        app_warn(app, &error);
}

static void show_arcade(App *app, Rect space) {
    Vec picture = draw_intro(app, &space, _("Arcade"), _("One life, tower after tower. Only coins count."));
    canvas_sprite(app->canvas, "castle", 0, rect_around(picture, 120, 120), (SpriteStyle){0});
    if (ui_button(&app->ui, start_box(app, &space), "icon_star", _("Play"))) arcade_screen_open(app);
    high_score_table_draw(app, &space, NOT_A_HIGH_SCORE);
}

static void show(App *app, void *state) {
    Rect space = page_begin(app, SHOWING_SOLO, _("Solo"));
    space = on_handheld(app) ? page_column(space, 1000)
                             : rect_around(rect_centre(space), fminf(space.w, 1000), 520);
    show_time_trial(app, state, ui_card(&app->ui, page_half(app, space, 0, 570)));
    show_arcade(app, ui_card(&app->ui, page_half(app, space, 1, 570)));
    if (page_end(app, NULL)) app_close_screen(app);
}

static void close_screen(App *app, void *state) {
    (void)app;
    SoloScreen *screen = state;
    level_shelf_free(&screen->shelf);
}

void solo_screen_open(App *app) {
    static const ScreenType type = {.show = show, .close = close_screen};
    SoloScreen *screen = NEW(SoloScreen);
    screen->level = (LevelOrigin){.source = SOURCE_DAILY, .length = LENGTH_NORMAL, .seed = 1};
    Path folders[] = {process_asset_path("levels"), profile_path(&app->profile, "levels")};
    Error warning;
    for (size_t i = 0; i < COUNT_OF(folders); i++)
        if (!level_shelf_add_folder(&screen->shelf, folders[i].text, &warning)) app_warn(app, &warning);
    app_open_screen(app, &type, screen);
}
