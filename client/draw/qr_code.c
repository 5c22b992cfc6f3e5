/* QR codes, in whole pixels so that a camera reads them at any size. */
#include <qrencode.h>

#include "client/draw/canvas_state.h"
#include "client/draw/pixels.h"

enum { QUIET_ZONE = 4 }; /* The blank border, in modules, that the standard asks for. */

static SDL_Surface *rasterise(const char *text, int side) {
    QRcode *code = QRcode_encodeString(text, 0, QR_ECLEVEL_M, QR_MODE_8, 1);
    SDL_Surface *surface = code ? pixels_create(side, side) : NULL;
    if (surface) {
        int module = SDL_max(1, side / (code->width + 2 * QUIET_ZONE)),
            margin = (side - module * code->width) / 2;
        SDL_FillRect(surface, NULL, 0xFFFFFFFF);
        for (int i = 0; i < code->width * code->width; i++) {
            SDL_Rect cell = {margin + i % code->width * module, margin + i / code->width * module, module,
                             module};
            if (code->data[i] & 1) SDL_FillRect(surface, &cell, 0xFF000000);
        }
    }
    QRcode_free(code);
    return surface;
}

void canvas_qr_code(Canvas *canvas, const char *text, Vec centre, float size) {
    int side = canvas_pixels(canvas, size);
    TextureKey key = {text, {-side}}; /* No text has a negative size. */
    const Picture *picture = texture_cache_find(canvas->lettering, &key);
    if (!picture) picture = texture_cache_add(canvas->lettering, &key, rasterise(text, side));
    if (!picture->texture) return;
    SDL_Rect to = {canvas_pixels(canvas, centre.x) - side / 2, canvas_pixels(canvas, centre.y) - side / 2,
                   side, side};
    canvas_tint(canvas, picture->texture, COLOR_WHITE);
    SDL_RenderCopy(canvas->renderer, picture->texture, NULL, &to);
}
