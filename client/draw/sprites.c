/* Draws the art, rasterised once for each size at which it is shown. */
#include "client/draw/canvas_state.h"
#include "client/draw/pixels.h"

static Picture *sprite_picture(Canvas *canvas, const char *name, int frame, Rect box, SpriteStyle style) {
    int frames = art_frame_count(canvas->art, name);
    int width = canvas_pixels(canvas, box.w), height = canvas_pixels(canvas, box.h);
    if (frames == 0 || width <= 0 || height <= 0) return NULL;
    frame = (frame % frames + frames) % frames;

    /* Each pane has a time of day, and so a steady tint, of its own. */
    TextureKey key = {name, {frame, width, height, style.mirrored, style.steady ? canvas->pane + 1 : 0}};
    Picture *picture = texture_cache_find(canvas->sprites, &key);
    if (picture) return picture;
    SDL_Surface *surface = art_rasterise(canvas->art, name, frame, width, height);
    if (surface && style.mirrored) pixels_mirror(surface);
    SDL_Surface *untinted =
        surface && style.steady && canvas->in_software ? SDL_DuplicateSurface(surface) : NULL;
    picture = texture_cache_add(canvas->sprites, &key, surface);
    picture->untinted = untinted;
    return picture;
}

/* The software renderer takes several times as long over a pixel that it has to tint. */
static void paint_tint(Picture *picture, Color tint) {
    if (picture->painted_tint == color_packed(tint)) return;
    picture->painted_tint = color_packed(tint);
    SDL_Surface *tinted = pixels_tinted(picture->untinted, tint);
    if (tinted) SDL_UpdateTexture(picture->texture, NULL, tinted->pixels, tinted->pitch);
    SDL_FreeSurface(tinted);
}

/* A pose is mostly margin, and the software renderer pays for transparent pixels too. */
static void copy_content(Canvas *canvas, const Picture *picture, SDL_Rect whole) {
    SDL_Rect from = picture->content;
    SDL_Rect to = {whole.x + from.x * whole.w / picture->width, whole.y + from.y * whole.h / picture->height,
                   from.w * whole.w / picture->width, from.h * whole.h / picture->height};
    if (!SDL_RectEmpty(&to)) SDL_RenderCopy(canvas->renderer, picture->texture, &from, &to);
}

void canvas_sprite(Canvas *canvas, const char *name, int frame, Rect box, SpriteStyle style) {
    Vec centre = rect_centre(box);
    Rect shown = rect_around(centre, box.w * (1 + style.stretch.x), box.h * (1 + style.stretch.y));
    float swing = style.angle != 0 ? fmaxf(shown.w, shown.h) / 2 : 0;
    if (style.fade >= 1 || !rect_overlaps(rect_inset(shown, -swing, -swing), canvas->clip)) return;

    Picture *picture = sprite_picture(canvas, name, frame, box, style);
    SDL_Rect to = {canvas_pixels(canvas, shown.x), canvas_pixels(canvas, shown.y),
                   canvas_pixels(canvas, shown.w), canvas_pixels(canvas, shown.h)};
    if (!picture || !picture->texture || SDL_RectEmpty(&to)) return;
    Color tint = style.tint.a ? style.tint : COLOR_WHITE;
    if (picture->untinted) {
        paint_tint(picture, tint);
        tint = (Color){255, 255, 255, tint.a};
    }
    canvas_tint(canvas, picture->texture, color_faded(tint, 1 - style.fade));
    if (style.angle != 0)
        SDL_RenderCopyEx(canvas->renderer, picture->texture, NULL, &to, style.angle, NULL, SDL_FLIP_NONE);
    else
        copy_content(canvas, picture, to);
}

const char *canvas_sprite_variant(const Canvas *canvas, const char *variant, const char *name) {
    return art_variant(canvas->art, variant, name);
}

void canvas_icon(Canvas *canvas, const char *name, Vec centre, float size, Color color) {
    if (color.a > 0)
        canvas_sprite(canvas, name, 0, rect_around(centre, size, size), (SpriteStyle){.tint = color});
}
