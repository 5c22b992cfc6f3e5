#include "client/controls/controls.h"

#include <math.h>
#include <string.h>

#include "client/controls/pads.h"
#include "client/controls/steering.h"
#include "client/platform/tilt.h"
#include "shared/base/memory.h"

/* No tick is taken in menus and countdowns; a tap made there must not turn up in the race. */
enum { TAP_LIFE_MS = 250 };
enum { NO_PAD = -1, KNOCKS_MAX = 8 };

struct Controls {
    ControlSettings settings;
    Uint32 subsystems; /* Those of SDL's that started. */
    bool keys_held[SDL_NUM_SCANCODES];
    uint64_t tapped_until_ms[LOCAL_PLAYERS_MAX][CONTROL_COUNT];
    bool typing;
    MenuQueue menu;
    struct {
        bool active;
        Control control;
        int slot;
    } capture;
    Pads pads;
    SDL_JoystickID pad_in_use; /* The first player's. */
    Seats seats;
    struct {
        bool open;
        SDL_JoystickID opened_by;
        Knock knocks[KNOCKS_MAX];
        int count;
    } door;
    Tilt *accelerometer; /* The computer's own, if it has one. */
    float lean;          /* Its last reading, or NAN. */
    Touch touch;
    enum { USED_NOTHING, USED_TOUCH, USED_OTHER } last_used;
};

ControlSettings control_settings_default(void) {
    return (ControlSettings){.bindings = bindings_default(), .rumble = true};
}

Controls *controls_create(void) {
    Controls *controls = NEW(Controls);
    controls->settings = control_settings_default();
    controls->pad_in_use = NO_PAD;
    controls->lean = NAN;
    /* Phones would list their accelerometer as a stick too, and steer twice. */
    SDL_SetHint(SDL_HINT_ACCELEROMETER_AS_JOYSTICK, "0");
    if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0) controls->subsystems |= SDL_INIT_GAMECONTROLLER;
    controls->accelerometer = tilt_open();
    return controls;
}

void controls_destroy(Controls *controls) {
    if (!controls) return;
    pads_close(&controls->pads);
    tilt_close(controls->accelerometer);
    SDL_QuitSubSystem(controls->subsystems);
    free(controls);
}

ControlSettings *controls_settings(Controls *controls) {
    return &controls->settings;
}

static void release_everything(Controls *controls) {
    memset(controls->keys_held, 0, sizeof controls->keys_held);
    memset(controls->tapped_until_ms, 0, sizeof controls->tapped_until_ms);
    controls->menu.held = MENU_NONE;
    controls->lean = NAN;
    controls->touch.count = 0;
    pads_release(&controls->pads);
}

void controls_capture(Controls *controls, Control control, int slot) {
    release_everything(controls);
    controls->capture.active = true;
    controls->capture.control = control;
    controls->capture.slot = slot;
}

void controls_cancel_capture(Controls *controls) {
    controls->capture.active = false;
}

bool controls_capturing(const Controls *controls) {
    return controls->capture.active;
}

/* Fills the captured slot with whichever of the two suits it. */
static void finish_capture(Controls *controls, SDL_Scancode key, SDL_GameControllerButton button) {
    Bindings *bindings = &controls->settings.bindings;
    if (controls->capture.slot == PAD_SLOT)
        bindings_set_button(bindings, controls->capture.control, button);
    else
        bindings_set_key(bindings, controls->capture.control, controls->capture.slot, key);
    controls->capture.active = false;
}

static void capture_key(Controls *controls, SDL_Scancode key) {
    if (key == SDL_SCANCODE_ESCAPE)
        controls_cancel_capture(controls);
    else if (key == SDL_SCANCODE_DELETE)
        finish_capture(controls, SDL_SCANCODE_UNKNOWN, SDL_CONTROLLER_BUTTON_INVALID);
    else if (controls->capture.slot != PAD_SLOT)
        finish_capture(controls, key, SDL_CONTROLLER_BUTTON_INVALID);
}

static void capture_button(Controls *controls, SDL_GameControllerButton button) {
    /* Someone with only a pad has no key to give, so any button gets them out. */
    if (button == SDL_CONTROLLER_BUTTON_START || controls->capture.slot != PAD_SLOT)
        controls_cancel_capture(controls);
    else
        finish_capture(controls, SDL_SCANCODE_UNKNOWN, button);
}

Seats *controls_seats(Controls *controls) {
    return &controls->seats;
}

Bindings controls_bindings(const Controls *controls, int player) {
    return seats_bindings(&controls->seats, &controls->settings.bindings, player);
}

