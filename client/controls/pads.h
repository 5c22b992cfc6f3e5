/* The gamepads that are plugged in, and what is held on each. */
#pragma once

#include <SDL.h>
#include <stdbool.h>

#include "client/controls/menu_actions.h"

enum { PADS_MAX = 8 };

typedef struct {
    SDL_GameController *device; /* Owned. */
    SDL_JoystickID id;
    bool held[SDL_CONTROLLER_BUTTON_MAX];
    int16_t stick_x, stick_y; /* The left stick; y grows downward. */
    MenuAction stick_action;
    bool has_leant;
    float lean; /* In degrees. */
} Pad;

/* Starts as {0}. */
typedef struct {
    Pad items[PADS_MAX];
    int count;
} Pads;

/* `device_index` is from SDL's "added" event. */
void pads_add(Pads *pads, int device_index);
void pads_remove(Pads *pads, SDL_JoystickID id);
void pads_close(Pads *pads);
/* NULL if it is not plugged in. Valid until a pad is removed. */
Pad *pads_find(Pads *pads, SDL_JoystickID id);

/* Lets go of every button and centres every stick. */
void pads_release(Pads *pads);

bool pads_can_tilt(const Pads *pads);
/* Sensors drain batteries, so they run only when wanted. */
void pads_enable_tilt(Pads *pads, bool enabled);
