#include "client/draw/typeset.h"

#include <stdio.h>
#include <string.h>

#include "client/draw/canvas_state.h"
#include "client/draw/lettering.h"
#include "client/draw/pixels.h"
#include "shared/base/graphemes.h"
#include "shared/base/text.h"

enum {
    ANY_WIDTH = INT32_MAX,
    HANDHELD_POINTS_MIN = 14,
    ENLARGED_MAX = 32,
    FOLDED_SIZE = 18,
    FOLDED_PITCH = FOLDED_HEIGHT / 2
};
/* In canvas units, and as a share of the wanted size. */
#define SQUEEZED_SIZE_MIN 15
#define SQUEEZED_SHARE_MIN 0.7F
/* As shares of a line's own width: the least, and the least that reads better than a word folded in two. */
#define NARROWED_SHARE_MIN 0.5F
#define NARROWED_WORD_SHARE 0.8F

typedef struct {
    char text[LETTERING_SIZE];
} Line;

static int font_size(const Canvas *canvas, TextStyle style) {
    int least = canvas->device.handheld ? (int)ceilf(HANDHELD_POINTS_MIN * canvas->density) : 1;
    return SDL_max(least, canvas_pixels(canvas, style.size));
}

void canvas_enlarge_text(Canvas *canvas, float growth) {
    canvas->text_growth = growth;
}

static TextStyle enlarged(const Canvas *canvas, TextStyle style) {
    if (!style.tabular && !canvas->pane)
        style.size = fmaxf(style.size, fminf(style.size * (1 + canvas->text_growth), ENLARGED_MAX));
    return style;
}

static int outline_width(const Canvas *canvas, TextStyle style) {
    return style.outlined ? SDL_max(1, canvas_pixels(canvas, 1.4F + style.size * 0.05F)) : 0;
}

static Line printable_line(const char *text) {
    Line line;
    TEXT_COPY(line.text, text);
    text_make_printable(line.text);
    return line;
}

static int least_size(const Canvas *canvas, TextStyle style) {
    style.size = fminf(style.size, fmaxf(style.size * SQUEEZED_SHARE_MIN, SQUEEZED_SIZE_MIN));
    return font_size(canvas, style);
}

float canvas_least_text_width(Canvas *canvas, const char *text, TextStyle style) {
    return (float)(lettering_width(canvas->fonts, printable_line(text).text, least_size(canvas, style)) + 1) /
           canvas->scale;
}

/* The size, in pixels, at which `text` fits `width`, or failing that the least that it may have. */
static int fitting_size(Canvas *canvas, const char *text, TextStyle style, int width) {
    int size = font_size(canvas, enlarged(canvas, style));
    for (int least = least_size(canvas, style); size > least; size--) {
        int needed = lettering_width(canvas->fonts, text, size);
        if (needed <= width) break;
        size = SDL_clamp(size * width / needed + 1, least + 1, size);
    }
    return size;
}

static void shorten(Fonts *fonts, Line *line, int size, int width) {
    static const char ellipsis[] = "…";
    if (lettering_width(fonts, line->text, size) <= width) return;
    size_t length = lettering_fit(fonts, line->text, size, width - lettering_width(fonts, ellipsis, size));
    while (length > 0 && line->text[length - 1] == ' ') length--;
    memcpy(line->text + length, ellipsis, sizeof ellipsis);
}

/* Plain text is cached white, and tinted as it is drawn. With an outline or an emoji it cannot be. */
static bool is_tinted(const char *text, TextStyle style) {
    return !style.outlined && !graphemes_have_emoji(text);
}

static bool fits(Canvas *canvas, const char *text, TextStyle style, int width) {
    int size = font_size(canvas, style);
    /* Measuring is slow, so the answer is cached: as a picture of one pixel, or of none. */
    TextureKey key = {text, {size, -1, 0, width}};
    const Picture *answer = texture_cache_find(canvas->lettering, &key);
    if (answer) return answer->texture;
    Line line = printable_line(text);
    bool whole =
        lettering_width(canvas->fonts, line.text, fitting_size(canvas, line.text, style, width)) <= width;
    texture_cache_add(canvas->lettering, &key, whole ? pixels_create(1, 1) : NULL);
    return whole;
}

