#include "tests/unit/app/screens/proof_sheet.h"

#include "client/draw/canvas_state.h"
#include "client/screens/page.h"
#include "client/view/frame.h"
#include "client/view/item_feed.h"
#include "shared/base/text.h"
#include "tests/unit/check.h"

enum { TEXT_POINTS_MIN = 14, TARGET_POINTS_MIN = 44, MARKS_MAX = 2048, SLACK = 2, NAME_BYTES_MIN = 6 };

/* A line of text, or with no words a plate. */
typedef struct {
    Rect ink;
    char words[64];
} Mark;

static struct {
    Buffer faults;
    const App *app; /* NULL between sheets. */
    const char *name;
    const char *wanted; /* The line that is being drawn. */
    Mark marks[MARKS_MAX];
    int mark_count;
    bool in_level; /* What is drawn there scrolls under the HUD, and one racer past another. */
    bool over_race;
} proof;

__attribute__((format(printf, 1, 2))) static void fault(const char *format, ...) {
    char line[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    if (strstr(buffer_text(&proof.faults), line)) return;
    buffer_printf(&proof.faults, "%s\n", line);
    print_error("fault on %s: %s\n", proof.name, line);
}

static bool lies_within(Rect inner, Rect outer, float slack) {
    outer = rect_inset(outer, -slack, -slack);
    return rect_contains(outer, (Vec){inner.x, inner.y}) &&
           rect_contains(outer, (Vec){rect_right(inner), rect_bottom(inner)});
}

static void note_mark(Canvas *canvas, const char *words, Rect ink) {
    if (!proof.app || proof.in_level || canvas->opacity == 0) return;
    assert_true(proof.mark_count < MARKS_MAX);
    if (canvas->clip.h < canvas_bounds(canvas).h - 1) {
        SDL_FRect shown;
        Rect clip = canvas->clip;
        if (!SDL_IntersectFRect(&(SDL_FRect){ink.x, ink.y, ink.w, ink.h},
                                &(SDL_FRect){clip.x, clip.y, clip.w, clip.h}, &shown))
            return;
        ink = (Rect){shown.x, shown.y, shown.w, shown.h};
    }
    if (canvas->pane && !lies_within(ink, canvas_bounds(canvas), SLACK))
        fault("'%s' leaves its pane", *words ? words : "a plate");
    SDL_Rect pane;
    SDL_RenderGetViewport(canvas->renderer, &pane);
    Mark *mark = &proof.marks[proof.mark_count++];
    mark->ink = rect_moved(ink, (float)pane.x / canvas->scale, (float)pane.y / canvas->scale);
    TEXT_COPY(mark->words, words);
}

static Rect ink_of_line(Rect box, float width, TextStyle style) {
    return (Rect){box.x + (box.w - width) * (float)style.align / 2, rect_centre(box).y - style.size * 0.35F,
                  width, style.size * 0.7F};
}

static bool names(const char *text, const Entrant *entrant) {
    return strlen(entrant->name) >= NAME_BYTES_MIN && strstr(text, entrant->name);
}

/* A long name may be narrowed, or folded within a word. The game's own words may not. */
static bool holds_a_name(const char *text) {
    const Play *play = &proof.app->play;
    const Session *session = play->visit ? visit_session(play->visit) : NULL;
    const RoomView *room = session ? session_room(session) : NULL;
    const Scene *scene = play->viewer  ? &play->viewer->scene
                         : play->visit ? &play->visit->visitors[0].scene
                                       : NULL;
    bool holds = names(text, app_entrant(proof.app));
    for (int i = 0; room && i < room->member_count; i++) holds |= names(text, &room->members[i].entrant);
    for (int i = 0; scene && proof.over_race && i < scene->racer_count; i++)
        holds |= names(text, scene->racers[i].entrant);
    return holds;
}

/* The linker sends the game's calls of each of these through its spy. */
#define SPY(type, name, ...)                                                                                 \
    type real_##name(__VA_ARGS__) __asm__("__real_" #name);                                                  \
    type spy_##name(__VA_ARGS__) __asm__("__wrap_" #name);                                                   \
    type spy_##name(__VA_ARGS__)

/* On these canvases a pixel is a point. */
SPY(SDL_Surface *, lettering_rasterise, Fonts *fonts, const char *text, int size, Color color, int outline) {
    if (proof.app && size < TEXT_POINTS_MIN) fault("'%s' is %d points high", text, size);
    if (proof.app && proof.wanted && text_ends_with(text, "…") && !text_ends_with(proof.wanted, text))
        fault("'%s' is cut to '%s'", proof.wanted, text);
    return real_lettering_rasterise(fonts, text, size, color, outline);
}

SPY(SDL_Surface *, pixels_narrow, SDL_Surface *surface, int width) {
    if (proof.app && !holds_a_name(proof.wanted)) fault("'%s' is narrowed", proof.wanted);
    return real_pixels_narrow(surface, width);
}

SPY(const char *, graphemes_middle, const char *text) {
    if (proof.app && !holds_a_name(text)) fault("'%s' is folded within a word", text);
    return real_graphemes_middle(text);
}

SPY(float, canvas_text, Canvas *canvas, const char *text, Rect box, TextStyle style) {
    proof.wanted = text;
    float width = real_canvas_text(canvas, text, box, style);
    proof.wanted = NULL;
    if (*text) note_mark(canvas, text, ink_of_line(box, width, style));
    return width;
}

SPY(float, canvas_text_at, Canvas *canvas, const char *text, Vec anchor, TextStyle style) {
    float width = real_canvas_text_at(canvas, text, anchor, style);
    if (*text) note_mark(canvas, text, ink_of_line(rect_around(anchor, 0, 0), width, style));
    return width;
}

SPY(float, canvas_paragraph, Canvas *canvas, const char *text, Rect box, TextStyle style) {
    float height = real_canvas_paragraph(canvas, text, box, style), leading = style.size * 0.3F;
    if (proof.app && box.h > 0 && height - leading > box.h + SLACK)
        fault("'%.60s' runs out of its place", text);
    if (!*text) return height;
    Rect ink = ink_of_line(box, fminf(box.w, canvas_text_width(canvas, text, style)), style);
    note_mark(canvas, text, (Rect){ink.x, box.y + leading, ink.w, height - 2 * leading});
    return height;
}

SPY(void, canvas_panel, Canvas *canvas, Rect rect, float radius, Color color) {
    note_mark(canvas, "", rect);
    real_canvas_panel(canvas, rect, radius, color);
}

SPY(void, race_view_draw, RaceView *view, Canvas *canvas, const Scene *scene, RaceViewOptions options,
    float seconds) {
    proof.in_level = proof.over_race = true;
    real_race_view_draw(view, canvas, scene, options, seconds);
    proof.in_level = false;
}

SPY(void, hud_draw, const Frame *frame, const ItemFeed *feed) {
    proof.in_level = false;
    real_hud_draw(frame, feed);
}

SPY(void, pane_hud_draw, const Frame *frame) {
    proof.in_level = false;
    real_pane_hud_draw(frame);
}

/* These two are meant to cover what is there. */
SPY(Rect, dialog_begin, App *app, const char *title, float width, float height) {
    sheet_clear();
    return real_dialog_begin(app, title, width, height);
}

SPY(void, banner_draw, App *app, const char *text, const char *detail, Color color) {
    proof.mark_count = 0;
    real_banner_draw(app, text, detail, color);
}

static void check_widgets(const App *app, Rect page) {
    const UiStop *stops = app->ui.stops;
    for (int i = 0; i < app->ui.stop_count; i++) {
        Rect box = stops[i].box;
        if (on_handheld(app) && fminf(box.w, box.h) * canvas_scale(app->canvas) < TARGET_POINTS_MIN)
            fault("'%s' is too small for a finger", stops[i].label);
        if (!lies_within(box, page, SLACK)) fault("'%s' is off the page", stops[i].label);
        for (int j = 0; j < i; j++)
            if (rect_overlaps(box, stops[j].box)) fault("'%s' lies on '%s'", stops[i].label, stops[j].label);
    }
}

static void check_text(const App *app, const Mark *text, Rect page) {
    Rect ink = rect_inset(text->ink, SLACK, 0);
    if (!lies_within(ink, page, SLACK)) fault("the text '%s' is off the page", text->words);
    for (const Mark *other = proof.marks; other < proof.marks + proof.mark_count; other++) {
        if (!rect_overlaps(ink, other->ink)) continue;
        if (*other->words && other < text) fault("the text '%s' lies on '%s'", text->words, other->words);
        if (!*other->words && other > text) fault("the text '%s' is under a plate", text->words);
        if (!*other->words && proof.over_race && !lies_within(ink, other->ink, SLACK))
            fault("the text '%s' crosses the edge of a plate", text->words);
    }
    for (const UiStop *stop = app->ui.stops; stop < app->ui.stops + app->ui.stop_count; stop++)
        if (rect_overlaps(ink, stop->box) && !lies_within(ink, stop->box, SLACK))
            fault("the text '%s' crosses the edge of '%s'", text->words, stop->label);
}

/* Over a race, most plates are no widgets. One may hold another, or be its shadow. */
static void check_plate(const Mark *plate) {
    enum { SHADOW = 8, BADGE_MAX = 40 };
    Rect a = plate->ink;
    if (a.w <= BADGE_MAX && a.h <= BADGE_MAX) return; /* Those of racers in a pack do overlap. */
    for (const Mark *under = proof.marks; under < plate; under++) {
        Rect b = under->ink;
        if (!*under->words && rect_overlaps(rect_inset(a, 1, 1), b) && !lies_within(a, b, SHADOW))
            fault("a plate of %.0f x %.0f lies on one of %.0f x %.0f", a.w, a.h, b.w, b.h);
    }
}

void sheet_begin(const App *app, const char *name) {
    proof.app = app;
    proof.name = name;
}

void sheet_clear(void) {
    proof.mark_count = 0;
    proof.over_race = false;
}

void sheet_end(Rect page) {
    check_widgets(proof.app, page);
    for (const Mark *mark = proof.marks; mark < proof.marks + proof.mark_count; mark++) {
        if (*mark->words)
            check_text(proof.app, mark, page);
        else if (proof.over_race)
            check_plate(mark);
    }
    proof.app = NULL;
}

bool sheets_take_verdict(void) {
    bool clean = proof.faults.size == 0;
    buffer_free(&proof.faults);
    return clean;
}
