/* Who holds what on a shared screen. Each guest has a pad or a corner of the keyboard; the first player, who
 * is player 0, has everything else. */
#pragma once

#include "client/controls/bindings.h"
#include "client/controls/intent.h"

enum { GUESTS_MAX = LOCAL_PLAYERS_MAX - 1 };

typedef enum { KEYS_WASD, KEYS_IJKL, KEYS_KEYPAD, KEY_SETS } KeySet;

typedef struct {
    bool is_pad;
    int id; /* An SDL_JoystickID, or a KeySet. */
} Gadget;

/* Starts as {0}. */
typedef struct {
    Gadget guests[GUESTS_MAX];
    int count;
} Seats;

int seats_holder(const Seats *seats, Gadget gadget);
int seats_holder_of_key(const Seats *seats, SDL_Scancode key);
/* What `player` may press. Every pad has the first player's buttons, which are in `own`. */
Bindings seats_bindings(const Seats *seats, const Bindings *own, int player);

Bindings key_set_bindings(KeySet set);
/* What `key` does in the set that has it, or CONTROL_COUNT if none has. */
Control key_set_find(SDL_Scancode key, Gadget *set);
