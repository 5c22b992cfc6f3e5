#include "tests/unit/app/controls/rig.h"

#include "shared/base/memory.h"

int rig_setup(void **state) {
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
    /* The dummy driver never has focus. */
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    if (SDL_Init(SDL_INIT_VIDEO) != 0) return -1;
    Rig *rig = NEW(Rig);
    rig->controls = controls_create();
    *state = rig;
    return 0;
}

int rig_teardown(void **state) {
    Rig *rig = *state;
    controls_destroy(rig->controls);
    free(rig);
    SDL_Quit();
    return 0;
}

bool rig_send(Rig *rig, SDL_Event event) {
    return controls_handle_event(rig->controls, &event, rig->now_ms);
}

bool rig_press(Rig *rig, SDL_Scancode key) {
    return rig_send(rig, (SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym.scancode = key}});
}

bool rig_repeat(Rig *rig, SDL_Scancode key) {
    return rig_send(rig, (SDL_Event){.key = {.type = SDL_KEYDOWN, .repeat = 1, .keysym.scancode = key}});
}

void rig_release(Rig *rig, SDL_Scancode key) {
    rig_send(rig, (SDL_Event){.key = {.type = SDL_KEYUP, .keysym.scancode = key}});
}

void rig_lose_focus(Rig *rig) {
    rig_send(rig, (SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
}

Input rig_tick(Rig *rig) {
    rig->now_ms += 17;
    Intent intent = controls_read(rig->controls, 0, rig->now_ms);
    controls_forget_taps(rig->controls, 0);
    return intent.next;
}

MenuAction rig_action(Rig *rig) {
    return controls_take_action(rig->controls, rig->now_ms);
}

void assert_neutral(Input input) {
    assert_int_equal(input.accel, 0);
    assert_false(input.jump);
    assert_false(input.retry);
}
