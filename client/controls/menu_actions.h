/* What keys, buttons and sticks mean in menus, and the queue in which those actions wait. */
#pragma once

#include <SDL.h>
#include <stdbool.h>

/* Menus use fixed keys and buttons, so that no rebinding can lock a player out of them. */
typedef enum {
    MENU_NONE,
    MENU_UP, /* Directions: arrows, WASD, the d-pad or the left stick. They repeat while held. */
    MENU_DOWN,
    MENU_LEFT,
    MENU_RIGHT,
    MENU_CONFIRM,  /* Enter or Space; A. */
    MENU_BACK,     /* Escape; B. */
    MENU_PAUSE,    /* Pause; Start. */
    MENU_NEXT,     /* Tab or Page Down; the right shoulder. */
    MENU_PREVIOUS, /* Shift+Tab or Page Up; the left shoulder. */
    MENU_SHORTCUT, /* X on a pad: whatever the screen offers on one key, such as a rematch. */
    MENU_RESTART,  /* Backspace; Select. */
} MenuAction;

MenuAction menu_action_of_key(const SDL_KeyboardEvent *press, bool typing);
MenuAction menu_action_of_button(SDL_GameControllerButton button);
/* `previous` is what the stick gave before: it holds on a little, so that a trembling thumb acts once. */
MenuAction menu_action_of_stick(int x, int y, MenuAction previous);

enum { MENU_QUEUE_MAX = 32, MENU_REPEAT_DELAY_MS = 400, MENU_REPEAT_INTERVAL_MS = 110 };

/* Starts as {0}. The system repeats keys; this repeats the direction that a pad holds. */
typedef struct {
    MenuAction waiting[MENU_QUEUE_MAX];
    int count;
    MenuAction held;
    uint64_t repeat_at_ms;
} MenuQueue;

void menu_queue_push(MenuQueue *queue, MenuAction action);
/* Pushes `action`, and repeats it if it is a direction, until it is released or another is held. */
void menu_queue_hold(MenuQueue *queue, MenuAction action, uint64_t now_ms);
void menu_queue_release(MenuQueue *queue, MenuAction action);
MenuAction menu_queue_take(MenuQueue *queue, uint64_t now_ms);
