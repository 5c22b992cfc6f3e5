#include "client/ui/ui.h"

#include "client/ui/keypad.h"
#include "client/ui/scroll.h"
#include "shared/base/text.h"

enum { NO_STOP = -1 };

char ui_letter_of(SDL_Keysym key) {
    SDL_Keycode letter = key.sym < 128 ? key.sym : 'a' + ((int)key.scancode - SDL_SCANCODE_A);
    return (char)(letter >= 'a' && letter <= 'z' ? letter : 0);
}

static UiEvent edit_event(EditKey key) {
    return (UiEvent){UI_EDIT, .edit = key};
}

static UiEvent editing_key_event(SDL_Keysym key) {
    bool command = (key.mod & (KMOD_CTRL | KMOD_GUI)) && !(key.mod & KMOD_ALT);
    switch (key.sym) {
    case SDLK_LEFT: return edit_event(EDIT_LEFT);
    case SDLK_RIGHT: return edit_event(EDIT_RIGHT);
    case SDLK_HOME: return edit_event(EDIT_HOME);
    case SDLK_END: return edit_event(EDIT_END);
    case SDLK_BACKSPACE: return edit_event(EDIT_BACKSPACE);
    case SDLK_DELETE: return edit_event(EDIT_DELETE);
    case SDLK_INSERT: return (UiEvent){.kind = key.mod & KMOD_SHIFT ? UI_PASTE : UI_NOTHING};
    default: break;
    }
    switch (command ? ui_letter_of(key) : 0) {
    case 'a': return edit_event(EDIT_SELECT_ALL);
    case 'c': return (UiEvent){.kind = UI_COPY};
    case 'x': return (UiEvent){.kind = UI_CUT};
    case 'v': return (UiEvent){.kind = UI_PASTE};
    default: return (UiEvent){0};
    }
}

static UiEvent letter_event(const SDL_KeyboardEvent *key) {
    char letter = ui_letter_of(key->keysym);
    return letter && !key->repeat ? (UiEvent){UI_LETTER, .letter = letter} : (UiEvent){0};
}

void ui_handle_event(Ui *ui, const SDL_Event *event) {
    switch (event->type) {
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP: scroll_take_finger(ui, &event->tfinger); break;
    case SDL_MOUSEMOTION:
        if (event->motion.which == SDL_TOUCH_MOUSEID) break;
        ui->pointer = canvas_from_window(ui->canvas, event->motion.x, event->motion.y);
        ui->pointer_moved = true;
        break;
    case SDL_MOUSEBUTTONDOWN:
        if (event->button.button != SDL_BUTTON_LEFT || event->button.which == SDL_TOUCH_MOUSEID) break;
        ui->pointer = canvas_from_window(ui->canvas, event->button.x, event->button.y);
        ui->pointer_held = true;
        ui->event = (UiEvent){.kind = UI_CLICK};
        break;
    case SDL_MOUSEBUTTONUP: ui->pointer_held = false; break;
    case SDL_MOUSEWHEEL: ui->event = (UiEvent){UI_WHEEL, .rows_down = -event->wheel.y}; break;
    case SDL_KEYDOWN:
        if (*ui->composition) break;
        ui->event = ui->typing ? editing_key_event(event->key.keysym) : letter_event(&event->key);
        break;
    case SDL_TEXTEDITING: TEXT_COPY(ui->composition, event->edit.text); break;
    case SDL_TEXTINPUT:
        ui->composition[0] = '\0';
        ui->event = (UiEvent){.kind = UI_TYPED};
        TEXT_COPY(ui->event.typed, event->text.text);
        break;
    default: break;
    }
}

void ui_post_action(Ui *ui, MenuAction action) {
    /* While an input method is composing, Enter, Escape and the arrows belong to it. */
    if (action != MENU_NONE && !*ui->composition) ui->event = (UiEvent){UI_ACTION, .action = action};
}

bool ui_has_event(const Ui *ui) {
    return ui->event.kind != UI_NOTHING;
}

static bool take_if(Ui *ui, bool wanted) {
    if (!wanted || ui->inert) return false;
    ui->event = (UiEvent){0};
    return true;
}

bool ui_take_action(Ui *ui, MenuAction action) {
    return take_if(ui, ui->event.kind == UI_ACTION && ui->event.action == action);
}

bool ui_take_letter(Ui *ui, char letter) {
    return take_if(ui, ui->event.kind == UI_LETTER && ui->event.letter == letter);
}

bool ui_take_click(Ui *ui, Rect box) {
    return take_if(ui, ui->event.kind == UI_CLICK && rect_contains(box, ui->pointer));
}

int ui_take_step(Ui *ui) {
    return ui_take_action(ui, MENU_RIGHT) ? 1 : ui_take_action(ui, MENU_LEFT) ? -1 : 0;
}

/* A handheld's pages hang from the top, and the others stand in the middle. */
static Vec focus_origin(const Ui *ui) {
    Vec middle = rect_centre(canvas_bounds(ui->canvas));
    return (Vec){middle.x, canvas_is_handheld(ui->canvas) ? -ui->focus.scroll : middle.y};
}

static Vec focus_point(const Ui *ui) {
    Vec origin = focus_origin(ui);
    return (Vec){origin.x + ui->focus.at.x, origin.y + ui->focus.at.y};
}

void ui_focus_on(Ui *ui, Rect box) {
    Vec origin = focus_origin(ui), centre = rect_centre(box);
    ui->focus_moved |= ui->focus.placed && !rect_contains(box, focus_point(ui));
    ui->focus = (UiFocus){true, {centre.x - origin.x, centre.y - origin.y}, ui->focus.scroll};
}

