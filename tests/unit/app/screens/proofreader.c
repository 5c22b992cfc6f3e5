#include "tests/unit/app/screens/proofreader.h"

#include "client/screens/page.h"
#include "client/ui/keypad.h"
#include "shared/base/memory.h"
#include "shared/language/language.h"
#include "tests/unit/app/screens/proof_sheet.h"
#include "tests/unit/app/view/rig.h"
#include "tests/unit/check.h"

typedef struct {
    const char *name;
    int width, height;
    CanvasDevice device;
} Display;

static const Display DISPLAYS[] = {
    {"desktop", CANVAS_WIDTH_MIN, CANVAS_HEIGHT_MIN, {0}},
    {"wide", 1280, 720, {0}},
    {"upright", 390, 844, {.handheld = true, .top = 47, .bottom = 34}},
    {"sideways", 844, 390, {.handheld = true, .left = 47, .right = 47, .bottom = 21}},
};

static Easel easels[COUNT_OF(DISPLAYS)];
static int readings;

static void lay_out(App *app, bool pad, float scroll) {
    const Screen *top = &app->screens[app->screen_count - 1];
    app->ui = (Ui){.canvas = app->canvas,
                   .pad_in_use = pad,
                   .touch_in_use = on_handheld(app) && !pad,
                   .focus.scroll = scroll,
                   .keypad = app->ui.keypad};
    sheet_clear();
    canvas_begin(app->canvas);
    ui_begin(&app->ui, 0);
    top->type->show(app, top->state);
    if (!app->ui.keypad.open) return;
    sheet_clear(); /* It covers the page, widgets and all. */
    app->ui.stop_count = 0;
    keypad_draw(&app->ui);
}

static void save_picture(const App *app, const char *folder, const char *sheet, const char *part) {
    char name[160];
    snprintf(name, sizeof name, "%s%s.png", sheet, part);
    assert_true(canvas_save_png(app->canvas, path_join(folder, name).text, &(Error){0}));
}

static void read_sheet(App *app, const Display *display, bool pad, Language language, int text_size) {
    Settings *settings = &app->profile.settings;
    settings->language = 1 + (int)language;
    settings->text_size = text_size;
    app_apply_settings(app);
    char sheet[96];
    snprintf(sheet, sizeof sheet, "%03d-%s-%s-%s%s", readings, showing_name(app->showing), display->name,
             language_code(language), text_size ? "-large" : "");
    sheet_begin(app, sheet);
    lay_out(app, pad, 0); /* Some cards take their height from the frame before. */
    lay_out(app, pad, 0);
    Rect page = canvas_safe_bounds(app->canvas);
    float hidden = on_handheld(app) ? fmaxf(0, app->ui.page_foot - rect_bottom(page)) : 0;
    page.h += hidden;
    sheet_end(page);

    const char *folder = getenv("HOPRACE_TEST_PICTURES");
    if (!folder) return;
    save_picture(app, folder, sheet, "");
    if (hidden < TARGET_MIN || language != LANGUAGE_GERMAN) return;
    lay_out(app, pad, hidden + GAP);
    save_picture(app, folder, sheet, "-foot");
}

static void read_on(Driver *driver, size_t display) {
    App *app = driver->app;
    const Display *shape = &DISPLAYS[display];
    Easel *easel = &easels[display];
    if (!easel->canvas) *easel = easel_open(shape->width, shape->height);
    App *before = memory_copy(app, sizeof *app);
    app->frame_seconds = 0;
    app->screen_age = 10; /* Whatever slides in has arrived. */
    app->canvas = easel->canvas;
    canvas_set_device(app->canvas, shape->device);
    for (Language language = 0; language < LANGUAGE_COUNT; language++)
        read_sheet(app, shape, driver->pad, language, 0);
    read_sheet(app, shape, driver->pad, LANGUAGE_ENGLISH, TEXT_SIZES - 1);
    *app = *before;
    free(before);
}

void proofread(Driver *driver) {
    readings++;
    for (size_t display = 0; display < COUNT_OF(DISPLAYS); display++) {
        driver_frame(driver); /* Or on a slow machine the server would miss the game. */
        read_on(driver, display);
    }
    for (int i = 0; i < 2; i++) driver_frame(driver);
}

void proofread_still(Driver *driver) {
    readings++;
    for (size_t display = 0; display < COUNT_OF(DISPLAYS); display++) read_on(driver, display);
}

void proofread_put_away(void) {
    for (size_t i = 0; i < COUNT_OF(DISPLAYS); i++)
        if (easels[i].canvas) easel_close(&easels[i]);
    SDL_zeroa(easels);
}

void proofread_finish(void) {
    proofread_put_away();
    if (!sheets_take_verdict()) fail_msg("the screens have the faults listed above");
}
