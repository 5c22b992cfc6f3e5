#include "client/controls/seats.h"

/* Left, right, jump, retry and item. */
static const SDL_Scancode SETS[KEY_SETS][CONTROL_COUNT] = {
    [KEYS_WASD] = {SDL_SCANCODE_A, SDL_SCANCODE_D, SDL_SCANCODE_W, SDL_SCANCODE_Q, SDL_SCANCODE_S},
    [KEYS_IJKL] = {SDL_SCANCODE_J, SDL_SCANCODE_L, SDL_SCANCODE_I, SDL_SCANCODE_U, SDL_SCANCODE_K},
    [KEYS_KEYPAD] = {SDL_SCANCODE_KP_4, SDL_SCANCODE_KP_6, SDL_SCANCODE_KP_8, SDL_SCANCODE_KP_7,
                     SDL_SCANCODE_KP_5},
};

Bindings key_set_bindings(KeySet set) {
    Bindings bindings = {0};
    for (int control = 0; control < CONTROL_COUNT; control++) {
        bindings.keys[control][0] = SETS[set][control];
        bindings.buttons[control] = SDL_CONTROLLER_BUTTON_INVALID;
    }
    return bindings;
}

Control key_set_find(SDL_Scancode key, Gadget *set) {
    for (*set = (Gadget){0}; set->id < KEY_SETS; set->id++)
        for (Control control = 0; control < CONTROL_COUNT; control++)
            if (SETS[set->id][control] == key) return control;
    return CONTROL_COUNT;
}

int seats_holder(const Seats *seats, Gadget gadget) {
    for (int i = 0; i < seats->count; i++)
        if (seats->guests[i].is_pad == gadget.is_pad && seats->guests[i].id == gadget.id) return i + 1;
    return 0;
}

int seats_holder_of_key(const Seats *seats, SDL_Scancode key) {
    Gadget set;
    return key_set_find(key, &set) == CONTROL_COUNT ? 0 : seats_holder(seats, set);
}

/* A control that has lost all its keys to guests gets its usual one, which is in no set. */
static Bindings left_to_first_player(const Seats *seats, const Bindings *own) {
    Bindings left = *own;
    for (int control = 0; control < CONTROL_COUNT; control++) {
        int kept = 0, lost = 0;
        for (int slot = 0; slot < KEY_SLOTS; slot++) {
            SDL_Scancode key = own->keys[control][slot];
            left.keys[control][slot] = SDL_SCANCODE_UNKNOWN;
            if (seats_holder_of_key(seats, key))
                lost++;
            else if (key != SDL_SCANCODE_UNKNOWN)
                left.keys[control][kept++] = key;
        }
        if (lost && !kept) left.keys[control][0] = bindings_default().keys[control][0];
    }
    return left;
}

Bindings seats_bindings(const Seats *seats, const Bindings *own, int player) {
    if (player == 0) return left_to_first_player(seats, own);
    Gadget gadget = seats->guests[player - 1];
    if (!gadget.is_pad) return key_set_bindings((KeySet)gadget.id);
    Bindings buttons = *own;
    SDL_zeroa(buttons.keys);
    return buttons;
}
