/* Asks who someone is: a name, and a character who stands beside it. */
#pragma once

#include "client/screens/page.h"

/* Starts as {0}. While nothing is typed, the name in the settings stands. */
typedef struct {
    char typed[NAME_SIZE];
} RacerForm;

/* Cuts its place off the top of `space`. True if the name is submitted. */
bool racer_form_show(App *app, RacerForm *form, Settings *settings, Rect *space);
/* Puts what was typed into the settings. */
void racer_form_accept(const RacerForm *form, Settings *settings);
void racer_step_character(Settings *settings, int step);
