/* The fingers on a touch screen, and the keys on it that they hold. Places are shares of the window, from 0
 * to 1.
 */
#pragma once

#include "client/controls/bindings.h"

enum { FINGERS_MAX = 10 };

/* Where each control is; an empty rectangle for one that is not offered. */
typedef struct {
    SDL_FRect of[CONTROL_COUNT];
} TouchKeys;

/* Starts as {0}. */
typedef struct {
    TouchKeys keys;
    struct {
        SDL_FingerID id;
        SDL_FPoint at;
    } fingers[FINGERS_MAX];
    int count;
} Touch;

/* A finger may slide from key to key. Returns the control that a new finger has landed on, or CONTROL_COUNT.
 */
Control touch_note(Touch *touch, const SDL_TouchFingerEvent *event);
bool touch_holds(const Touch *touch, Control control);
