/* A small file can unpack to gigabytes, and SDL_image tells a size only once it has. So headers are asked
 * first, and a format whose header is not read here is refused. */
#include "client/draw/skin_page.h"

#include <SDL_image.h>

#include "client/draw/pixels.h"

bool skin_spend_pixels(uint64_t *pixels_left, uint64_t pixels, Error *error) {
    if (pixels > *pixels_left)
        return fail(error, "it would take the skin past %d million pixels", SKIN_PIXELS_MAX >> 20);
    *pixels_left -= pixels;
    return true;
}

/* Past the end of the file, bytes count as 0. */
static uint64_t big_endian(Bytes file, size_t at, size_t size) {
    uint64_t value = 0;
    for (size_t i = at; i < at + size; i++) value = value << 8 | (i < file.size ? file.data[i] : 0);
    return value;
}

static uint64_t little_endian(Bytes file, size_t at, size_t size) {
    return SDL_Swap64(big_endian(file, at, size)) >> (64 - 8 * size);
}

static uint64_t jpeg_pixels(Bytes file) {
    for (size_t at = 2; big_endian(file, at, 1) == 0xFF; at += 2 + big_endian(file, at + 2, 2)) {
        uint64_t marker = big_endian(file, at + 1, 1);
        if (marker >= 0xC0 && marker <= 0xC2)
            return big_endian(file, at + 5, 2) * big_endian(file, at + 7, 2);
    }
    return 0;
}

static uint64_t webp_pixels(Bytes file) {
    enum { SIDE = 0x3FFF };
    uint64_t kind = big_endian(file, 15, 1), lossless = little_endian(file, 21, 4);
    if (kind == 'X') return (little_endian(file, 24, 3) + 1) * (little_endian(file, 27, 3) + 1);
    if (kind == 'L') return ((lossless & SIDE) + 1) * ((lossless >> 14 & SIDE) + 1);
    return (little_endian(file, 26, 2) & SIDE) * (little_endian(file, 28, 2) & SIDE);
}

/* 0 if the file does not say. */
static uint64_t promised_pixels(Bytes file, SDL_RWops *stream, const char **type) {
    *type = IMG_isPNG(stream)    ? "PNG"
            : IMG_isJPG(stream)  ? "JPG"
            : IMG_isWEBP(stream) ? "WEBP"
            : IMG_isBMP(stream)  ? "BMP"
                                 : "";
    switch (**type) {
    case 'P': return big_endian(file, 16, 4) * big_endian(file, 20, 4);
    case 'J': return jpeg_pixels(file);
    case 'W': return webp_pixels(file);
    case 'B': return little_endian(file, 18, 4) * (uint64_t)llabs((int32_t)little_endian(file, 22, 4));
    default: return 0;
    }
}

static void divide_by_alpha(SDL_Surface *page) {
    for (int y = 0; y < page->h; y++) {
        for (uint32_t *pixel = pixels_row(page, y); pixel < pixels_row(page, y) + page->w; pixel++) {
            uint32_t alpha = *pixel >> 24, straight = alpha << 24;
            for (int shift = 0; alpha > 0 && shift < 24; shift += 8)
                straight |= SDL_min(((*pixel >> shift & 255) * 255 + alpha / 2) / alpha, 255) << shift;
            *pixel = straight;
        }
    }
}

SDL_Surface *skin_page_decode(Bytes file, bool premultiplied, uint64_t *pixels_left, Error *error) {
    SDL_RWops *stream = SDL_RWFromConstMem(file.data, (int)file.size);
    if (!stream) {
        error_set(error, "it is empty");
        return NULL;
    }
    SDL_Surface *page = NULL;
    const char *type;
    uint64_t promised = promised_pixels(file, stream, &type);
    if (promised == 0) {
        error_set(error, "it is not a PNG, JPEG, WebP or BMP image");
    } else if (skin_spend_pixels(pixels_left, promised, error)) {
        page = pixels_adopt(IMG_LoadTyped_RW(stream, 0, type));
        if (!page) error_set(error, "%s", IMG_GetError());
    }
    SDL_RWclose(stream);
    if (page && premultiplied) divide_by_alpha(page);
    return page;
}
