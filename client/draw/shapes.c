/* Smooth shapes from plain fills and small cached corners, which is what the software renderer does fastest.
 */
#include "client/draw/canvas_state.h"
#include "client/draw/pixels.h"

/* In pixels. `width` is 0 for a solid shape. */
typedef struct {
    int radius, width, blur;
} Corner;

static void fill_pixels(Canvas *canvas, SDL_Rect rect, Color color) {
    color = color_faded(color, canvas->opacity);
    if (SDL_RectEmpty(&rect) || color.a == 0) return;
    SDL_SetRenderDrawBlendMode(canvas->renderer, color.a == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(canvas->renderer, color.r, color.g, color.b, color.a);
    SDL_RenderFillRect(canvas->renderer, &rect);
}

static float corner_coverage(Corner corner, float distance) {
    float inside = (float)corner.radius - distance;
    if (corner.blur > 0) {
        float near = ramp(inside, (float)-corner.blur, 0);
        return near * near;
    }
    float hole = corner.width > 0 ? clamp_f(inside - (float)corner.width + 0.5F, 0, 1) : 0;
    return clamp_f(inside + 0.5F, 0, 1) - hole;
}

/* Four white corners around a cross one pixel wide, which stretches into the sides. */
static SDL_Surface *make_corners(Corner corner) {
    int reach = corner.radius + corner.blur;
    SDL_Surface *surface = pixels_create(2 * reach + 1, 2 * reach + 1);
    for (int y = 0; surface && y < surface->h; y++) {
        for (int x = 0; x < surface->w; x++) {
            float dx = fmaxf((float)abs(x - reach) - 0.5F, 0), dy = fmaxf((float)abs(y - reach) - 0.5F, 0);
            uint32_t alpha = (uint32_t)lroundf(255 * corner_coverage(corner, sqrtf(dx * dx + dy * dy)));
            pixels_row(surface, y)[x] = alpha << 24 | 0xFFFFFF;
        }
    }
    return surface;
}

static SDL_Texture *corners_texture(Canvas *canvas, Corner corner, Color color) {
    TextureKey key = {"", {corner.radius, corner.width, corner.blur}};
    const Picture *picture = texture_cache_find(canvas->sprites, &key);
    if (!picture) {
        picture = texture_cache_add(canvas->sprites, &key, make_corners(corner));
        SDL_SetTextureScaleMode(picture->texture, SDL_ScaleModeNearest);
    }
    canvas_tint(canvas, picture->texture, color);
    return picture->texture;
}

static void copy_pixels(Canvas *canvas, SDL_Texture *texture, SDL_Rect from, SDL_Rect to) {
    if (!SDL_RectEmpty(&to)) SDL_RenderCopy(canvas->renderer, texture, &from, &to);
}

static int radius_within(const Canvas *canvas, float radius, SDL_Rect box) {
    return SDL_max(0, SDL_min(canvas_pixels(canvas, radius), SDL_min(box.w, box.h) / 2));
}

/* Draws the rows of a panel from `top` up to `bottom`, counted from its own top. */
static void panel_rows(Canvas *canvas, SDL_Rect box, int radius, int top, int bottom, Color color) {
    int straight_top = SDL_max(top, radius), straight_bottom = SDL_min(bottom, box.h - radius);
    fill_pixels(canvas, (SDL_Rect){box.x, box.y + straight_top, box.w, straight_bottom - straight_top},
                color);

    const int cap_tops[] = {0, box.h - radius};
    for (int cap = 0; cap < 2; cap++) {
        int first = SDL_max(top, cap_tops[cap]), rows = SDL_min(bottom, cap_tops[cap] + radius) - first;
        if (rows <= 0) continue;
        SDL_Texture *corners = corners_texture(canvas, (Corner){.radius = radius}, color);
        int source_y = first - cap_tops[cap] + cap * (radius + 1), y = box.y + first;
        copy_pixels(canvas, corners, (SDL_Rect){0, source_y, radius, rows},
                    (SDL_Rect){box.x, y, radius, rows});
        copy_pixels(canvas, corners, (SDL_Rect){radius + 1, source_y, radius, rows},
                    (SDL_Rect){box.x + box.w - radius, y, radius, rows});
        fill_pixels(canvas, (SDL_Rect){box.x + radius, y, box.w - 2 * radius, rows}, color);
    }
}

/* Draws the corners and sides, but not the middle. */
static void draw_border(Canvas *canvas, SDL_Rect box, Corner corner, Color color) {
    SDL_Texture *corners = corners_texture(canvas, corner, color);
    int reach = corner.radius + corner.blur;
    const int from[] = {0, reach, reach + 1, 2 * reach + 1};
    const int xs[] = {box.x, box.x + reach, box.x + box.w - reach, box.x + box.w};
    const int ys[] = {box.y, box.y + reach, box.y + box.h - reach, box.y + box.h};
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 3; column++) {
            if (row == 1 && column == 1) continue;
            copy_pixels(canvas, corners,
                        (SDL_Rect){from[column], from[row], from[column + 1] - from[column],
                                   from[row + 1] - from[row]},
                        (SDL_Rect){xs[column], ys[row], xs[column + 1] - xs[column], ys[row + 1] - ys[row]});
        }
    }
}

