#include "client/controls/menu_actions.h"

#include <stdlib.h>
#include <string.h>

enum { STICK_PRESS = 20000, STICK_RELEASE = 12000 };

static bool is_direction(MenuAction action) {
    return action >= MENU_UP && action <= MENU_RIGHT;
}

/* Keys that mean the same while typing. */
static MenuAction action_of_command_key(const SDL_Keysym *key) {
    switch (key->scancode) {
    case SDL_SCANCODE_UP: return MENU_UP;
    case SDL_SCANCODE_DOWN: return MENU_DOWN;
    case SDL_SCANCODE_RETURN:
    case SDL_SCANCODE_KP_ENTER: return MENU_CONFIRM;
    case SDL_SCANCODE_ESCAPE:
    case SDL_SCANCODE_AC_BACK: return MENU_BACK;
    case SDL_SCANCODE_PAUSE: return MENU_PAUSE;
    case SDL_SCANCODE_TAB: return key->mod & KMOD_SHIFT ? MENU_PREVIOUS : MENU_NEXT;
    case SDL_SCANCODE_PAGEDOWN: return MENU_NEXT;
    case SDL_SCANCODE_PAGEUP: return MENU_PREVIOUS;
    default: return MENU_NONE;
    }
}

static MenuAction action_of_editing_key(SDL_Scancode key) {
    switch (key) {
    case SDL_SCANCODE_W: return MENU_UP;
    case SDL_SCANCODE_S: return MENU_DOWN;
    case SDL_SCANCODE_A:
    case SDL_SCANCODE_LEFT: return MENU_LEFT;
    case SDL_SCANCODE_D:
    case SDL_SCANCODE_RIGHT: return MENU_RIGHT;
    case SDL_SCANCODE_SPACE: return MENU_CONFIRM;
    case SDL_SCANCODE_BACKSPACE: return MENU_RESTART;
    default: return MENU_NONE;
    }
}

MenuAction menu_action_of_key(const SDL_KeyboardEvent *press, bool typing) {
    /* Alt+Tab, Alt+Enter and their like belong to the window. */
    if (press->keysym.mod & (KMOD_ALT | KMOD_CTRL | KMOD_GUI)) return MENU_NONE;
    MenuAction action = action_of_command_key(&press->keysym);
    if (action == MENU_NONE && !typing) action = action_of_editing_key(press->keysym.scancode);
    /* A jump that is held across the finish line must not dismiss the results. */
    return press->repeat && !is_direction(action) ? MENU_NONE : action;
}

MenuAction menu_action_of_button(SDL_GameControllerButton button) {
    switch (button) {
    case SDL_CONTROLLER_BUTTON_DPAD_UP: return MENU_UP;
    case SDL_CONTROLLER_BUTTON_DPAD_DOWN: return MENU_DOWN;
    case SDL_CONTROLLER_BUTTON_DPAD_LEFT: return MENU_LEFT;
    case SDL_CONTROLLER_BUTTON_DPAD_RIGHT: return MENU_RIGHT;
    case SDL_CONTROLLER_BUTTON_A: return MENU_CONFIRM;
    case SDL_CONTROLLER_BUTTON_B: return MENU_BACK;
    case SDL_CONTROLLER_BUTTON_X: return MENU_SHORTCUT;
    case SDL_CONTROLLER_BUTTON_BACK: return MENU_RESTART;
    case SDL_CONTROLLER_BUTTON_START: return MENU_PAUSE;
    case SDL_CONTROLLER_BUTTON_RIGHTSHOULDER: return MENU_NEXT;
    case SDL_CONTROLLER_BUTTON_LEFTSHOULDER: return MENU_PREVIOUS;
    default: return MENU_NONE;
    }
}

MenuAction menu_action_of_stick(int x, int y, MenuAction previous) {
    const int reach[] = {[MENU_UP] = -y, [MENU_DOWN] = y, [MENU_LEFT] = -x, [MENU_RIGHT] = x};
    if (is_direction(previous) && reach[previous] > STICK_RELEASE) return previous;
    MenuAction across = x < 0 ? MENU_LEFT : MENU_RIGHT, along = y < 0 ? MENU_UP : MENU_DOWN;
    MenuAction furthest = abs(x) > abs(y) ? across : along;
    return reach[furthest] > STICK_PRESS ? furthest : MENU_NONE;
}

void menu_queue_push(MenuQueue *queue, MenuAction action) {
    if (action != MENU_NONE && queue->count < MENU_QUEUE_MAX) queue->waiting[queue->count++] = action;
}

void menu_queue_hold(MenuQueue *queue, MenuAction action, uint64_t now_ms) {
    if (action == MENU_NONE) return;
    menu_queue_push(queue, action);
    queue->held = is_direction(action) ? action : MENU_NONE;
    queue->repeat_at_ms = now_ms + MENU_REPEAT_DELAY_MS;
}

void menu_queue_release(MenuQueue *queue, MenuAction action) {
    if (queue->held == action) queue->held = MENU_NONE;
}

MenuAction menu_queue_take(MenuQueue *queue, uint64_t now_ms) {
    if (queue->count > 0) {
        MenuAction oldest = queue->waiting[0];
        queue->count--;
        memmove(queue->waiting, queue->waiting + 1, (size_t)queue->count * sizeof oldest);
        return oldest;
    }
    if (now_ms < queue->repeat_at_ms) return MENU_NONE;
    queue->repeat_at_ms = now_ms + MENU_REPEAT_INTERVAL_MS;
    return queue->held;
}