static const Picture *line_picture(Canvas *canvas, const char *text, TextStyle style, int width) {
    Color color = is_tinted(text, style) ? COLOR_WHITE : style.color;
    int size = font_size(canvas, enlarged(canvas, style)), outline = outline_width(canvas, style);
    TextureKey key = {text,
                      {size, outline, (int32_t)(color_packed(color) >> 8), width, font_size(canvas, style)}};
    const Picture *picture = texture_cache_find(canvas->lettering, &key);
    if (picture) return picture;
    Line line = printable_line(text);
    size = fitting_size(canvas, line.text, style, width);
    bool too_wide = lettering_width(canvas->fonts, line.text, size) > width;
    if (too_wide) shorten(canvas->fonts, &line, size, (int)((float)width / NARROWED_SHARE_MIN));
    SDL_Surface *surface = lettering_rasterise(canvas->fonts, line.text, size, color, outline);
    return texture_cache_add(canvas->lettering, &key,
                             too_wide ? pixels_narrow(surface, width + 2 * outline) : surface);
}

static float picture_width(const Canvas *canvas, const Picture *picture, TextStyle style) {
    return (float)SDL_max(0, picture->width - 2 * outline_width(canvas, style)) / canvas->scale;
}

static void draw_picture(Canvas *canvas, const Picture *picture, const char *text, Vec centre,
                         TextStyle style) {
    if (!picture->texture) return;
    float width = (float)picture->width * (1 + style.stretch),
          height = (float)picture->height * (1 + style.stretch);
    /* The nudge keeps an exact half pixel from rounding differently from one frame to the next. */
    SDL_Rect to = {(int)floorf(centre.x * canvas->scale - width / 2 + 0.51F),
                   (int)floorf(centre.y * canvas->scale - height / 2 + 0.51F), (int)lroundf(width),
                   (int)lroundf(height)};
    if (SDL_RectEmpty(&to)) return;
    canvas_tint(canvas, picture->texture,
                is_tinted(text, style) ? style.color : (Color){255, 255, 255, style.color.a});
    SDL_RenderCopy(canvas->renderer, picture->texture, NULL, &to);
}

static float aligned_left(float anchor, float width, Align align) {
    return anchor - width * (float)align / 2;
}

static float draw_line(Canvas *canvas, const char *text, Vec anchor, TextStyle style, int max_width) {
    const Picture *picture = line_picture(canvas, text, style, max_width);
    float width = picture_width(canvas, picture, style);
    draw_picture(canvas, picture, text,
                 (Vec){aligned_left(anchor.x, width, style.align) + width / 2, anchor.y}, style);
    return width;
}

/* Sets a number a character at a time, so a running clock rasterises nothing new. Draws only if given `left`.
 */
static float set_tabular(Canvas *canvas, const char *text, const Vec *left, TextStyle style) {
    float digit_width = picture_width(canvas, line_picture(canvas, "0", style, ANY_WIDTH), style), width = 0;
    while (*text) {
        bool digit = SDL_isdigit((unsigned char)*text);
        size_t length = digit ? 1 : strcspn(text, "0123456789");
        Line piece;
        text_copy(piece.text, SDL_min(length + 1, sizeof piece.text), text);
        const Picture *picture = line_picture(canvas, piece.text, style, ANY_WIDTH);
        float advance = digit ? digit_width : picture_width(canvas, picture, style);
        if (left)
            draw_picture(canvas, picture, piece.text, (Vec){left->x + width + advance / 2, left->y}, style);
        width += advance;
        text += length;
    }
    return width;
}

float canvas_text_width(Canvas *canvas, const char *text, TextStyle style) {
    if (style.tabular) return set_tabular(canvas, text, NULL, style);
    return (float)lettering_width(canvas->fonts, printable_line(text).text,
                                  font_size(canvas, enlarged(canvas, style))) /
           canvas->scale;
}