void canvas_fill(Canvas *canvas, Rect rect, Color color) {
    fill_pixels(canvas, canvas_pixel_rect(canvas, rect), color);
}

void canvas_gradient(Canvas *canvas, Rect rect, Color top, Color bottom) {
    canvas_panel_gradient(canvas, rect, 0, top, bottom);
}

void canvas_panel(Canvas *canvas, Rect rect, float radius, Color color) {
    canvas_panel_gradient(canvas, rect, radius, color, color);
}

void canvas_panel_gradient(Canvas *canvas, Rect rect, float radius, Color top, Color bottom) {
    SDL_Rect box = canvas_pixel_rect(canvas, rect);
    int shades = SDL_max(SDL_max(abs(top.r - bottom.r), abs(top.g - bottom.g)),
                         SDL_max(abs(top.b - bottom.b), abs(top.a - bottom.a))) +
                 1;
    int bands = SDL_min(shades, box.h), corner = radius_within(canvas, radius, box);
    for (int band = 0; band < bands; band++) {
        Color color = color_mix(top, bottom, ((float)band + 0.5F) / (float)bands);
        panel_rows(canvas, box, corner, box.h * band / bands, box.h * (band + 1) / bands, color);
    }
}

void canvas_outline(Canvas *canvas, Rect rect, float radius, float width, Color color) {
    SDL_Rect box = canvas_pixel_rect(canvas, rect);
    Corner corner = {.radius = radius_within(canvas, fmaxf(radius, width), box),
                     .width = SDL_max(1, canvas_pixels(canvas, width))};
    if (SDL_RectEmpty(&box)) return;
    corner.radius = SDL_max(corner.radius, 1);
    draw_border(canvas, box, corner, color);
}

void canvas_shadow(Canvas *canvas, Rect rect, float radius, float blur, Color color) {
    SDL_Rect box = canvas_pixel_rect(canvas, rect);
    if (SDL_RectEmpty(&box)) return;
    int r = radius_within(canvas, radius, box), b = SDL_max(1, canvas_pixels(canvas, blur));
    draw_border(canvas, (SDL_Rect){box.x - b, box.y - b, box.w + 2 * b, box.h + 2 * b},
                (Corner){.radius = r, .blur = b}, color);
    fill_pixels(canvas, (SDL_Rect){box.x + r, box.y + r, box.w - 2 * r, box.h - 2 * r}, color);
}

void canvas_circle(Canvas *canvas, Vec centre, float radius, Color color) {
    int size = canvas_pixels(canvas, 2 * radius);
    SDL_Rect box = {canvas_pixels(canvas, centre.x - radius), canvas_pixels(canvas, centre.y - radius), size,
                    size};
    panel_rows(canvas, box, SDL_max(size / 2, 0), 0, size, color);
}

/* Three strips along the line: the outer two, a pixel wide, fade out to smooth its edges. */
void canvas_line(Canvas *canvas, Vec from, Vec to, float width, Color color) {
    float length = hypotf(to.x - from.x, to.y - from.y);
    if (length <= 0) return;
    Vec across = {(from.y - to.y) / length, (to.x - from.x) / length};
    float half = fmaxf(width * canvas->scale - 1, 0) / 2;
    const float offsets[] = {-half - 1, -half, half, half + 1};
    color = color_faded(color, canvas->opacity);

    SDL_Vertex vertices[8];
    for (int i = 0; i < 8; i++) {
        Vec end = i % 2 ? to : from;
        float offset = offsets[i / 2];
        vertices[i] = (SDL_Vertex){.position = {end.x * canvas->scale + across.x * offset,
                                                end.y * canvas->scale + across.y * offset},
                                   .color = {color.r, color.g, color.b, i < 2 || i >= 6 ? 0 : color.a}};
    }
    static const int strips[] = {0, 1, 2, 1, 2, 3, 2, 3, 4, 3, 4, 5, 4, 5, 6, 5, 6, 7};
    SDL_SetRenderDrawBlendMode(canvas->renderer, SDL_BLENDMODE_BLEND);
    SDL_RenderGeometry(canvas->renderer, NULL, vertices, 8, strips, SDL_arraysize(strips));
}
