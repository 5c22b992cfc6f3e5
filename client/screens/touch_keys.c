#include "client/screens/touch_keys.h"

#include "client/screens/page.h"
#include "client/view/hud_parts.h"
#include "client/view/items.h"
#include "client/view/race_view.h"
#include "shared/language/language.h"

enum { MARGIN = 12, LARGE_KEY = TOUCH_KEYS_HEIGHT - MARGIN, ITEM_KEY = 96, STRIP_KEY = 72, STRIP_GAP = 6 };

static const char *const ICONS[CONTROL_COUNT] = {[CONTROL_LEFT] = "icon_left",
                                                 [CONTROL_RIGHT] = "icon_right",
                                                 [CONTROL_JUMP] = "icon_up",
                                                 [CONTROL_RETRY] = "icon_retry"};

Rect touch_strip(const App *app) {
    const Visit *visit = app->play.visit;
    if (!app->ui.touch_in_use || !visit || visit->visitor_count < 2 || !visit_is_racing(visit))
        return (Rect){0};
    Rect safe = canvas_safe_bounds(app->canvas);
    return cut_bottom(&safe, STRIP_KEY + 2 * STRIP_GAP, 0);
}

/* The small buttons stand on each side of its middle. */
static Rect strip_button(Rect strip, float side) {
    Vec middle = rect_centre(strip);
    return rect_around((Vec){middle.x + side * (TARGET_MIN + STRIP_GAP) / 2, middle.y}, TARGET_MIN,
                       TARGET_MIN);
}

static TouchLayout layout_in_strip(Rect strip, const Scene *scene) {
    const Level *level = scene->stage->level;
    TouchLayout layout = {.faces[CONTROL_RETRY] = strip_button(strip, 1)};
    Rect row = rect_inset(strip, STRIP_GAP, STRIP_GAP);
    float width = fminf(LARGE_KEY, (row.w - 2 * TARGET_MIN - 5 * STRIP_GAP) / 4);
    layout.faces[CONTROL_LEFT] = cut_left(&row, width, STRIP_GAP);
    layout.faces[CONTROL_RIGHT] = cut_left(&row, width, STRIP_GAP);
    if (level->mode == MODE_RUN || rules_have_moves(level))
        layout.faces[CONTROL_JUMP] = cut_right(&row, width, STRIP_GAP);
    if (scene->mail) layout.faces[CONTROL_ITEM] = cut_right(&row, width, STRIP_GAP);
    SDL_memcpy(layout.reaches, layout.faces, sizeof layout.faces);
    return layout;
}

Rect touch_menu_box(const App *app) {
    if (touch_strip(app).w > 0) return strip_button(touch_strip(app), -1);
    Rect safe = rect_inset(canvas_safe_bounds(app->canvas), MARGIN, MARGIN);
    return (Rect){rect_right(safe) - TARGET_MIN, safe.y, TARGET_MIN, TARGET_MIN};
}

/* From `left` to `right`, and from `top` to the foot of the screen. */
static Rect reach_of(const App *app, float left, float right, float top) {
    return (Rect){left, top, right - left, canvas_bounds(app->canvas).h - top};
}

