#include "client/ui/scroll.h"

enum { TAP_REACH = 12, FOOT_MARGIN = 8, WHEEL_STEP = 62, BAR_WIDTH = 5 };

static void move_finger(Ui *ui, Vec at) {
    UiFinger *finger = &ui->finger;
    Vec moved = {at.x - finger->start.x, at.y - finger->start.y};
    if (finger->state == FINGER_RESTING && hypotf(moved.x, moved.y) > TAP_REACH)
        finger->state = fabsf(moved.x) > fabsf(moved.y) ? FINGER_SLIDING : FINGER_SCROLLING;
    if (finger->state == FINGER_RESTING) return;
    if (finger->state == FINGER_SCROLLING) finger->pull += ui->pointer.y - at.y;
    ui->pointer = at;
}

void scroll_take_finger(Ui *ui, const SDL_TouchFingerEvent *event) {
    UiFinger *finger = &ui->finger;
    Rect bounds = canvas_bounds(ui->canvas);
    Vec at = {event->x * bounds.w, event->y * bounds.h};
    if (event->type == SDL_FINGERDOWN) {
        *finger = (UiFinger){.state = FINGER_RESTING, .id = event->fingerId, .start = at};
        ui->pointer = at;
    }
    if (finger->state == FINGER_LIFTED || finger->id != event->fingerId) return;
    move_finger(ui, at);
    finger->slid |= finger->state == FINGER_SLIDING;
    if (event->type != SDL_FINGERUP) return;
    if (finger->state == FINGER_RESTING) ui->event = (UiEvent){.kind = UI_CLICK};
    finger->state = FINGER_LIFTED;
}

void scroll_include(Ui *ui, Rect box) {
    if (!ui->inert) ui->page_foot = fmaxf(ui->page_foot, rect_bottom(box) + ui->focus.scroll);
}

/* How far the page must move for all of the focused widget to show. */
static float distance_to_focus(const Ui *ui, Rect safe) {
    Rect box = rect_inset(ui->stops[ui->focused_stop].box, 0, -FOOT_MARGIN);
    return fminf(box.y - safe.y, fmaxf(0, rect_bottom(box) - rect_bottom(safe)));
}

static void draw_bar(Ui *ui, Rect safe, float limit) {
    float share = safe.h / (safe.h + limit);
    Rect thumb = {rect_right(safe) - BAR_WIDTH - 3, safe.y + ui->focus.scroll * share, BAR_WIDTH,
                  safe.h * share};
    canvas_panel(ui->canvas, rect_inset(thumb, 0, FOOT_MARGIN), BAR_WIDTH, color_faded(COLOR_INK, 0.6F));
}

void scroll_end_frame(Ui *ui) {
    Rect safe = canvas_safe_bounds(ui->canvas);
    float limit =
        canvas_is_handheld(ui->canvas) ? fmaxf(0, ui->page_foot + FOOT_MARGIN - rect_bottom(safe)) : 0;
    float distance = ui->finger.pull;
    if (ui->event.kind == UI_WHEEL) distance += (float)ui->event.rows_down * WHEEL_STEP;
    /* A phone's keyboard takes its room from the window. */
    bool lost_sight = ui->event.kind == UI_ACTION || (ui->typing && safe.h != ui->safe_height);
    if (lost_sight && ui->focused_stop >= 0) distance = distance_to_focus(ui, safe);
    if (limit > 0) draw_bar(ui, safe, limit);
    ui->focus.scroll = clamp_f(ui->focus.scroll + distance, 0, limit);
    ui->safe_height = safe.h;
    ui->page_foot = ui->finger.pull = 0;
    ui->finger.slid = false;
}
