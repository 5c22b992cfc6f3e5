/* The looks and wording that the parts of the HUD share. */
#pragma once

#include "client/draw/typeset.h"
#include "client/session/scene.h"

enum { HUD_MARGIN = 12, HUD_COLUMN_MAX = 270, HUD_RADIUS = 16, HUD_HEADING_HEIGHT = 60 };

typedef struct {
    char text[32];
} HudText;

/* "1st", "12th", "22nd". */
HudText hud_place_text(int place);
/* A rival's time against the focus's, as racing shows it: "−1.5" for one who leads by 90 ticks. */
HudText hud_gap_text(int32_t lead);
/* The focus against a ghost who leads by `lead` ticks: "1.50 behind", "0.25 ahead" or "tied". */
HudText hud_split_text(int32_t lead);

/* "1:05", and its colour, which warns of the last seconds. */
HudText hud_countdown_text(double ticks);
Color hud_countdown_color(double ticks);

/* The focus's time so far. */
uint32_t hud_ticks_run(const Scene *scene);
/* To the end of the race, once that is worth showing; else 0. */
double hud_ticks_left(const Scene *scene);

/* What lies above a list of racers. In a pane or on a narrow canvas, its heading is apart, over the field. */
static inline int hud_heading_height(const Canvas *canvas, int rows) {
    return rows > 0 && (canvas_is_narrow(canvas) || canvas_is_pane(canvas)) ? 8 : HUD_HEADING_HEIGHT;
}

void hud_draw_card(Canvas *canvas, Rect rect);
/* Draws a card at the top of `column`, and takes its place off the column. */
Rect hud_take_card(Canvas *canvas, Rect *column, float height);
/* Their character, or the sign of a ghost. */
void hud_draw_badge(Canvas *canvas, const SceneRacer *racer, Vec centre, float size);
/* A pill filled from the left by `share`. */
void hud_draw_meter(Canvas *canvas, Rect rect, float share, Color color);