TouchLayout touch_layout(const App *app, const Scene *scene) {
    if (touch_strip(app).w > 0) return layout_in_strip(touch_strip(app), scene);
    TouchLayout layout = {0};
    Rect *faces = layout.faces, *reaches = layout.reaches;
    Rect safe = rect_inset(canvas_safe_bounds(app->canvas), MARGIN, MARGIN);
    Rect row = cut_bottom(&safe, LARGE_KEY, 0);
    float width = canvas_bounds(app->canvas).w, top = rect_centre(safe).y;
    bool run = scene->stage->level->mode == MODE_RUN;
    faces[CONTROL_LEFT] = cut_left(&row, LARGE_KEY, MARGIN);
    faces[CONTROL_RIGHT] = run ? cut_left(&row, LARGE_KEY, 0) : cut_right(&row, LARGE_KEY, 0);
    float divide = run ? faces[CONTROL_RIGHT].x - MARGIN / 2.0F : width / 2;
    float end = run ? rect_centre(row).x - LARGE_KEY / 2.0F : width;
    reaches[CONTROL_LEFT] = reach_of(app, 0, divide, top);
    reaches[CONTROL_RIGHT] = reach_of(app, divide, end, top);
    if (run) {
        faces[CONTROL_JUMP] = cut_right(&row, LARGE_KEY, 0);
        reaches[CONTROL_JUMP] = reach_of(app, end, width, top);
    }
    if (!run && rules_have_moves(scene->stage->level)) {
        /* A dive comes between spells of steering, when a thumb is free. Sideways, the tower is in the
         * middle. */
        Rect dive =
            canvas_is_narrow(app->canvas) ? page_column(row, LARGE_KEY) : cut_left(&row, LARGE_KEY, 0);
        float from = dive.x - MARGIN / 2.0F, to = rect_right(dive) + MARGIN;
        faces[CONTROL_JUMP] = dive;
        reaches[CONTROL_JUMP] = reach_of(app, from, to, top);
        reaches[CONTROL_LEFT] = reach_of(app, 0, from, top);
        reaches[CONTROL_RIGHT] = reach_of(app, fmaxf(to, divide), width, top);
    }
    if (scene->mail) {
        /* Over the right thumb; but beside it where a course fills the screen, so as not to hide the way. */
        Rect corner = faces[run ? CONTROL_JUMP : CONTROL_RIGHT];
        faces[CONTROL_ITEM] = reaches[CONTROL_ITEM] =
            run && !canvas_is_narrow(app->canvas)
                ? (Rect){corner.x - MARGIN - ITEM_KEY, rect_bottom(corner) - ITEM_KEY, ITEM_KEY, ITEM_KEY}
                : (Rect){rect_right(corner) - ITEM_KEY, corner.y - MARGIN - ITEM_KEY, ITEM_KEY, ITEM_KEY};
    }
    /* Far from the thumbs, since it costs seconds. */
    faces[CONTROL_RETRY] = reaches[CONTROL_RETRY] = rect_moved(touch_menu_box(app), 0, TARGET_MIN + 8);
    return layout;
}

static void draw_key(App *app, Rect face, const char *icon, bool held) {
    float radius = fminf(face.w, face.h) * 0.3F;
    canvas_panel(app->canvas, face, radius,
                 held ? color_faded(COLOR_ACCENT, 0.8F) : color_faded(COLOR_PANEL, 0.55F));
    canvas_outline(app->canvas, face, radius, 2, color_faded(COLOR_PAPER, 0.6F));
    if (icon)
        canvas_icon(app->canvas, icon, rect_centre(face), face.h * 0.45F, held ? COLOR_INK : COLOR_PAPER);
}

/* The key is the slot too. */
static void draw_held_item(App *app, const Scene *scene, Rect face) {
    Item item = scene->world->party.held;
    const ItemLook *look = item_look(item);
    Rect space = rect_inset(face, 6, 8);
    if (item) {
        canvas_outline(app->canvas, face, face.h * 0.3F, 4, look->color);
        hud_draw_meter(app->canvas, rect_inset(cut_bottom(&space, 6, 0), 16, 0), item_time_left(scene),
                       look->color);
        if (face.h >= ITEM_KEY)
            canvas_text(app->canvas, _(look->name), cut_bottom(&space, 24, 0),
                        outlined(centred(text_style(TEXT_SMALL, look->color))));
    }
    item_draw(app->canvas, item, rect_centre(space), 50, (SpriteStyle){0});
}

void steer_in(App *app, const Scene *scene) {
    app->steering = true;
    if (!app->ui.touch_in_use) return;
    TouchLayout layout = touch_layout(app, scene);
    Rect bounds = canvas_bounds(app->canvas);
    for (Control control = 0; control < CONTROL_COUNT; control++) {
        Rect reach = layout.reaches[control];
        if (reach.w <= 0) continue;
        app->touch_keys.of[control] =
            (SDL_FRect){reach.x / bounds.w, reach.y / bounds.h, reach.w / bounds.w, reach.h / bounds.h};
        bool dives = control == CONTROL_JUMP && scene->stage->level->mode == MODE_CLIMB;
        draw_key(app, layout.faces[control], dives ? "icon_down" : ICONS[control],
                 controls_touch_holds(app->controls, control));
        if (control == CONTROL_ITEM) draw_held_item(app, scene, layout.faces[control]);
    }
}

bool touch_button(App *app, Rect box, const char *icon, const char *label) {
    if (!app->ui.touch_in_use) return false;
    draw_key(app, box, icon, false);
    if (label) canvas_text(app->canvas, label, box, centred(text_style(TEXT_BODY, COLOR_PAPER)));
    if (!ui_take_click(&app->ui, box)) return false;
    app->ui.feedback = SOUND_MENU_CONFIRM;
    return true;
}
