/* A fixture for tests of Controls: SDL without a display, and a clock that the test moves. */
#pragma once

#include "tests/unit/check.h"

#include "client/controls/controls.h"

typedef struct {
    Controls *controls;
    uint64_t now_ms;
} Rig;

int rig_setup(void **state);
int rig_teardown(void **state);
#define RIG_TEST(name) cmocka_unit_test_setup_teardown(name, rig_setup, rig_teardown)

/* Each returns what controls_handle_event() did. */
bool rig_send(Rig *rig, SDL_Event event);
bool rig_press(Rig *rig, SDL_Scancode key);
bool rig_repeat(Rig *rig, SDL_Scancode key);
void rig_release(Rig *rig, SDL_Scancode key);
void rig_lose_focus(Rig *rig);

Input rig_tick(Rig *rig);
MenuAction rig_action(Rig *rig);
void assert_neutral(Input input);
