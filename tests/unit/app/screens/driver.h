/* Runs the whole game in a test, with no display, and works it as a player would. */
#pragma once

#include "client/platform/desktop/child_server.h"
#include "client/screens/screens.h"
#include "shared/os/process.h"

typedef enum { DEVICE_KEYBOARD, DEVICE_PAD } Device;

typedef struct {
    App *app;
    SDL_Joystick *pad;   /* NULL for the keyboard. */
    uint64_t skipped_us; /* How far the game's clock is ahead of the real one. */
    bool running;
    Sound heard; /* At the last press. */
} Driver;

/* Opens on the title screen. It hosts on loopback only, and looks for servers at `discover`. */
Driver driver_start(const char *profile, Device device, const char *discover);
void driver_stop(Driver *driver);
/* Close it before driver_stop(). */
SDL_Joystick *driver_plug_in_pad(void);

void driver_frame(Driver *driver);
/* Plays on in long frames, faster than real time. Only for play without a server. */
void driver_skip(Driver *driver, float seconds);
/* Runs frames until `condition` holds. */
#define driver_wait_until(driver, condition)                                                                 \
    for (uint64_t since = process_now_us(); !(condition);) driver_wait_frame(driver, since, #condition)
void driver_wait_for(Driver *driver, const char *screen);
void driver_wait_frame(Driver *driver, uint64_t since_us, const char *awaited);

void driver_queue_key(SDL_Scancode key, SDL_Keymod modifiers, bool down);
/* The same, and a frame. */
void driver_key(Driver *driver, SDL_Scancode key, SDL_Keymod modifiers, bool down);
/* The key or the pad's button for `action`. */
void driver_press(Driver *driver, MenuAction action);
/* Into the focused field, and submits it. A pad picks each character on the screen. */
void driver_enter_text(Driver *driver, const char *text);
/* Its number on the keyboard on the screen, which has ten to a row. */
int driver_keypad_key(char letter);
/* Moves the focus there with the four directions. */
void driver_go_to(Driver *driver, const char *label);
/* The same, then confirms and waits for `screen`. */
void driver_choose(Driver *driver, const char *label, const char *screen);
/* Goes back, and waits for `screen`. */
void driver_back(Driver *driver, const char *screen);
/* Fails unless the four directions reach every widget of the screen, and none lies on another or off the
 * canvas. */
void driver_tour(Driver *driver);
/* Clicks `across` the widget, from 0 at its left to 1 at its right. */
void driver_click(Driver *driver, const char *label, float across);

/* Starts a server for the test, with a level that finishes itself in a second. Stop it with
 * hosting_stop(). */
Hosting *driver_start_server(const char *folder, const char *password, Address *address);