bool controls_have_pads(const Controls *controls) {
    return controls->pads.count > 0;
}

void controls_open_door(Controls *controls, bool open) {
    controls->door.open = open;
    controls->door.opened_by = controls->pad_in_use;
    controls->door.count = 0;
}

bool controls_take_knock(Controls *controls, Knock *knock) {
    if (controls->door.count == 0) return false;
    *knock = controls->door.knocks[0];
    controls->door.count--;
    memmove(controls->door.knocks, controls->door.knocks + 1, (size_t)controls->door.count * sizeof *knock);
    return true;
}

/* False if the press is for the menus. */
static bool knock(Controls *controls, Gadget gadget, MenuAction action) {
    if (!controls->door.open || (gadget.is_pad && gadget.id == controls->door.opened_by)) return false;
    if (action != MENU_CONFIRM && !seats_holder(&controls->seats, gadget)) return false;
    if (controls->door.count < KNOCKS_MAX)
        controls->door.knocks[controls->door.count++] = (Knock){gadget, action};
    return true;
}

static bool knock_with_key(Controls *controls, const SDL_KeyboardEvent *event) {
    static const MenuAction actions[CONTROL_COUNT] = {[CONTROL_LEFT] = MENU_LEFT,
                                                      [CONTROL_RIGHT] = MENU_RIGHT,
                                                      [CONTROL_JUMP] = MENU_CONFIRM,
                                                      [CONTROL_RETRY] = MENU_BACK};
    Gadget set;
    Control control = key_set_find(event->keysym.scancode, &set);
    return !controls->typing && control != CONTROL_COUNT && knock(controls, set, actions[control]);
}

static Gadget gadget_of(const Pad *pad) {
    return (Gadget){.is_pad = true, .id = pad->id};
}

static int holder_of(const Controls *controls, const Pad *pad) {
    return seats_holder(&controls->seats, gadget_of(pad));
}

static SDL_JoystickID pad_used_by(const Controls *controls, int player) {
    if (player == 0) return controls->pad_in_use;
    Gadget gadget = controls->seats.guests[player - 1];
    return gadget.is_pad ? gadget.id : NO_PAD;
}

static bool handle_key(Controls *controls, const SDL_KeyboardEvent *event, uint64_t now_ms) {
    SDL_Scancode key = event->keysym.scancode;
    if (key <= SDL_SCANCODE_UNKNOWN || key >= SDL_NUM_SCANCODES) return false;
    if (event->type == SDL_KEYUP) {
        controls->keys_held[key] = false;
        return false;
    }
    if (knock_with_key(controls, event)) return true;
    int player = controls->typing ? 0 : seats_holder_of_key(&controls->seats, key);
    if (player == 0) controls->pad_in_use = NO_PAD;
    if (controls->capture.active) {
        if (!event->repeat) capture_key(controls, key);
        return true;
    }
    menu_queue_push(&controls->menu, menu_action_of_key(event, controls->typing));
    if (controls->typing) return false; /* A phone's keyboard, perhaps. */

    if (player == 0) controls->last_used = USED_OTHER;
    controls->keys_held[key] = true;
    if (event->repeat) return false;
    Bindings bindings = controls_bindings(controls, player);
    for (int control = 0; control < CONTROL_COUNT; control++)
        for (int slot = 0; slot < KEY_SLOTS; slot++)
            if (bindings.keys[control][slot] == key)
                controls->tapped_until_ms[player][control] = now_ms + TAP_LIFE_MS;
    return false;
}

static bool handle_button(Controls *controls, const SDL_ControllerButtonEvent *event, uint64_t now_ms) {
    Pad *pad = pads_find(&controls->pads, event->which);
    if (!pad || event->button >= SDL_CONTROLLER_BUTTON_MAX) return false;
    SDL_GameControllerButton button = (SDL_GameControllerButton)event->button;
    if (event->type == SDL_CONTROLLERBUTTONUP) {
        pad->held[button] = false;
        menu_queue_release(&controls->menu, menu_action_of_button(button));
        return false;
    }
    if (knock(controls, gadget_of(pad), menu_action_of_button(button))) return true;
    int player = holder_of(controls, pad);
    if (player == 0) controls->pad_in_use = controls->door.opened_by = pad->id;
    if (controls->capture.active) {
        capture_button(controls, button);
        return true;
    }
    pad->held[button] = true;
    menu_queue_hold(&controls->menu, menu_action_of_button(button), now_ms);
    for (int control = 0; control < CONTROL_COUNT; control++)
        if (controls->settings.bindings.buttons[control] == button)
            controls->tapped_until_ms[player][control] = now_ms + TAP_LIFE_MS;
    return false;
}

