#include "client/screens/page.h"

#include "client/view/backdrop.h"
#include "shared/language/language.h"

enum { PAGE_WIDTH_MAX = 1160, PAGE_MARGIN = 24, HEADER_HEIGHT = 56, HINTS_HEIGHT = 36, HINT_GAP = 20 };
enum { HINT_TEXT_MIN = 14, HINT_MARGIN = 10 };

Rect page_bounds(const App *app) {
    if (on_handheld(app)) {
        Rect safe = canvas_safe_bounds(app->canvas);
        return page_column(
            (Rect){safe.x + GAP, safe.y - app->ui.focus.scroll, safe.w - 2 * GAP, safe.h - GAP},
            PAGE_WIDTH_MAX);
    }
    Rect canvas = canvas_bounds(app->canvas);
    return rect_around(rect_centre(canvas), fminf(canvas.w - 2 * PAGE_MARGIN, PAGE_WIDTH_MAX),
                       CANVAS_HEIGHT_MIN - PAGE_MARGIN);
}

Rect page_column(Rect space, float width) {
    return rect_around(rect_centre(space), fminf(space.w, width), space.h);
}

Rect page_card(App *app, Rect space, float width, float height) {
    Rect card = rect_around(rect_centre(space), fminf(space.w, width), height);
    if (on_handheld(app)) card.y = space.y;
    return ui_card(&app->ui, card);
}

Rect page_half(const App *app, Rect space, int index, float height) {
    if (on_handheld(app)) space.h = height;
    return page_is_narrow(app) ? rect_moved(space, 0, index * (height + GAP + 4))
                               : column_of(space, index, 2);
}

Rect page_at_least(const App *app, Rect space, float height) {
    if (on_handheld(app)) space.h = fmaxf(space.h, height);
    return space;
}

static Rect header_of(const App *app) {
    Rect page = page_bounds(app);
    return (Rect){page.x, page.y + 8, page.w, HEADER_HEIGHT};
}

Rect page_corner(const App *app) {
    Rect header = header_of(app);
    return cut_right(&header, 64, 0);
}

Rect page_begin(App *app, Showing name, const char *title) {
    app_show(app, name);
    backdrop_draw_menu(app->canvas, app_animation_seconds(app));
    Rect space = page_bounds(app), header = header_of(app);
    bool narrow = page_is_narrow(app);
    canvas_text(app->canvas, title, rect_inset(header, narrow ? 68 : 80, 0),
                outlined(centred(text_style(narrow ? TEXT_LARGE : TEXT_TITLE, COLOR_PAPER))));
    cut_top(&space, HEADER_HEIGHT + 8, GAP);
    if (!on_handheld(app)) cut_bottom(&space, HINTS_HEIGHT, GAP + 4);
    return space;
}

bool take_back(App *app) {
    if (!ui_take_action(&app->ui, MENU_BACK)) return false;
    app->ui.feedback = SOUND_MENU_BACK;
    return true;
}

bool page_end(App *app, const Hint hints[]) {
    static const Hint usual[] = {HINT_SELECT, HINT_BACK, {0}};
    const Hint naming[] = {{"Enter", "A", app->ui.icon_label}, {0}};
    if (app->ui.icon_label) hints = naming;
    Rect header = header_of(app);
    if (!app->ui.inert && !on_handheld(app)) hints_draw_at_bottom(app, hints ? hints : usual);
    return ui_icon_button(&app->ui, cut_left(&header, 64, 0), "icon_left", _("Back")) || take_back(app);
}

static float keycap_width(App *app, const char *name) {
    return fmaxf(26, canvas_text_width(app->canvas, name, text_style(TEXT_SMALL, COLOR_INK)) + 14);
}

void keycap_draw(App *app, Rect *space, const char *name) {
    Rect cap = cut_left(space, keycap_width(app, name), 7);
    cap = rect_around(rect_centre(cap), cap.w, 26);
    canvas_panel(app->canvas, cap, app->ui.pad_in_use ? 13 : 6, COLOR_PAPER);
    canvas_text(app->canvas, name, cap, centred(text_style(TEXT_SMALL, COLOR_INK)));
}

static const char *hint_key(const App *app, const Hint *hint) {
    return app->ui.pad_in_use ? hint->button : hint->key;
}

static float hints_width(App *app, const Hint *first, const Hint *end, TextStyle style) {
    float width = -HINT_GAP;
    for (const Hint *hint = first; hint < end; hint++)
        if (hint_key(app, hint))
            width += keycap_width(app, hint_key(app, hint)) + 7 +
                     canvas_text_width(app->canvas, _(hint->does), style) + HINT_GAP;
    return width;
}

static void draw_hint_row(App *app, const Hint *first, const Hint *end, Vec centre, TextStyle style) {
    Rect space = rect_around(centre, hints_width(app, first, end, style) + 1, HINTS_HEIGHT);
    canvas_panel(app->canvas, rect_inset(space, -HINT_MARGIN, 0), HINTS_HEIGHT,
                 color_faded(COLOR_INK, 0.85F));
    for (const Hint *hint = first; hint < end; hint++) {
        if (!hint_key(app, hint)) continue;
        keycap_draw(app, &space, hint_key(app, hint));
        cut_left(&space, canvas_text_at(app->canvas, _(hint->does), (Vec){space.x, centre.y}, style),
                 HINT_GAP);
    }
}

void hints_draw(App *app, const Hint hints[], Vec centre) {
    if (app->ui.touch_in_use) return;
    const Hint *end = hints;
    while (end->does) end++;
    TextStyle style = text_style(TEXT_SMALL, COLOR_PAPER);
    float room = canvas_safe_bounds(app->canvas).w - 2 * HINT_MARGIN - 4;
    while (hints_width(app, hints, end, style) > room && style.size > HINT_TEXT_MIN) style.size--;
    /* What one row cannot hold goes in more, above it. */
    for (; end > hints; centre.y -= HINTS_HEIGHT + 2) {
        const Hint *first = hints;
        while (first + 1 < end && hints_width(app, first, end, style) > room) first++;
        if (hints_width(app, first, end, style) > 0) draw_hint_row(app, first, end, centre, style);
        end = first;
    }
}

void hints_draw_at_bottom(App *app, const Hint hints[]) {
    Rect page = page_bounds(app);
    hints_draw(app, hints, rect_centre(cut_bottom(&page, HINTS_HEIGHT, 0)));
}

Rect dialog_begin(App *app, const char *title, float width, float height) {
    Rect canvas = canvas_bounds(app->canvas);
    canvas_fill(app->canvas, canvas, color_faded(COLOR_INK, 0.5F));
    Rect card = rect_around(rect_centre(canvas), width + 2 * CARD_MARGIN, height + 60 + 2 * CARD_MARGIN);
    if (on_handheld(app)) {
        Rect page = page_bounds(app);
        card = rect_around(rect_centre(page), fminf(card.w, page.w), card.h);
        card.y = fmaxf(card.y, page.y + 4);
    }
    Rect space = ui_card(&app->ui, card);
    canvas_outline(app->canvas, card, CARD_RADIUS, 3, COLOR_RAISED);
    canvas_text(app->canvas, title, cut_top(&space, 48, GAP),
                centred(text_style(page_is_narrow(app) ? TEXT_LARGE : 34, COLOR_PAPER)));
    return space;
}

bool take_again(App *app) {
    if (!ui_take_letter(&app->ui, 'r') && !ui_take_action(&app->ui, MENU_SHORTCUT)) return false;
    app->ui.feedback = SOUND_MENU_CONFIRM;
    return true;
}
