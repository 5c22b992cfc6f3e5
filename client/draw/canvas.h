/* Draws shapes and sprites in units that do not depend on the window: a canvas is at least 960 x 720, and one
 * side is longer to fill the window. On a handheld it is smaller if need be, so that text and targets are
 * not. Everything is rasterised at the window's own scale and cached. */
#pragma once

#include <SDL.h>

#include "client/draw/art.h"
#include "client/draw/geometry.h"
#include "client/draw/palette.h"
#include "shared/base/error.h"

enum { CANVAS_WIDTH_MIN = 960, CANVAS_HEIGHT_MIN = 720 };

typedef struct Canvas Canvas;

/* {0} is a desktop's window. */
typedef struct {
    bool handheld;
    float left, top, right, bottom; /* The margins, in the window's points, that may be covered. */
} CanvasDevice;

/* Borrows `renderer`, which must outlive the canvas. NULL if any of the art, or any font, is
 * missing. */
Canvas *canvas_create(SDL_Renderer *renderer, ArtFiles files, Error *error);
void canvas_destroy(Canvas *canvas); /* Accepts NULL. */

/* Starts a frame: follows the window's size, and resets the clip and the opacity. The caller presents it. */
void canvas_begin(Canvas *canvas);
/* Until canvas_leave_pane(), `area` is all the canvas. Give each pane of a frame its own `index`. */
void canvas_enter_pane(Canvas *canvas, int index, Rect area);
void canvas_leave_pane(Canvas *canvas);
/* From the next canvas_begin(). */
void canvas_set_device(Canvas *canvas, CanvasDevice device);
/* Drops every cached texture, as SDL_RENDER_DEVICE_RESET requires. */
void canvas_forget_textures(Canvas *canvas);
/* Saves what has been drawn so far. */
bool canvas_save_png(Canvas *canvas, const char *path, Error *error);

Rect canvas_bounds(const Canvas *canvas);
/* What no notch covers: where anything to be read or pressed belongs. */
Rect canvas_safe_bounds(const Canvas *canvas);
bool canvas_is_handheld(const Canvas *canvas);
bool canvas_is_pane(const Canvas *canvas);
/* Too narrow for two columns: a phone held upright. */
bool canvas_is_narrow(const Canvas *canvas);
/* Pixels to a unit. */
float canvas_scale(const Canvas *canvas);
/* The nearest length that is a whole number of pixels. */
float canvas_snap(const Canvas *canvas, float units);
/* Between canvas units and the window coordinates of mouse events and SDL_SetTextInputRect. */
Vec canvas_from_window(const Canvas *canvas, int x, int y);
SDL_Rect canvas_to_window(const Canvas *canvas, Rect rect);

/* Narrows drawing to `rect`. Returns the clip that it replaced, for canvas_restore_clip(). */
Rect canvas_clip(Canvas *canvas, Rect rect);
void canvas_restore_clip(Canvas *canvas, Rect clip);
/* Fades everything drawn from now on. Returns the opacity that it replaced. */
float canvas_set_opacity(Canvas *canvas, float opacity);

void canvas_fill(Canvas *canvas, Rect rect, Color color);
void canvas_gradient(Canvas *canvas, Rect rect, Color top, Color bottom);
/* Rounded rectangles. The radius stops at half the shorter side, which makes a pill. */
void canvas_panel(Canvas *canvas, Rect rect, float radius, Color color);
void canvas_panel_gradient(Canvas *canvas, Rect rect, float radius, Color top, Color bottom);
/* The line lies inside `rect`. */
void canvas_outline(Canvas *canvas, Rect rect, float radius, float width, Color color);
/* A panel whose edge fades out over `blur`, outside `rect`: a shadow or a glow. */
void canvas_shadow(Canvas *canvas, Rect rect, float radius, float blur, Color color);
void canvas_circle(Canvas *canvas, Vec centre, float radius, Color color);
void canvas_line(Canvas *canvas, Vec from, Vec to, float width, Color color);

/* {0} draws a sprite as it is. Animate these rather than the box, since each size of box is rasterised anew.
 */
typedef struct {
    bool mirrored;
    float fade;  /* From 0, opaque, to 1, invisible. */
    float angle; /* Degrees clockwise about the centre. */
    Vec stretch; /* Added to a scale of 1, about the centre. */
    Color tint;  /* Multiplies the sprite's colours, unless its alpha is 0. */
    bool steady; /* The sprite has this one tint, which seldom changes: large ones then draw much faster. */
} SpriteStyle;

/* Fills `box` with a picture named in docs/skins.md. `frame` wraps around. */
void canvas_sprite(Canvas *canvas, const char *name, int frame, Rect box, SpriteStyle style);
/* As art_variant(). */
const char *canvas_sprite_variant(const Canvas *canvas, const char *variant, const char *name);
/* A square, single-colour picture such as "icon_check". */
void canvas_icon(Canvas *canvas, const char *name, Vec centre, float size, Color color);
/* Black on white, with its border. Draws nothing if `text` is too long for one. */
void canvas_qr_code(Canvas *canvas, const char *text, Vec centre, float size);