float canvas_text_at(Canvas *canvas, const char *text, Vec anchor, TextStyle style) {
    if (!style.tabular) return draw_line(canvas, text, anchor, style, ANY_WIDTH);
    Vec left = {aligned_left(anchor.x, set_tabular(canvas, text, NULL, style), style.align), anchor.y};
    return set_tabular(canvas, text, &left, style);
}

static Vec anchor_in(Rect box, Align align) {
    return (Vec){box.x + box.w * (float)align / 2, box.y + box.h / 2};
}

static const char *space_nearest_middle(const char *text) {
    const char *middle = text + strlen(text) / 2, *nearest = strchr(text, ' ');
    for (const char *at = nearest; at; at = strchr(at + 1, ' '))
        if (llabs(at - middle) < llabs(nearest - middle)) nearest = at;
    return nearest;
}

bool canvas_text_would_fold(Canvas *canvas, const char *text, float width, TextStyle style) {
    return !fits(canvas, text, style,
                 canvas_pixels(canvas, strchr(text, ' ') ? width : width / NARROWED_WORD_SHARE));
}

static float draw_folded(Canvas *canvas, const char *text, Rect box, TextStyle style) {
    const char *fold = strchr(text, ' ') ? space_nearest_middle(text) : graphemes_middle(text);
    Line upper;
    text_copy(upper.text, SDL_min((size_t)(fold - text) + 1, sizeof upper.text), text);
    style.size = fminf(style.size, FOLDED_SIZE);
    float growth = canvas->text_growth, widest = 0;
    canvas->text_growth = 0;
    for (int row = 0; row < 2; row++) {
        Vec anchor = anchor_in(rect_moved(box, 0, ((float)row - 0.5F) * FOLDED_PITCH), style.align);
        widest = fmaxf(widest, draw_line(canvas, row ? fold + (*fold == ' ') : upper.text, anchor, style,
                                         canvas_pixels(canvas, box.w)));
    }
    canvas->text_growth = growth;
    return widest;
}

float canvas_text(Canvas *canvas, const char *text, Rect box, TextStyle style) {
    if (style.tabular) return canvas_text_at(canvas, text, anchor_in(box, style.align), style);
    if (box.h >= FOLDED_HEIGHT && canvas_text_would_fold(canvas, text, box.w, style))
        return draw_folded(canvas, text, box, style);
    return draw_line(canvas, text, anchor_in(box, style.align), style, canvas_pixels(canvas, box.w));
}

/* Copies the next line of a paragraph into `line`, and returns the rest. */
static const char *wrap_line(Canvas *canvas, const char *text, float width, TextStyle style, Line *line) {
    size_t length = lettering_fit(canvas->fonts, text, font_size(canvas, enlarged(canvas, style)),
                                  canvas_pixels(canvas, width));
    if (text[length] && text[length] != '\n') {
        size_t space = length;
        while (space > 0 && text[space] != ' ') space--;
        if (space > 0) length = space;
        /* However narrow the box, every line takes a grapheme. */
        if (length == 0) length = SDL_min(grapheme_size(text), sizeof line->text - 1);
    }
    memcpy(line->text, text, length);
    line->text[length] = '\0';
    text += length + strspn(text + length, " ");
    return *text == '\n' ? text + 1 : text;
}

float canvas_line_height(const Canvas *canvas, TextStyle style) {
    return text_line_height(enlarged(canvas, style));
}

float canvas_paragraph(Canvas *canvas, const char *text, Rect box, TextStyle style) {
    float growth = canvas->text_growth;
    if (growth > 0 && box.h > 0 && canvas_paragraph_height(canvas, text, box.w, style) > box.h + 1)
        canvas->text_growth = 0;
    Rect row = {box.x, box.y, box.w, canvas_line_height(canvas, style)};
    for (Line line; *text; row.y += row.h) {
        text = wrap_line(canvas, text, box.w, style, &line);
        canvas_text_at(canvas, line.text, anchor_in(row, style.align), style);
    }
    canvas->text_growth = growth;
    return row.y - box.y;
}

float canvas_paragraph_height(Canvas *canvas, const char *text, float width, TextStyle style) {
    float height = 0;
    for (Line line; *text; height += canvas_line_height(canvas, style))
        text = wrap_line(canvas, text, width, style, &line);
    return height;
}