void ui_reset_focus(Ui *ui) {
    ui->focus = (UiFocus){0};
    ui->kept_stop = NO_STOP;
    ui->kept_typing = false;
    ui->focus_moved = true;
    ui->keypad.open = false;
    ui->event = (UiEvent){0};
}

bool ui_stop(Ui *ui, Rect box, const char *label) {
    if (ui->inert || ui->stop_count == UI_STOPS_MAX) return false;
    /* A passing pointer does not take the focus from someone who is typing. */
    bool pointing = ui->event.kind == UI_CLICK || (ui->pointer_moved && !ui->edit.text && !ui->pointer_held);
    if (!ui->focus.placed || ui->stop_count == ui->kept_stop || (pointing && rect_contains(box, ui->pointer)))
        ui_focus_on(ui, box);

    scroll_include(ui, box);
    UiStop *stop = &ui->stops[ui->stop_count++];
    stop->box = box;
    TEXT_COPY(stop->label, label);
    return rect_contains(box, focus_point(ui));
}

const char *ui_focused_label(const Ui *ui) {
    return ui->focused_stop == NO_STOP ? "" : ui->stops[ui->focused_stop].label;
}

void ui_begin(Ui *ui, float seconds) {
    ui->seconds = seconds;
    float width = canvas_bounds(ui->canvas).w;
    ui->kept_stop = width != ui->width && !ui->focus_moved ? ui->focused_stop : NO_STOP;
    ui->width = width;
    ui->stop_count = ui->field_count = 0;
    ui->focused_stop = NO_STOP;
    ui->feedback = SOUND_COUNT;
    ui->icon_label = NULL;
    ui->inert = ui->typing = ui->focus_moved = false;
    if (ui->keypad.open) keypad_take_event(ui);
}

static float gap_between(float start, float size, float other_start, float other_size) {
    return fmaxf(0, fmaxf(other_start - (start + size), start - (other_start + other_size)));
}

/* Turns a box so that `direction` points along y. */
static Rect facing_down(Rect box, MenuAction direction) {
    if (direction == MENU_LEFT || direction == MENU_RIGHT) box = (Rect){box.y, box.x, box.h, box.w};
    if (direction == MENU_UP || direction == MENU_LEFT) box.y = -rect_bottom(box);
    return box;
}

/* Prefers what is in line to what is near. Up and down go round from one end to the other. */
static int stop_toward(const Ui *ui, MenuAction direction) {
    Rect from = facing_down(ui->stops[ui->focused_stop].box, direction);
    int best = ui->focused_stop;
    float best_cost = INFINITY;
    for (int i = 0; i < ui->stop_count; i++) {
        Rect to = facing_down(ui->stops[i].box, direction);
        float ahead = to.y - rect_bottom(from), aside = gap_between(from.x, from.w, to.x, to.w);
        bool behind = ahead < -1;
        if (behind && (direction == MENU_LEFT || direction == MENU_RIGHT || rect_bottom(to) > from.y + 1))
            continue;
        float cost = ahead + (behind ? 1e5F : 0) + (aside > 0 ? 200 + aside * 2 : 0) +
                     fabsf(rect_centre(to).x - rect_centre(from).x) / 20;
        if (cost < best_cost) {
            best = i;
            best_cost = cost;
        }
    }
    return best;
}

static int stop_nearest(const Ui *ui, Vec point) {
    int best = 0;
    float best_distance = INFINITY;
    for (int i = 0; i < ui->stop_count; i++) {
        Rect box = ui->stops[i].box;
        float distance = hypotf(gap_between(point.x, 0, box.x, box.w), gap_between(point.y, 0, box.y, box.h));
        if (distance < best_distance) {
            best = i;
            best_distance = distance;
        }
    }
    return best;
}

static int stop_after_action(const Ui *ui, MenuAction action) {
    switch (action) {
    case MENU_UP:
    case MENU_DOWN:
    case MENU_LEFT:
    case MENU_RIGHT: return stop_toward(ui, action);
    case MENU_NEXT: return (ui->focused_stop + 1) % ui->stop_count;
    case MENU_PREVIOUS: return (ui->focused_stop + ui->stop_count - 1) % ui->stop_count;
    default: return ui->focused_stop;
    }
}

static void move_focus(Ui *ui) {
    ui->focused_stop = stop_nearest(ui, focus_point(ui));
    int next = stop_after_action(ui, ui->event.kind == UI_ACTION ? ui->event.action : MENU_NONE);
    if (next != ui->focused_stop) ui->feedback = SOUND_MENU_MOVE;
    ui->focused_stop = next;
    ui_focus_on(ui, ui->stops[next].box);
}

void ui_end(Ui *ui) {
    if (ui->stop_count > 0 && ui->focus.placed) move_focus(ui);
    scroll_end_frame(ui);
    ui->kept_typing = ui->typing && !ui->focus_moved;
    if (!ui->typing) {
        ui->edit = (TextEdit){0};
        ui->composition[0] = '\0';
        ui->keypad.open = false;
    }
    if (ui->keypad.open) keypad_draw(ui);
    SDL_Rect caret = canvas_to_window(ui->canvas, ui->caret_box);
    typing_follow(ui->fields, ui->field_count, ui->typing ? &caret : NULL);
    ui->event = (UiEvent){0};
    ui->pointer_moved = false;
}
