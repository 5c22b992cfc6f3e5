/* UTF-8 text on a canvas, in any script that an installed font covers. */
#pragma once

#include "client/draw/canvas.h"

enum { FOLDED_HEIGHT = 38 };

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct {
    float size; /* The font's em in canvas units; 18 is the least that reads well in a small window. */
    Color color;
    Align align;
    bool outlined; /* In ink, for text that has no panel behind it. */
    bool tabular;  /* Gives all digits one width, so that a running number stands still. Never shortened. */
    float stretch; /* Added to a scale of 1. Animate this rather than `size`. */
} TextStyle;

/* Adds that share to the size of all but large and tabular text, wherever there is room for it, which is
 * never in a pane. */
void canvas_enlarge_text(Canvas *canvas, float growth);

/* One line, centred on the height of `box`. If it is wider it is set a little smaller, then folded in two
 * if `box` is FOLDED_HEIGHT tall, then narrowed by up to half, and only then cut with an ellipsis. Returns
 * the width drawn. */
float canvas_text(Canvas *canvas, const char *text, Rect box, TextStyle style);
/* Whether that would use two lines, if it had them. Quick enough for every frame. */
bool canvas_text_would_fold(Canvas *canvas, const char *text, float width, TextStyle style);
/* One whole line with its left end, middle or right end at `anchor`. */
float canvas_text_at(Canvas *canvas, const char *text, Vec anchor, TextStyle style);
float canvas_text_width(Canvas *canvas, const char *text, TextStyle style);
/* The narrowest box in which canvas_text() shows it on one line, and not narrowed. */
float canvas_least_text_width(Canvas *canvas, const char *text, TextStyle style);

/* Wraps to the width of `box` from its top, at spaces where it can and at every '\n'. Returns the height
 * used. */
float canvas_paragraph(Canvas *canvas, const char *text, Rect box, TextStyle style);
float canvas_paragraph_height(Canvas *canvas, const char *text, float width, TextStyle style);
/* Of one line of a paragraph, which may be enlarged. */
float canvas_line_height(const Canvas *canvas, TextStyle style);

static inline float text_line_height(TextStyle style) {
    return style.size * 1.3F;
}
