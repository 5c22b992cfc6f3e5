/* Which keys and pad buttons do what, how they are labelled, and their form in the settings file. */
#pragma once

#include <SDL.h>

#include "shared/base/buffer.h"

typedef enum {
    CONTROL_LEFT,
    CONTROL_RIGHT,
    CONTROL_JUMP,
    CONTROL_RETRY,
    CONTROL_ITEM,
    CONTROL_COUNT
} Control;

/* Each control has three slots for keys, then one for a pad button. */
enum { KEY_SLOTS = 3, PAD_SLOT = KEY_SLOTS, BINDING_SLOTS };

/* A plain value. Keys are positions on the keyboard, so WASD keeps its shape in every layout. */
typedef struct {
    SDL_Scancode keys[CONTROL_COUNT][KEY_SLOTS];     /* SDL_SCANCODE_UNKNOWN if empty. */
    SDL_GameControllerButton buttons[CONTROL_COUNT]; /* SDL_CONTROLLER_BUTTON_INVALID if empty. */
} Bindings;

typedef struct {
    char text[32];
} BindingLabel;

Bindings bindings_default(void);

/* A slot that held the same key or button gets this slot's old one, so that nothing does two jobs. */
void bindings_set_key(Bindings *bindings, Control control, int slot, SDL_Scancode key);
void bindings_set_button(Bindings *bindings, Control control, SDL_GameControllerButton button);

/* What is printed on the key in the active layout, or the button's name; "" for an empty slot. */
BindingLabel bindings_label(const Bindings *bindings, Control control, int slot);
/* The label of `key` in a layout where it types `meaning`. */
BindingLabel key_label(SDL_Scancode key, SDL_Keycode meaning);

/* Appends an INI line for each control, such as "left = Left, A, pad dpleft". */
void bindings_write(const Bindings *bindings, Buffer *out);
/* Takes the name and value of one such line. Changes nothing on failure. */
bool bindings_read(Bindings *bindings, const char *name, const char *value, Error *error);
