/* The mouse and fingers on the level. One finger uses the tool; two drag and zoom the view. */
#include "client/screens/editor/state.h"

enum { WHEEL_STEP = 72, EDGE_WIDTH = 10, EDGE_SPEED = 600 };
#define PINCH_STEP 1.3F

static void point_cursor(EditorScreen *screen) {
    editor_move(&screen->editor,
                viewport_slot_at(&screen->viewport, screen->editor.blueprint, screen->pointer.at));
}

static void scrub(EditorScreen *screen, Rect track) {
    const Blueprint *blueprint = screen->editor.blueprint;
    Vec at = screen->pointer.at;
    if (blueprint->mode == MODE_RUN)
        screen->viewport.centre.x =
            blueprint_length(blueprint) * ramp(at.x, track.x + GAP, rect_right(track) - GAP);
    else
        screen->viewport.centre.y =
            blueprint_length(blueprint) * ramp(at.y, rect_bottom(track) - GAP, track.y + GAP);
}

static bool is_on_level(const EditorLayout *layout, Vec at) {
    return rect_contains(layout->field, at) && !rect_contains(layout->selection_bar, at);
}

static bool press_at(EditorScreen *screen, const EditorLayout *layout, Vec at, EditorTool tool) {
    EditorPointer *pointer = &screen->pointer;
    pointer->at = at;
    if (rect_contains(layout->scrollbar, at)) {
        pointer->drag = DRAG_SCROLLBAR;
        scrub(screen, layout->scrollbar);
        return true;
    }
    if (!is_on_level(layout, at)) return false;
    editor_release(&screen->editor);
    point_cursor(screen);
    pointer->drag = tool == TOOL_PAN ? DRAG_VIEW : DRAG_TOOL;
    editor_press(&screen->editor, tool);
    return true;
}

static void move_to(EditorScreen *screen, const EditorLayout *layout, Vec at) {
    EditorPointer *pointer = &screen->pointer;
    if (pointer->drag == DRAG_VIEW)
        viewport_drag(&screen->viewport, (Vec){at.x - pointer->at.x, at.y - pointer->at.y});
    pointer->at = at;
    if (pointer->drag == DRAG_SCROLLBAR) scrub(screen, layout->scrollbar);
    /* Whatever follows the cursor is done afresh at each move, and once a frame is enough for that. */
    bool trails = screen->editor.gesture == GESTURE_TRAIL || screen->editor.gesture == GESTURE_ERASE;
    if (pointer->drag == DRAG_TOOL ? trails : pointer->drag == DRAG_NONE && is_on_level(layout, at))
        point_cursor(screen);
}

static void release(EditorScreen *screen) {
    if (screen->pointer.drag == DRAG_TOOL) point_cursor(screen);
    editor_let_go(screen);
}

/* The wheel goes along the level, with Shift across it, and with Ctrl it zooms. */
static void take_wheel(EditorScreen *screen, const SDL_MouseWheelEvent *wheel) {
    Vec turned = {-wheel->preciseX * WHEEL_STEP, wheel->preciseY * WHEEL_STEP};
    bool sideways = (screen->editor.blueprint->mode == MODE_RUN) != !!(SDL_GetModState() & KMOD_SHIFT);
    if (SDL_GetModState() & (KMOD_CTRL | KMOD_GUI))
        viewport_zoom(&screen->viewport, clamp_i32(wheel->y, -1, 1), screen->pointer.at);
    else
        viewport_drag(&screen->viewport, sideways ? (Vec){turned.x + turned.y, 0} : turned);
    if (screen->pointer.drag == DRAG_NONE) point_cursor(screen);
}

static float finger_spread(const EditorPointer *pointer) {
    const Vec *spots = pointer->finger_spots;
    return fmaxf(1, hypotf(spots[0].x - spots[1].x, spots[0].y - spots[1].y));
}

