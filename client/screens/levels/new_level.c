/* What a new level starts from: a blank, or a seed. */
#include <inttypes.h>
#include <sodium.h>
#include <stdio.h>

#include "client/play/own_levels.h"
#include "client/screens/level_picker.h"
#include "client/screens/levels/levels.h"
#include "client/screens/racer_row.h"
#include "client/screens/screens.h"
#include "shared/base/memory.h"
#include "shared/language/language.h"
#include "shared/level/generate/generate.h"

typedef struct {
    LevelOrigin origin; /* A blank's source is SOURCE_FILE. */
    char seed[4 * SEED_DIGITS + 1];
    Level *level; /* As the rows stand. */
    bool starting;
} NewLevelScreen;

static void make_level(NewLevelScreen *screen) {
    level_destroy(screen->level);
    if (screen->origin.source == SOURCE_SEED) {
        screen->level = level_generate_from(&screen->origin);
        return;
    }
    Blueprint *blank = blueprint_blank(screen->origin.mode);
    screen->level = blueprint_level(blank);
    level_seal(screen->level, &(Error){0});
    free(blank);
}

static bool show_seed_rows(App *app, NewLevelScreen *screen, Rect *space) {
    const char *const lengths[LENGTH_COUNT] = {_("Short"), _("Normal"), _("Long")};
    int length = (int)screen->origin.length;
    bool changed = ui_choice(&app->ui, row_cut(&app->ui, space), _("Length"), lengths, LENGTH_COUNT, &length);
    screen->origin.length = length;
    uint64_t seed = screen->origin.seed;
    FieldState field = ui_field(&app->ui, row_cut(&app->ui, space),
                                (Field){_("Any number"), screen->seed, SEED_DIGITS, false});
    if (!text_to_u64(screen->seed, &screen->origin.seed)) screen->origin.seed = seed;
    if (field == FIELD_RESTING) snprintf(screen->seed, sizeof screen->seed, "%" PRIu64, screen->origin.seed);
    return changed || seed != screen->origin.seed;
}

static void show(App *app, void *state) {
    NewLevelScreen *screen = state;
    LevelOrigin *origin = &screen->origin;
    Ui *ui = &app->ui;
    bool seeded = origin->source == SOURCE_SEED, stacked = page_is_narrow(app);
    float rows = 64 + GAP + 4 * (ui_target(ui, ROW_HEIGHT) + 8), picture = 240;
    Rect space = page_card(app, page_begin(app, SHOWING_NEW_LEVEL, _("Make a level")), 920,
                           rows + (stacked ? picture + GAP : 0) + 2 * CARD_MARGIN - 8);
    Rect preview = stacked ? cut_top(&space, picture, GAP) : cut_left(&space, space.w / 2, CARD_MARGIN);
    screen->starting = ui_button(ui, cut_top(&space, 64, GAP), "icon_pencil", _("Start drawing"));
    bool changed = ui_stepper(ui, row_cut(ui, &space), _("Mode"), mode_title(origin->mode));
    if (changed) origin->mode = origin->mode == MODE_RUN ? MODE_CLIMB : MODE_RUN;
    if (ui_stepper(ui, row_cut(ui, &space), _("Start from"), seeded ? _("A seed") : _("A blank"))) {
        origin->source = seeded ? SOURCE_FILE : SOURCE_SEED;
        changed = true;
    }
    if (seeded)
        changed |= show_seed_rows(app, screen, &space);
    else
        ui_notice(ui, space, _("To start from any other level, open it under Levels."));
    if (changed) make_level(screen);
    level_picture_show(app, screen->level, preview, COLOR_PANEL);
    if (page_end(app, NULL) || screen->starting) app_close_screen(app);
}

static void close_screen(App *app, void *state) {
    NewLevelScreen *screen = state;
    if (screen->starting) {
        Blueprint *blueprint = blueprint_of(screen->level);
        LevelTitle title = own_level_fresh_title(
            app->profile.folder.text, blueprint->mode == MODE_RUN ? _("My course") : _("My tower"));
        TEXT_COPY(blueprint->labels.title, title.text);
        TEXT_COPY(blueprint->labels.author, app->profile.settings.name);
        editor_screen_open(app, blueprint, NULL);
    }
    level_destroy(screen->level);
}

void new_level_screen_open(App *app) {
    static const ScreenType type = {.show = show, .close = close_screen};
    NewLevelScreen *screen = NEW(NewLevelScreen);
    screen->origin = (LevelOrigin){.source = SOURCE_FILE,
                                   .mode = MODE_RUN,
                                   .length = LENGTH_SHORT,
                                   .seed = randombytes_uniform(RANDOM_SEEDS),
                                   .generator = GENERATOR_VERSION};
    make_level(screen);
    app_open_screen(app, &type, screen);
}
