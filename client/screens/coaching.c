#include "client/screens/coaching.h"

#include "shared/language/language.h"

enum { PRAISE_TICKS = 90, FADE_TICKS = 20, CARD_WIDTH = 560, TOUCH_KEYS_HEIGHT = 136 };

/* Low on the screen, since what matters is above a climber and ahead of a runner. */
static Rect card_place(const App *app) {
    Rect safe = rect_inset(canvas_safe_bounds(app->canvas), GAP, GAP);
    bool narrow = page_is_narrow(app);
    if (app->ui.touch_in_use && narrow) cut_bottom(&safe, TOUCH_KEYS_HEIGHT, 0);
    if (app->ui.touch_in_use && !narrow) return page_column(cut_top(&safe, 100, 0), 400);
    return page_column(cut_bottom(&safe, 100, 44), CARD_WIDTH);
}

void coaching_draw(App *app, const Coach *coach, const Scene *scene) {
    if (!coach->lesson) return;
    float since = coach->done ? (float)(scene->clock - coach->done_tick) : 0;
    float opacity = canvas_set_opacity(app->canvas, 1 - ramp(since, PRAISE_TICKS, PRAISE_TICKS + FADE_TICKS));
    Color color = coach->done ? COLOR_GOOD : COLOR_ACCENT;
    Rect card = card_place(app), space = rect_inset(card, 16, 8);
    canvas_panel(app->canvas, card, CARD_RADIUS, color_faded(COLOR_INK, 0.85F));
    canvas_icon(app->canvas, coach->done ? "icon_check" : "icon_flag", rect_centre(cut_left(&space, 32, GAP)),
                32, color);
    canvas_text(app->canvas, _(coach->advice->title), cut_top(&space, 34, 0), text_style(TEXT_BODY, color));
    canvas_paragraph(app->canvas, _(coach->advice->text), space, text_style(TEXT_SMALL, COLOR_PAPER));
    canvas_set_opacity(app->canvas, opacity);
}
