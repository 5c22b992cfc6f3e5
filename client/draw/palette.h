/* The game's colours. Good and bad are blue-green and orange, which every common kind of colour blindness
 * tells apart, and colour is never the only sign of anything. */
#pragma once

#include <stdint.h>

#include "client/draw/geometry.h"

typedef struct {
    uint8_t r, g, b, a;
} Color;

#define COLOR_HEX(rgb) ((Color){((rgb) >> 16) & 255, ((rgb) >> 8) & 255, (rgb)&255, 255})

#define COLOR_WHITE COLOR_HEX(0xFFFFFF)
#define COLOR_INK COLOR_HEX(0x2A2144)    /* Outlines, and text on light colours. */
#define COLOR_PANEL COLOR_HEX(0x342B5C)  /* Behind text. */
#define COLOR_RAISED COLOR_HEX(0x4B4180) /* Buttons and rows on a panel. */
#define COLOR_PAPER COLOR_HEX(0xFFF8EA)  /* Text on dark colours. */
#define COLOR_MUTED COLOR_HEX(0xBDB5E3)  /* Lesser text on dark colours. */
#define COLOR_ACCENT COLOR_HEX(0xFFC93C) /* Focus, and whatever is the player's own. */
#define COLOR_GOOD COLOR_HEX(0x5FE3D0)
#define COLOR_BAD COLOR_HEX(0xFF8A5C)
#define COLOR_INFO COLOR_HEX(0x7CC4FF)

static inline Color color_faded(Color color, float opacity) {
    color.a = (uint8_t)lroundf(color.a * clamp_f(opacity, 0, 1));
    return color;
}

static inline Color color_mix(Color from, Color to, float amount) {
    float t = clamp_f(amount, 0, 1);
    return (Color){(uint8_t)lroundf(mix_f(from.r, to.r, t)), (uint8_t)lroundf(mix_f(from.g, to.g, t)),
                   (uint8_t)lroundf(mix_f(from.b, to.b, t)), (uint8_t)lroundf(mix_f(from.a, to.a, t))};
}

/* 0xRRGGBBAA. */
static inline uint32_t color_packed(Color color) {
    return (uint32_t)color.r << 24 | (uint32_t)color.g << 16 | (uint32_t)color.b << 8 | color.a;
}
