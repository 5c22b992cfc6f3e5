/* Turns SDL events from keyboards, gamepads, touch screens and accelerometers into racing input and menu
 * actions. */
#pragma once

#include "client/controls/bindings.h"
#include "client/controls/intent.h"
#include "client/controls/menu_actions.h"
#include "client/controls/seats.h"
#include "client/controls/touch.h"

enum { TILT_CENTRE_MAX = 45 };

typedef struct Controls Controls;

typedef struct {
    Bindings bindings;
    bool rumble;
    bool tilt;       /* Steer by leaning the device or the pad. */
    int tilt_centre; /* The lean, in degrees to the right, that steers straight. */
} ControlSettings;

ControlSettings control_settings_default(void);

/* Starts SDL's gamepad and sensor support; where that fails, the keyboard still works. */
Controls *controls_create(void);
void controls_destroy(Controls *controls); /* Accepts NULL. Call it before SDL_Quit(). */

/* Borrowed, to read or change at any time. It starts as the default. */
ControlSettings *controls_settings(Controls *controls);

/* Takes every event. True if controls_capture() or a touch key used it up, and nothing else should act on it.
 */
bool controls_handle_event(Controls *controls, const SDL_Event *event, uint64_t now_ms);
/* What a player asks for now. A tap counts until it is stale or forgotten. */
Intent controls_read(Controls *controls, int player, uint64_t now_ms);
/* Call once a tick has used an Intent. */
void controls_forget_taps(Controls *controls, int player);
/* The oldest action not yet taken: call it every frame, until it gives MENU_NONE. */
MenuAction controls_take_action(Controls *controls, uint64_t now_ms);

/* Borrowed, to read or change at any time. */
Seats *controls_seats(Controls *controls);
Bindings controls_bindings(const Controls *controls, int player);
bool controls_have_pads(const Controls *controls);

/* A press by a guest, or by someone who would be one. */
typedef struct {
    Gadget gadget;
    MenuAction action; /* MENU_CONFIRM to join, MENU_BACK to leave, or a direction. */
} Knock;

/* While the door is open, a key set, or any pad but the one that opened it, knocks and leaves the menus
 * alone.
 */
void controls_open_door(Controls *controls, bool open);
/* The oldest knock not yet taken; false if there is none. */
bool controls_take_knock(Controls *controls, Knock *knock);

/* While a text field has the keyboard, keys do not steer, and WASD, Space, Left and Right give no action. */
void controls_set_typing(Controls *controls, bool typing);

/* Binds the next key to a key slot, or the next button to PAD_SLOT. Escape, Start or lost focus cancels;
 * Delete empties the slot. */
void controls_capture(Controls *controls, Control control, int slot);
void controls_cancel_capture(Controls *controls);
bool controls_capturing(const Controls *controls);

/* Shakes the pad, if one is what the player last used. `strength` is from 0 to 1. */
void controls_rumble(Controls *controls, int player, float strength, uint32_t duration_ms);

/* Whether a player has touched a pad more recently than the keyboard or mouse, to choose their hints. */
bool controls_pad_in_use(const Controls *controls, int player);
/* The same for a touch screen. Before anything has been touched, the answer is `handheld`. */
bool controls_touch_in_use(const Controls *controls, bool handheld);
/* Every frame: the keys that show. */
void controls_set_touch_keys(Controls *controls, const TouchKeys *keys);
bool controls_touch_holds(const Controls *controls, Control control);

/* Whether there is an accelerometer for the `tilt` setting to use. */
bool controls_can_tilt(const Controls *controls);
bool controls_has_felt_tilt(Controls *controls);
/* How tilt alone steers now, as an Input's `accel`. */
int controls_tilt(Controls *controls);
/* Makes the present lean the one that steers straight. */
void controls_calibrate_tilt(Controls *controls);
