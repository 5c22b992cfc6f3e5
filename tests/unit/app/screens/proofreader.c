#include "tests/unit/app/screens/proofreader.h"

#include "client/draw/canvas_state.h"
#include "client/screens/page.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/language/language.h"
#include "tests/unit/app/view/rig.h"
#include "tests/unit/check.h"

enum { TEXT_POINTS_MIN = 14, TARGET_POINTS_MIN = 44, TEXTS_MAX = 512, SLACK = 2, NAME_BYTES_KEPT = 5 };

typedef struct {
    const char *name;
    int width, height;
    CanvasDevice device;
} Display;

static const Display DISPLAYS[] = {
    {"desktop", CANVAS_WIDTH_MIN, CANVAS_HEIGHT_MIN, {0}},
    {"upright", 390, 844, {.handheld = true, .top = 47, .bottom = 34}},
    {"sideways", 844, 390, {.handheld = true, .left = 47, .right = 47, .bottom = 21}},
};

typedef struct {
    Rect ink;
    char words[64];
} DrawnText;

static struct {
    Easel easels[COUNT_OF(DISPLAYS)];
    Buffer faults;
    int pictures;

    const App *app; /* NULL between sheets. */
    char sheet[96];
    const char *wanted; /* The line that is being drawn. */
    DrawnText texts[TEXTS_MAX];
    int text_count;
    bool in_dialog;
} proof;

