/* Draws a race and its HUD, the same whether it is raced, watched or replayed. Keeps only what outlives a
 * frame: the camera, animations and particles. It starts afresh by itself when the scene jumps. */
#pragma once

#include "client/draw/canvas.h"
#include "client/session/scene.h"

typedef struct RaceView RaceView;

/* On a narrow canvas the HUD takes this much above the field. */
enum { HUD_BAND_HEIGHT = 168 };
/* The keys of one who plays by touch take this much of the foot. */
enum { TOUCH_KEYS_HEIGHT = 124 };

typedef enum {
    HUD_RACE,  /* Time, places, gaps and progress. */
    HUD_SCORE, /* Only the score. */
    HUD_NONE,  /* For a race behind a menu. */
} HudKind;

typedef struct {
    HudKind hud;
    uint32_t score_carried; /* From earlier levels; added to the score shown. */
    bool reduced_motion;    /* No particles, shaking, squashing or parallax. */
    bool debug;             /* Collision boxes, and the cells being tested. */
    bool touch;             /* Keys cover the lower corners, and buttons the upper right. */
    const char *item_key;   /* What is printed on the key or button that uses an item; may be NULL. */
    float head;             /* How far down the middle of the canvas a card of the screen's own reaches. */
    float foot;             /* How much of the safe area's foot a bar or a row of hints covers. */
} RaceViewOptions;

RaceView *race_view_create(void);
void race_view_destroy(RaceView *view); /* Accepts NULL. */

/* Covers the canvas. `scene` has been ranked; `seconds` have passed since the last frame, or 0 in a pause. */
void race_view_draw(RaceView *view, Canvas *canvas, const Scene *scene, RaceViewOptions options,
                    float seconds);
