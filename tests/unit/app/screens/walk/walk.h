/* A way through the game that is written once, and taken with each device alone. */
#pragma once

#include "client/screens/room/state.h"
#include "tests/unit/app/screens/driver.h"
#include "tests/unit/app/screens/long_words.h"
#include "tests/unit/check.h"

#define ONE_BOUNCE "tests/unit/app/screens/one-bounce.level"

typedef enum { BY_KEYBOARD, BY_PAD, BY_TOUCH } Manner;

typedef struct {
    Manner manner;
    int players; /* In the evening's room. */
    const char *folder;
    Driver driver;
    App *app;
    bool seen[SHOWING_COUNT];
} Walk;

#define AWAIT(walk, condition) driver_wait_until(&(walk)->driver, condition)

/* Opens the game on its title screen. It looks for servers at `discover`. */
void walk_start(Walk *walk, const char *discover);
void walk_stop(Walk *walk);

/* Proofreads what shows, and with keys or a pad checks that they reach all of it. */
void walk_look(Walk *walk);
/* Waits for `screen`, and looks at it. */
void walk_arrive(Walk *walk, const char *screen);
/* Presses the widget, and waits for `screen`. */
void walk_choose(Walk *walk, const char *label, const char *screen);
/* The same, and looks. */
void walk_enter(Walk *walk, const char *label, const char *screen);
/* Keys and pads go back by their own button, and a finger by the widget `label`. */
void walk_leave(Walk *walk, const char *label, const char *screen);
void walk_open_first_row(Walk *walk, const char *list, const char *screen);
/* Into the field `label`, and submits it. */
void walk_type(Walk *walk, const char *label, const char *text);
/* For what is no widget: the key or button for `action`, or a tap on `box`. */
void walk_act(Walk *walk, MenuAction action, Rect box);
/* Opens a race's menu, and looks at it. */
void walk_pause(Walk *walk, const char *screen);

static inline Session *walk_session(const Walk *walk) {
    return visit_session(walk->app->play.visit);
}

/* The stretches. Each starts and stops a game of its own. */
void walk_menus(Walk *walk);
void walk_solo(Walk *walk);
void walk_levels(Walk *walk);
void walk_online(Walk *walk);
void walk_quick_races(Walk *walk);
void walk_evening(Walk *walk);