static void handle_axis(Controls *controls, const SDL_ControllerAxisEvent *event, uint64_t now_ms) {
    Pad *pad = pads_find(&controls->pads, event->which);
    if (!pad || controls->capture.active) return;
    if (event->axis == SDL_CONTROLLER_AXIS_LEFTX) pad->stick_x = event->value;
    if (event->axis == SDL_CONTROLLER_AXIS_LEFTY) pad->stick_y = event->value;

    MenuAction action = menu_action_of_stick(pad->stick_x, pad->stick_y, pad->stick_action);
    if (action == pad->stick_action) return;
    menu_queue_release(&controls->menu, pad->stick_action);
    pad->stick_action = action;
    if (action == MENU_NONE || knock(controls, gadget_of(pad), action)) return;
    menu_queue_hold(&controls->menu, action, now_ms);
    if (holder_of(controls, pad) == 0) controls->pad_in_use = pad->id;
}

static void handle_pad_tilt(Controls *controls, const SDL_ControllerSensorEvent *event) {
    Pad *pad = pads_find(&controls->pads, event->which);
    if (!pad || event->sensor != SDL_SENSOR_ACCEL) return;
    pad->lean = lean_from_gravity(event->data);
    pad->has_leant = true;
}

/* A pad that comes back has a new number, so the next one to be plugged in goes to a guest who has lost
 * theirs.
 */
static void handle_pad_added(Controls *controls, int device_index) {
    Pads *pads = &controls->pads;
    Seats *seats = &controls->seats;
    int added = pads->count;
    pads_add(pads, device_index);
    for (Gadget *held = seats->guests; added < pads->count && held < seats->guests + seats->count; held++)
        if (held->is_pad && !pads_find(pads, held->id)) *held = gadget_of(&pads->items[added++]);
}

static void handle_pad_removed(Controls *controls, SDL_JoystickID id) {
    pads_remove(&controls->pads, id);
    controls->menu.held = MENU_NONE;
    if (controls->pad_in_use == id) controls->pad_in_use = NO_PAD;
}

static bool handle_finger(Controls *controls, const SDL_TouchFingerEvent *event, uint64_t now_ms) {
    /* A laptop's trackpad reports fingers too. */
    SDL_TouchDeviceType device = SDL_GetTouchDeviceType(event->touchId);
    if (device == SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE || device == SDL_TOUCH_DEVICE_INDIRECT_RELATIVE)
        return true;
    controls->pad_in_use = NO_PAD;
    controls->last_used = USED_TOUCH;
    if (event->type == SDL_FINGERDOWN) controls_cancel_capture(controls);
    Control pressed = touch_note(&controls->touch, event);
    if (pressed != CONTROL_COUNT) controls->tapped_until_ms[0][pressed] = now_ms + TAP_LIFE_MS;
    return pressed != CONTROL_COUNT;
}

bool controls_handle_event(Controls *controls, const SDL_Event *event, uint64_t now_ms) {
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP: return handle_key(controls, &event->key, now_ms);
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP: return handle_button(controls, &event->cbutton, now_ms);
    case SDL_CONTROLLERAXISMOTION: handle_axis(controls, &event->caxis, now_ms); break;
    case SDL_CONTROLLERSENSORUPDATE: handle_pad_tilt(controls, &event->csensor); break;
    case SDL_CONTROLLERDEVICEADDED: handle_pad_added(controls, event->cdevice.which); break;
    case SDL_CONTROLLERDEVICEREMOVED: handle_pad_removed(controls, event->cdevice.which); break;
    case SDL_SENSORUPDATE: controls->lean = lean_from_gravity(event->sensor.data); break;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP: return handle_finger(controls, &event->tfinger, now_ms);
    case SDL_MOUSEBUTTONDOWN:
        controls->pad_in_use = NO_PAD;
        if (event->button.which != SDL_TOUCH_MOUSEID) controls->last_used = USED_OTHER;
        break;
    case SDL_WINDOWEVENT:
        if (event->window.event != SDL_WINDOWEVENT_FOCUS_LOST) break;
        release_everything(controls);
        controls_cancel_capture(controls);
        break;
    default: break;
    }
    return false;
}

