/* What tells racers apart wherever they show: a colour and a shape each, and a team's name and sign. */
#pragma once

#include "client/draw/canvas.h"
#include "shared/race/entrant.h"

/* No more hues than these stay distinct under colour blindness, so the next eight racers differ by shape. */
enum { HUE_COUNT = 8 };
extern const uint32_t RACER_HUES[HUE_COUNT];

/* One to whom no room has given a colour gets one from their key. */
Color entrant_color(const Entrant *entrant);
/* A disc or a square in that colour. */
void entrant_draw_mark(Canvas *canvas, const Entrant *entrant, Vec centre, float size);
/* Their character's portrait on their mark. */
void entrant_draw_badge(Canvas *canvas, const Entrant *entrant, Vec centre, float size);

/* For a team from 1 to TEAMS_MAX. */
const char *team_name(int team);
const char *team_icon(int team);
