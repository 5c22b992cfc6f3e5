/* A race for the eyes, ears and hands, and what every screen that shows one puts over it. */
#pragma once

#include "client/screens/page.h"
#include "client/view/race_view.h"

/* How long a finish plays out before its result covers it. */
#define CELEBRATION_SECONDS 1.2F

/* Starts as {0}. */
typedef struct {
    RaceView *view;
    double clock; /* At the last frame, to hear the seconds pass. */
} RaceDisplay;

/* {0} is a race in full flow. */
typedef struct {
    HudKind hud;
    uint32_t score_carried;
    bool frozen, silent;
    int speed_doublings;
    int player;       /* Whose pane it is. */
    float head, foot; /* As in RaceViewOptions. */
} DisplayStyle;

/* Draws the scene, and cues its sounds and music. */
void race_display_show(App *app, RaceDisplay *display, const Scene *scene, DisplayStyle style);
/* Where the countdown names the keys: clear of the count, the line-up and the item slot. */
Vec steering_hints_centre(const App *app, const Scene *scene);
/* Also for starting afresh, without the last race's camera and particles. */
void race_display_free(RaceDisplay *display);

/* True if the player asks for the menu. It has a button for one who plays by touch. */
bool take_race_menu(App *app);
/* True if the player asks to begin the run again, by a key or pad button that they have not bound to a
 * control. */
bool take_restart_key(App *app);
/* The same, with a button for one who plays by touch. */
bool take_restart(App *app);
/* A line at the top of the screen, with an optional lesser one under it. */
void banner_draw(App *app, const char *text, const char *detail, Color color);

/* A button for each label that is not NULL. Returns the one pressed, or -1. Going back presses the first. */
int menu_dialog(App *app, const char *title, const char *const labels[], int count);
