#include "client/screens/level_picker.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "client/play/level_shelf.h"
#include "client/screens/racer_row.h"
#include "client/view/level_title.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/language/language.h"

static const char *const source_titles[SOURCE_COUNT] = {N_("Random"), N_("By seed"), N_("Daily"),
                                                        N_("Hand-made")};
static const char *const length_titles[LENGTH_COUNT] = {N_("Short"), N_("Normal"), N_("Long")};
static const char *const rules_titles[RULES_COUNT] = {N_("Race"), N_("Classic: one life"),
                                                      N_("Party: items")};

static int cycled(int index, int step, int count) {
    return (index + step + count) % count;
}

/* In the order offered. A seed names a level only together with its generator. */
static const struct {
    LevelSource source;
    uint32_t generator;
} OFFERS[] = {{SOURCE_RANDOM, 0},
              {SOURCE_SEED, GENERATOR_VERSION},
              {SOURCE_DAILY, 0},
              {SOURCE_FILE, 0},
              {SOURCE_SEED, 1}};

static void step_source(LevelOrigin *level, int step, bool has_files) {
    int offer = 0;
    for (int i = 0; i < (int)COUNT_OF(OFFERS); i++)
        if (OFFERS[i].source == level->source &&
            (level->source != SOURCE_SEED || OFFERS[i].generator == origin_generator(level)))
            offer = i;
    do offer = cycled(offer, step, (int)COUNT_OF(OFFERS));
    while (OFFERS[offer].source == SOURCE_FILE && !has_files);
    level->source = OFFERS[offer].source;
    level->generator = OFFERS[offer].generator;
}

static LevelTitle source_title(const LevelOrigin *level) {
    LevelTitle title;
    if (level->source == SOURCE_SEED)
        snprintf(title.text, sizeof title.text, _("Seed, generator %d"), (int)origin_generator(level));
    else
        TEXT_COPY(title.text, _(source_titles[level->source]));
    return title;
}

static bool show_seed(App *app, LevelPicker *picker, Rect box, uint64_t *seed) {
    if (!picker->typing) snprintf(picker->seed, sizeof picker->seed, "%" PRIu64, *seed);
    ui_fact(&app->ui, box, _("Seed"), "");
    box = cut_right(&box, box.w * 0.75F, 0);
    char before[sizeof picker->seed];
    TEXT_COPY(before, picker->seed);
    picker->typing =
        ui_field(&app->ui, box, (Field){_("Any number"), picker->seed, SEED_DIGITS, false}) != FIELD_RESTING;
    if (!*picker->seed || strcmp(before, picker->seed) == 0) return false;
    if (text_to_u64(picker->seed, seed)) return true;
    TEXT_COPY(picker->seed, before);
    app->ui.feedback = SOUND_MENU_REFUSE;
    return false;
}

static bool show_generated(App *app, LevelPicker *picker, Rect *space, LevelOrigin *level) {
    int mode_step = ui_stepper(&app->ui, picker_row(app, space), _("Mode"), mode_title(level->mode));
    level->mode = cycled(level->mode, mode_step, MODE_COUNT);
    if (level->source == SOURCE_DAILY) return mode_step;
    int length_step = ui_stepper(&app->ui, picker_row(app, space), _("Length"), length_title(level->length));
    level->length = cycled(level->length, length_step, LENGTH_COUNT);
    bool seed_changed =
        level->source == SOURCE_SEED && show_seed(app, picker, picker_row(app, space), &level->seed);
    return mode_step || length_step || seed_changed;
}

static void choose_file(LevelOrigin *level, const Catalog *catalog, int step) {
    const CatalogEntry *entry =
        &catalog->levels[cycled(max_i32(catalog_find(catalog, level->name), 0), step, catalog->count)];
    level->mode = entry->mode;
    TEXT_COPY(level->name, entry->name);
}

bool rules_picker_show(App *app, Rect box, Rules *rules, bool offers_party) {
    int step = ui_stepper(&app->ui, box, _("Rules"), rules_title(*rules));
    *rules = cycled(*rules, step, offers_party ? RULES_COUNT : RULES_PARTY);
    return step;
}

bool level_picker_show(App *app, LevelPicker *picker, Rect *space, const Catalog *catalog, LevelOrigin *level,
                       Rules *rules) {
    bool has_files = catalog && catalog->count > 0;
    int step = ui_stepper(&app->ui, picker_row(app, space), _("Level"), source_title(level).text);
    if (step) step_source(level, step, has_files);
    bool changed = step;
    if (level->source == SOURCE_FILE) {
        if (step && has_files) choose_file(level, catalog, 0);
        step = ui_stepper(&app->ui, picker_row(app, space), mode_title(level->mode), level->name);
        if (step && has_files) choose_file(level, catalog, step);
        changed |= step != 0;
    } else {
        changed |= show_generated(app, picker, space, level);
    }
    return rules_picker_show(app, picker_row(app, space), rules, picker->offers_party) || changed;
}

void level_picker_show_fixed(App *app, Rect *space, const LevelOrigin *level, Rules rules) {
    Ui *ui = &app->ui;
    LevelTitle seed = level_title(
        &(LevelOrigin){.length = LENGTH_NORMAL, .seed = level->seed, .generator = level->generator});
    const char *title = level->source == SOURCE_FILE   ? level->name
                        : level->source == SOURCE_SEED ? seed.text
                                                       : _(source_titles[level->source]);
    ui_fact(ui, picker_row(app, space), _("Level"), title);
    ui_fact(ui, picker_row(app, space), _("Mode"), mode_title(level->mode));
    if (level->source == SOURCE_RANDOM || level->source == SOURCE_SEED)
        ui_fact(ui, picker_row(app, space), _("Length"), length_title(level->length));
    ui_fact(ui, picker_row(app, space), _("Rules"), rules_title(rules));
}

const char *length_title(Length length) {
    return _(length_titles[length]);
}

const char *rules_title(Rules rules) {
    return _(rules_titles[rules]);
}
