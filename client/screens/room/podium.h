/* The first three on their steps. */
#pragma once

#include "client/screens/app.h"

enum { PODIUM_STEPS = 3 };

/* A step is empty where `entrant` is NULL. */
typedef struct {
    const Entrant *entrant;
    uint32_t place;
} PodiumStep;

/* The steps rise as the screen comes up. The winner of a cup gets a crown. */
void podium_draw(App *app, Rect space, const PodiumStep steps[static PODIUM_STEPS], bool crowned);