__attribute__((format(printf, 1, 2))) static void fault(const char *format, ...) {
    char line[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    if (strstr(buffer_text(&proof.faults), line)) return;
    buffer_printf(&proof.faults, "%s\n", line);
    print_error("fault on %s: %s\n", proof.sheet, line);
}

static void note_text(Canvas *canvas, const char *words, Rect ink) {
    if (!proof.app || !*words || proof.text_count == TEXTS_MAX) return;
    if (canvas->clip.h < canvas_bounds(canvas).h - 1) {
        SDL_FRect shown;
        Rect clip = canvas->clip;
        if (!SDL_IntersectFRect(&(SDL_FRect){ink.x, ink.y, ink.w, ink.h},
                                &(SDL_FRect){clip.x, clip.y, clip.w, clip.h}, &shown))
            return;
        ink = (Rect){shown.x, shown.y, shown.w, shown.h};
    }
    DrawnText *text = &proof.texts[proof.text_count++];
    text->ink = ink;
    TEXT_COPY(text->words, words);
}

static Rect ink_of_line(Rect box, float width, TextStyle style) {
    return (Rect){box.x + (box.w - width) * (float)style.align / 2, rect_centre(box).y - style.size * 0.35F,
                  width, style.size * 0.7F};
}

/* No layout has room for every name that a player might choose. */
static bool holds_a_name(const char *text) {
    const Play *play = &proof.app->play;
    const Session *session = play->visit ? visit_session(play->visit) : NULL;
    const RoomView *room = session ? session_room(session) : NULL;
    for (int i = 0; room && i < room->member_count; i++) {
        const char *name = room->members[i].entrant.name;
        if (strlen(name) > NAME_BYTES_KEPT && strstr(text, name)) return true;
    }
    return strstr(text, app_entrant(proof.app)->name);
}

/* The linker sends the game's calls of each of these through its spy. */
#define SPY(type, name, ...)                                                                                 \
    type real_##name(__VA_ARGS__) __asm__("__real_" #name);                                                  \
    type spy_##name(__VA_ARGS__) __asm__("__wrap_" #name);                                                   \
    type spy_##name(__VA_ARGS__)

/* On these canvases a pixel is a point. */
SPY(SDL_Surface *, lettering_rasterise, Fonts *fonts, const char *text, int size, Color color, int outline) {
    const char *wanted = proof.wanted;
    if (proof.app && on_handheld(proof.app) && !proof.app->canvas->pane && size < TEXT_POINTS_MIN)
        fault("'%s' is %d points high", text, size);
    if (proof.app && wanted && text_ends_with(text, "…") && !text_ends_with(wanted, text) &&
        !(holds_a_name(wanted) && strlen(text) >= NAME_BYTES_KEPT + strlen("…")))
        fault("'%s' is cut to '%s'", wanted, text);
    return real_lettering_rasterise(fonts, text, size, color, outline);
}

SPY(float, canvas_text, Canvas *canvas, const char *text, Rect box, TextStyle style) {
    proof.wanted = text;
    float width = real_canvas_text(canvas, text, box, style);
    proof.wanted = NULL;
    note_text(canvas, text, ink_of_line(box, width, style));
    return width;
}

SPY(float, canvas_text_at, Canvas *canvas, const char *text, Vec anchor, TextStyle style) {
    float width = real_canvas_text_at(canvas, text, anchor, style);
    note_text(canvas, text, ink_of_line(rect_around(anchor, 0, 0), width, style));
    return width;
}

SPY(float, canvas_paragraph, Canvas *canvas, const char *text, Rect box, TextStyle style) {
    float height = real_canvas_paragraph(canvas, text, box, style), leading = style.size * 0.3F;
    if (proof.app && box.h > 0 && height - leading > box.h + SLACK)
        fault("'%.60s' runs out of its place", text);
    note_text(canvas, text, (Rect){box.x, box.y + leading, box.w, height - 2 * leading});
    return height;
}

SPY(Rect, dialog_begin, App *app, const char *title, float width, float height) {
    proof.text_count = 0; /* It covers them. */
    proof.in_dialog = true;
    return real_dialog_begin(app, title, width, height);
}

static bool lies_within(Rect inner, Rect outer) {
    outer = rect_inset(outer, -SLACK, -SLACK);
    return rect_contains(outer, (Vec){inner.x, inner.y}) &&
           rect_contains(outer, (Vec){rect_right(inner), rect_bottom(inner)});
}

static void check_widgets(const App *app, Rect page) {
    const UiStop *stops = app->ui.stops;
    for (int i = 0; i < app->ui.stop_count; i++) {
        Rect box = stops[i].box;
        if (on_handheld(app) && fminf(box.w, box.h) * canvas_scale(app->canvas) < TARGET_POINTS_MIN)
            fault("'%s' is too small for a finger", stops[i].label);
        if (!lies_within(box, page)) fault("'%s' is off the page", stops[i].label);
        for (int j = 0; j < i; j++)
            if (rect_overlaps(box, stops[j].box)) fault("'%s' lies on '%s'", stops[i].label, stops[j].label);
    }
}

static void check_texts(const App *app, Rect page) {
    for (const DrawnText *text = proof.texts; text < proof.texts + proof.text_count; text++) {
        Rect ink = rect_inset(text->ink, SLACK, 0);
        if (!lies_within(ink, page)) fault("the text '%s' is off the page", text->words);
        for (const DrawnText *other = proof.texts; other < text; other++)
            if (rect_overlaps(ink, other->ink))
                fault("the text '%s' lies on '%s'", text->words, other->words);
        for (const UiStop *stop = app->ui.stops; stop < app->ui.stops + app->ui.stop_count; stop++)
            if (rect_overlaps(ink, stop->box) && !lies_within(ink, stop->box))
                fault("the text '%s' crosses the edge of '%s'", text->words, stop->label);
    }
}

static void lay_out(App *app, float scroll) {
    const Screen *top = &app->screens[app->screen_count - 1];
    app->ui = (Ui){.canvas = app->canvas, .touch_in_use = on_handheld(app), .focus.scroll = scroll};
    app->music = MUSIC_MENU;
    proof.text_count = 0;
    proof.in_dialog = false;
    canvas_begin(app->canvas);
    ui_begin(&app->ui, 0);
    top->type->show(app, top->state);
}

static void save_picture(const App *app, const char *part) {
    const char *folder = getenv("HOPRACE_TEST_PICTURES");
    char name[160];
    snprintf(name, sizeof name, "%03d-%s%s.png", proof.pictures, proof.sheet, part);
    if (folder) assert_true(canvas_save_png(app->canvas, path_join(folder, name).text, &(Error){0}));
}

static void read_sheet(App *app, const Display *display, Language language, int text_size) {
    Settings *settings = &app->profile.settings;
    settings->language = 1 + (int)language;
    settings->text_size = text_size;
    app_apply_settings(app);
    snprintf(proof.sheet, sizeof proof.sheet, "%s-%s-%s%s", app->screen_name, display->name,
             language_code(language), text_size ? "-large" : "");
    proof.app = app;
    lay_out(app, 0); /* Some cards take their height from the frame before. */
    lay_out(app, 0);
    Rect page = canvas_safe_bounds(app->canvas);
    float hidden = on_handheld(app) ? fmaxf(0, app->ui.page_foot - rect_bottom(page)) : 0;
    page.h += hidden;
    check_widgets(app, page);
    /* In a race, names and notices float over whatever is there. */
    if (app->music == MUSIC_MENU || proof.in_dialog) check_texts(app, page);
    proof.app = NULL;

    if (!getenv("HOPRACE_TEST_PICTURES") || text_size || language == LANGUAGE_SPANISH) return;
    save_picture(app, "");
    if (hidden < TARGET_MIN || language != LANGUAGE_GERMAN) return;
    lay_out(app, hidden + GAP);
    save_picture(app, "-foot");
}

static void read_on(App *app, size_t display) {
    const Display *shape = &DISPLAYS[display];
    Easel *easel = &proof.easels[display];
    if (!easel->canvas) *easel = easel_open(shape->width, shape->height);
    App *before = memory_copy(app, sizeof *app);
    app->frame_seconds = 0;
    app->screen_age = 10; /* Whatever slides in has arrived. */
    app->canvas = easel->canvas;
    canvas_set_device(app->canvas, shape->device);
    for (Language language = 0; language < LANGUAGE_COUNT; language++) read_sheet(app, shape, language, 0);
    read_sheet(app, shape, LANGUAGE_ENGLISH, TEXT_SIZES - 1);
    *app = *before;
    free(before);
}

void proofread(Driver *driver) {
    proof.pictures++;
    for (size_t display = 0; display < COUNT_OF(DISPLAYS); display++) {
        driver_frame(driver); /* Or on a slow machine the server would miss the game. */
        read_on(driver->app, display);
    }
    for (int i = 0; i < 2; i++) driver_frame(driver);
}

void proofread_finish(void) {
    bool clean = proof.faults.size == 0;
    for (size_t i = 0; i < COUNT_OF(DISPLAYS); i++)
        if (proof.easels[i].canvas) easel_close(&proof.easels[i]);
    SDL_zeroa(proof.easels);
    buffer_free(&proof.faults);
    if (!clean) fail_msg("the screens have the faults listed above");
}
