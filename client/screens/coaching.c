#include "client/screens/coaching.h"

#include "client/view/camera.h"
#include "client/view/race_view.h"
#include "shared/language/language.h"

enum { PRAISE_TICKS = 90, FADE_TICKS = 20, CARD_HEIGHT = 112, SIDE_CARD_HEIGHT = 220 };

/* Beside a tower or far above its climber; in the sky over a course, or under it. */
static Rect card_place(const App *app, Mode mode) {
    Rect safe = rect_inset(canvas_safe_bounds(app->canvas), GAP, GAP);
    if (!page_is_narrow(app) && mode == MODE_CLIMB) {
        Rect bounds = canvas_bounds(app->canvas);
        float beside = (bounds.w - bounds.h * CLIMB_VIEW.x / CLIMB_VIEW.y) / 2 - GAP - safe.x;
        cut_top(&safe, 64, 0);
        return cut_left(&(Rect){safe.x, safe.y, safe.w, SIDE_CARD_HEIGHT}, fminf(beside, 320), 0);
    }
    if (page_is_narrow(app) && mode == MODE_RUN)
        return cut_bottom(&(Rect){safe.x, safe.y, safe.w, safe.h - TOUCH_KEYS_HEIGHT - GAP}, CARD_HEIGHT, 0);
    cut_top(&safe, page_is_narrow(app) ? HUD_BAND_HEIGHT + 20 : 60, 0);
    return page_column(cut_top(&safe, CARD_HEIGHT, 0), on_handheld(app) && !page_is_narrow(app) ? 400 : 480);
}

float coaching_head(const App *app, const Coach *coach, const Scene *scene) {
    Mode mode = scene->stage->level->mode;
    bool over_the_middle = page_is_narrow(app) == (mode == MODE_CLIMB);
    return coach->lesson && over_the_middle ? rect_bottom(card_place(app, mode)) : 0;
}

/* Cuts its place off the left of `row`. */
static void draw_jump_key(App *app, Mode mode, Rect *row) {
    const Bindings *bindings = &controls_settings(app->controls)->bindings;
    if (app->ui.touch_in_use)
        canvas_icon(app->canvas, mode == MODE_CLIMB ? "icon_down" : "icon_up",
                    rect_centre(cut_left(row, 28, 8)), 28, COLOR_PAPER);
    else
        keycap_draw(app, row, bindings_label(bindings, CONTROL_JUMP, app->ui.pad_in_use ? PAD_SLOT : 0).text);
}

void coaching_draw(App *app, const Coach *coach, const Scene *scene) {
    if (!coach->lesson) return;
    Mode mode = scene->stage->level->mode;
    float since = coach->done ? (float)(scene->clock - coach->done_tick) : 0;
    float opacity = canvas_set_opacity(app->canvas, 1 - ramp(since, PRAISE_TICKS, PRAISE_TICKS + FADE_TICKS));
    Color color = coach->done ? COLOR_GOOD : COLOR_ACCENT;
    Rect card = card_place(app, mode), space = rect_inset(card, 16, 12);
    canvas_panel(app->canvas, card, CARD_RADIUS, COLOR_PANEL);

    bool tall = card.h > CARD_HEIGHT;
    Rect title = cut_top(&space, tall ? 64 : 32, 4),
         sign = tall ? cut_bottom(&space, 32, 0) : (Rect){space.x, space.y, space.w, 28};
    (tall ? canvas_paragraph : canvas_text)(app->canvas, _(coach->advice->title), title,
                                            text_style(TEXT_BODY, color));
    if (coach->done)
        canvas_icon(app->canvas, "icon_check", rect_centre(cut_left(&sign, 32, 8)), 32, color);
    else if (coach->advice->deed & (EVENT_DIVE | EVENT_DASH | EVENT_WALL_JUMP))
        draw_jump_key(app, mode, &sign);
    if (!tall) cut_left(&space, sign.x - space.x, 0);
    canvas_paragraph(app->canvas, _(coach->advice->text), space, text_style(TEXT_SMALL, COLOR_PAPER));
    canvas_set_opacity(app->canvas, opacity);
}