static bool is_down(const Controls *controls, int player, Control control, uint64_t now_ms) {
    Bindings bindings = controls_bindings(controls, player);
    SDL_GameControllerButton button = bindings.buttons[control];
    bool down = now_ms < controls->tapped_until_ms[player][control];
    for (int slot = 0; slot < KEY_SLOTS; slot++) down |= controls->keys_held[bindings.keys[control][slot]];
    for (const Pad *pad = controls->pads.items; pad < controls->pads.items + controls->pads.count; pad++)
        down |= button != SDL_CONTROLLER_BUTTON_INVALID && pad->held[button] &&
                holder_of(controls, pad) == player;
    return down || (player == 0 && touch_holds(&controls->touch, control));
}

/* A spare pad may be lying on its side, so only the one in use counts. */
static float lean_of(Controls *controls) {
    const Pad *pad = pads_find(&controls->pads, controls->pad_in_use);
    return pad && pad->has_leant ? pad->lean : controls->lean;
}

bool controls_has_felt_tilt(Controls *controls) {
    return !isnan(lean_of(controls));
}

int controls_tilt(Controls *controls) {
    const ControlSettings *settings = &controls->settings;
    return settings->tilt ? steering_from_lean(lean_of(controls) - (float)settings->tilt_centre) : 0;
}

void controls_calibrate_tilt(Controls *controls) {
    if (!controls_has_felt_tilt(controls)) return;
    int lean = (int)lroundf(lean_of(controls));
    controls->settings.tilt_centre = SDL_clamp(lean, -TILT_CENTRE_MAX, TILT_CENTRE_MAX);
}

/* The first device that is off centre steers alone, so that two never add up. */
static int analogue_steering(Controls *controls, int player) {
    for (int i = 0; i < controls->pads.count; i++) {
        int accel = steering_from_stick(controls->pads.items[i].stick_x);
        if (accel != 0 && holder_of(controls, &controls->pads.items[i]) == player) return accel;
    }
    return player == 0 ? controls_tilt(controls) : 0;
}

/* Counts the taps that are still fresh at `now_ms`. */
static Input input_at(Controls *controls, int player, uint64_t now_ms) {
    bool left = is_down(controls, player, CONTROL_LEFT, now_ms),
         right = is_down(controls, player, CONTROL_RIGHT, now_ms);
    return (Input){
        .accel = (int8_t)(left || right ? (right - left) * ACCEL_MAX : analogue_steering(controls, player)),
        .jump = is_down(controls, player, CONTROL_JUMP, now_ms),
        .retry = is_down(controls, player, CONTROL_RETRY, now_ms),
        .item = is_down(controls, player, CONTROL_ITEM, now_ms),
    };
}

Intent controls_read(Controls *controls, int player, uint64_t now_ms) {
    pads_enable_tilt(&controls->pads, controls->settings.tilt);
    if (controls->accelerometer) tilt_set_wanted(controls->accelerometer, controls->settings.tilt);
    return (Intent){.next = input_at(controls, player, now_ms),
                    .held = input_at(controls, player, UINT64_MAX)};
}

void controls_forget_taps(Controls *controls, int player) {
    SDL_zeroa(controls->tapped_until_ms[player]);
}

MenuAction controls_take_action(Controls *controls, uint64_t now_ms) {
    return menu_queue_take(&controls->menu, now_ms);
}

void controls_set_typing(Controls *controls, bool typing) {
    if (typing && !controls->typing) memset(controls->keys_held, 0, sizeof controls->keys_held);
    controls->typing = typing;
}

void controls_rumble(Controls *controls, int player, float strength, uint32_t duration_ms) {
    const Pad *pad = pads_find(&controls->pads, pad_used_by(controls, player));
    if (!pad || !controls->settings.rumble) return;
    /* The heavy motor joins in only for strong shakes, so that weak ones feel crisp. */
    float light = SDL_clamp(strength, 0, 1), heavy = light * light;
    SDL_GameControllerRumble(pad->device, (Uint16)(heavy * UINT16_MAX), (Uint16)(light * UINT16_MAX),
                             duration_ms);
}

bool controls_pad_in_use(const Controls *controls, int player) {
    return pad_used_by(controls, player) != NO_PAD;
}

bool controls_touch_in_use(const Controls *controls, bool handheld) {
    bool touch = controls->last_used == USED_NOTHING ? handheld : controls->last_used == USED_TOUCH;
    return touch && !controls_pad_in_use(controls, 0);
}

void controls_set_touch_keys(Controls *controls, const TouchKeys *keys) {
    controls->touch.keys = *keys;
}

bool controls_touch_holds(const Controls *controls, Control control) {
    return touch_holds(&controls->touch, control);
}

bool controls_can_tilt(const Controls *controls) {
    return controls->accelerometer || !isnan(controls->lean) || pads_can_tilt(&controls->pads);
}
