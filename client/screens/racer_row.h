/* The pieces of a row about a racer, for every list of them. Each cuts its space off `row`. */
#pragma once

#include "client/screens/page.h"
#include "shared/base/text.h"
#include "shared/race/entrant.h"
#include "shared/race/standings.h"

/* A medal for the first three, else the number. */
void row_place(App *app, Rect *row, uint32_t place);
/* A figure flush right in `width`. */
void row_figure(App *app, Rect *row, float width, const char *text, Color color);
void row_number(App *app, Rect *row, float width, uint32_t number, Color color);
/* A total, and before it what the latest race added. */
void row_points(App *app, Rect *row, uint32_t points, uint32_t gained);
/* An icon at the right end. */
void row_icon(App *app, Rect *row, const char *icon, Color color);
/* The face and the name, in all that is left. Bots are marked, and the player's own name stands out. */
void row_entrant(App *app, Rect row, const Entrant *entrant, bool own);

static inline float row_badge_size(Rect row) {
    return fminf(row.h - 4, 36);
}

/* A span of ticks as "1.25". */
TimeText seconds_text(uint32_t ticks);
/* "Climb" or "Run". */
const char *mode_title(Mode mode);
/* The name of its 3:2 picture. */
const char *mode_sprite(Mode mode);
