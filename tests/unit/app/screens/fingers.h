/* Works the game by touch, on a screen the size of a phone's. */
#pragma once

#include "tests/unit/app/screens/driver.h"

typedef enum { UPRIGHT, SIDEWAYS } Grip;

/* 390 x 844 points, less a notch and a home bar. */
void fingers_hold_phone(Driver *driver, Grip grip);
/* `at` is in canvas units. Runs a frame. */
void fingers_send(Driver *driver, SDL_EventType type, int finger, Vec at);
void fingers_tap_at(Driver *driver, Vec at);
void fingers_drag(Driver *driver, Vec from, Vec to);
Rect fingers_find(const Driver *driver, const char *label);
/* Where the widget is, once the page has been dragged to show it. */
Rect fingers_reach(Driver *driver, const char *label);
/* Taps the widget, and waits for `screen`. */
void fingers_tap(Driver *driver, const char *label, const char *screen);
/* Taps the field, types on the keyboard that this brings up, and submits it. */
void fingers_type(Driver *driver, const char *label, const char *text);
/* Fails if `box` is too small for a finger, or under a notch. */
void fingers_check_target(const App *app, Rect box, const char *label);
/* The same for each key that steers in `scene`. */
void fingers_check_keys(const App *app, const Scene *scene);