static void pinch(EditorScreen *screen, int finger, Vec at) {
    EditorPointer *pointer = &screen->pointer;
    Vec *spots = pointer->finger_spots;
    viewport_drag(&screen->viewport, (Vec){(at.x - spots[finger].x) / 2, (at.y - spots[finger].y) / 2});
    spots[finger] = at;
    float growth = finger_spread(pointer) / pointer->pinched_from;
    if (growth < PINCH_STEP && growth > 1 / PINCH_STEP) return;
    viewport_zoom(&screen->viewport, growth > 1 ? 1 : -1,
                  (Vec){(spots[0].x + spots[1].x) / 2, (spots[0].y + spots[1].y) / 2});
    pointer->pinched_from = finger_spread(pointer);
}

static bool put_finger_down(EditorScreen *screen, const EditorLayout *layout, SDL_FingerID id, Vec at) {
    EditorPointer *pointer = &screen->pointer;
    if (pointer->finger_count == 2) return true;
    if (pointer->finger_count == 0 && !press_at(screen, layout, at, screen->editor.tool)) return false;
    pointer->fingers[pointer->finger_count] = id;
    pointer->finger_spots[pointer->finger_count++] = at;
    if (pointer->finger_count == 1) return true;
    /* Two fingers never land at quite the same moment, so the first one's mark is taken back. */
    editor_cancel(&screen->editor);
    pointer->drag = DRAG_VIEW;
    pointer->pinched_from = finger_spread(pointer);
    return true;
}

static bool take_finger(App *app, EditorScreen *screen, const EditorLayout *layout,
                        const SDL_TouchFingerEvent *event) {
    EditorPointer *pointer = &screen->pointer;
    Rect bounds = canvas_bounds(app->canvas);
    Vec at = {event->x * bounds.w, event->y * bounds.h};
    if (event->type == SDL_FINGERDOWN) return put_finger_down(screen, layout, event->fingerId, at);
    int finger = 0;
    while (finger < pointer->finger_count && pointer->fingers[finger] != event->fingerId) finger++;
    if (finger == pointer->finger_count) return false;
    if (event->type == SDL_FINGERUP) {
        release(screen);
    } else if (pointer->finger_count == 2) {
        pinch(screen, finger, at);
    } else {
        pointer->finger_spots[0] = at;
        move_to(screen, layout, at);
    }
    return true;
}

static bool take_button(App *app, EditorScreen *screen, const EditorLayout *layout,
                        const SDL_MouseButtonEvent *event) {
    if (event->which == SDL_TOUCH_MOUSEID) return false;
    if (event->type == SDL_MOUSEBUTTONUP) {
        release(screen);
        return false;
    }
    EditorTool tool = event->button == SDL_BUTTON_LEFT    ? screen->editor.tool
                      : event->button == SDL_BUTTON_RIGHT ? TOOL_ERASE
                                                          : TOOL_PAN;
    return press_at(screen, layout, canvas_from_window(app->canvas, event->x, event->y), tool);
}

bool editor_take_pointer(App *app, EditorScreen *screen, const SDL_Event *event) {
    EditorLayout layout = editor_layout(app, screen);
    switch (event->type) {
    case SDL_MOUSEMOTION:
        if (event->motion.which != SDL_TOUCH_MOUSEID)
            move_to(screen, &layout, canvas_from_window(app->canvas, event->motion.x, event->motion.y));
        return false;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: return take_button(app, screen, &layout, &event->button);
    case SDL_MOUSEWHEEL: take_wheel(screen, &event->wheel); return true;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP: return take_finger(app, screen, &layout, &event->tfinger);
    default: return false;
    }
}

void editor_follow_pointer(App *app, EditorScreen *screen, const EditorLayout *layout) {
    if (screen->pointer.drag != DRAG_TOOL) return;
    Rect inner = rect_inset(layout->field, EDGE_WIDTH, EDGE_WIDTH);
    Vec at = screen->pointer.at;
    float step = EDGE_SPEED * app->frame_seconds;
    point_cursor(screen);
    viewport_drag(&screen->viewport, (Vec){step * (float)((at.x < inner.x) - (at.x > rect_right(inner))),
                                           step * (float)((at.y < inner.y) - (at.y > rect_bottom(inner)))});
}
