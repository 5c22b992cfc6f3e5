#include "client/view/backdrop.h"

#include "client/view/scatter.h"
#include "shared/base/memory.h"

enum { SHADE_STEPS = 250 };

typedef struct {
    const char *sprite;
    float width, height;
    float lift;  /* Of its bottom above the horizon. */
    float depth; /* How much of the camera's motion it follows. */
} Skyline;

static const Skyline SKYLINES[] = {
    {"mountains", 1120, 190, 105, 0.08F}, {"hills", 900, 90, 45, 0.16F}, {"woods", 800, 110, 0, 0.32F}};

/* One to a cell of an endless grid, in `percent` of the cells. */
typedef struct {
    const char *sprite;
    int frame;
    Vec size, cell;
    float depth, drift;
    uint32_t percent;
} Drifters;

static const Drifters DRIFTERS[] = {
    {"cloud", 2, {130, 52}, {420, 240}, 0.1F, 4, 60},
    {"cloud", 1, {190, 76}, {620, 330}, 0.2F, 8, 60},
    {"balloon", 0, {48, 72}, {760, 620}, 0.26F, 5, 45},
    {"cloud", 0, {250, 100}, {860, 520}, 0.36F, 14, 60},
};

static Color shade_at(const Vista *vista, int shade) {
    int last = HOURS - 1;
    const uint32_t(*day)[SHADE_COUNT] = THEME_LOOKS[vista->theme].shades;
    /* Scenery is repainted whenever its shade changes, so each shade does that in steps, at moments of its
     * own. */
    float stepped = floorf(vista->lateness * SHADE_STEPS + (float)shade / SHADE_COUNT) / SHADE_STEPS;
    float hour = clamp_f(shade < FAR_LAND ? vista->lateness : stepped, 0, 1) * (float)last;
    int from = SDL_min((int)hour, last - 1);
    return color_mix(COLOR_HEX(day[from][shade]), COLOR_HEX(day[from + 1][shade]), hour - (float)from);
}

static float skyline_bottom(const Vista *vista, const Skyline *skyline) {
    return vista->horizon - skyline->lift + vista->scroll.y * skyline->depth;
}

static void draw_stars(Canvas *canvas, const Vista *vista) {
    float night = ramp(vista->lateness, 0.6F, 0.9F);
    for (int i = 0; night > 0 && i < 70; i++) {
        Rng rng = scatter_at(i, 0, 0);
        Vec share = {scatter_between(&rng, 0, 1), scatter_between(&rng, 0, 1)};
        Vec at = {vista->area.x + wrap_f(share.x * vista->area.w - vista->scroll.x * 0.02F, vista->area.w),
                  vista->area.y + wrap_f(share.y * vista->area.h + vista->scroll.y * 0.03F, vista->area.h)};
        float twinkle = 0.7F + 0.3F * sinf(vista->seconds * 2 + (float)i);
        float height = 1 - 0.8F * (at.y - vista->area.y) / vista->area.h;
        canvas_icon(canvas, "spark", at, i % 5 == 0 ? 14 : 7,
                    color_faded(COLOR_PAPER, night * twinkle * height));
    }
}

static void draw_weather(Canvas *canvas, const Vista *vista) {
    const Weather *weather = &THEME_LOOKS[vista->theme].weather;
    for (int i = 0; i < weather->count; i++) {
        Rng rng = scatter_at(i, 1, 0);
        float near = scatter_between(&rng, 0.5F, 1), sway = 12 * sinf(vista->seconds + (float)i);
        float x = scatter_between(&rng, 0, vista->area.w), y = scatter_between(&rng, 0, vista->area.h);
        x += near * (weather->speed.x * vista->seconds - vista->scroll.x / 2) + sway;
        y += near * (weather->speed.y * vista->seconds + vista->scroll.y / 2);
        Vec at = {vista->area.x + wrap_f(x, vista->area.w), vista->area.y + wrap_f(y, vista->area.h)};
        canvas_icon(canvas, "puff", at, near > 0.8F ? 7 : 4,
                    color_faded(COLOR_HEX(weather->color), 0.7F * near));
    }
}

static void draw_sun_and_moon(Canvas *canvas, const Vista *vista) {
    Rect area = vista->area;
    float setting = ramp(vista->lateness, 0.15F, 0.8F), rising = ramp(vista->lateness, 0.65F, 1);
    Vec sun = {area.x + area.w * 0.8F, area.y + area.h * mix_f(0.27F, 1.15F, setting * setting)};
    Vec moon = {area.x + area.w * 0.22F, area.y + area.h * mix_f(0.8F, 0.42F, ease_out(rising))};
    canvas_sprite(canvas, "sun", 0, rect_around(sun, 170, 170),
                  (SpriteStyle){.fade = ramp(setting, 0.9F, 1)});
    canvas_sprite(canvas, "moon", 0, rect_around(moon, 150, 150),
                  (SpriteStyle){.fade = 1 - ramp(rising, 0, 0.5F)});
}

static void draw_drifters(Canvas *canvas, const Vista *vista, int layer) {
    const Drifters *kind = &DRIFTERS[layer];
    const char *sprite = themed(canvas, vista->theme, kind->sprite);
    float drift = THEME_LOOKS[vista->theme].roofed ? 0 : kind->drift;
    /* The grid's rows count upward from above the mountains, so that no cloud lies on the ground. */
    Vec origin = {vista->area.x - vista->scroll.x * kind->depth - vista->seconds * drift,
                  vista->horizon - 230 + vista->scroll.y * kind->depth};
    int first_column = (int)floorf((vista->area.x - origin.x) / kind->cell.x);
    int first_row = SDL_max(0, (int)floorf((origin.y - rect_bottom(vista->area)) / kind->cell.y));
    SpriteStyle style = {.tint = shade_at(vista, CLOUDS), .steady = true};
    for (int row = first_row; origin.y - (float)row * kind->cell.y > vista->area.y; row++) {
        for (int column = first_column; origin.x + (float)column * kind->cell.x < rect_right(vista->area);
             column++) {
            Rng rng = scatter_at(column, row, layer + 1);
            if (!rng_percent(&rng, kind->percent)) continue;
            float x = origin.x + (float)column * kind->cell.x +
                      scatter_between(&rng, 0, kind->cell.x - kind->size.x);
            float y =
                origin.y - (float)row * kind->cell.y - scatter_between(&rng, kind->size.y, kind->cell.y);
            canvas_sprite(canvas, sprite, kind->frame, (Rect){x, y, kind->size.x, kind->size.y}, style);
        }
    }
}

/* Repeats a sprite across `area`, on whole pixels so that the copies meet exactly. */
static void draw_strip(Canvas *canvas, const char *sprite, Rect area, float width, float shift, Color tint) {
    width = canvas_snap(canvas, width);
    Rect box = {canvas_snap(canvas, area.x - wrap_f(shift, width)), area.y, width, area.h};
    for (; width > 0 && box.x < rect_right(area); box.x += width)
        canvas_sprite(canvas, sprite, 0, box, (SpriteStyle){.tint = tint, .steady = true});
}

static void draw_skyline(Canvas *canvas, const Vista *vista, int layer) {
    const Skyline *skyline = &SKYLINES[layer];
    Color tint = shade_at(vista, FAR_LAND + layer);
    float bottom = canvas_snap(canvas, skyline_bottom(vista, skyline)),
          height = canvas_snap(canvas, skyline->height);
    draw_strip(canvas, themed(canvas, vista->theme, skyline->sprite),
               (Rect){vista->area.x, bottom - height, vista->area.w, height}, skyline->width,
               vista->scroll.x * skyline->depth, tint);

    bool nearest = layer + 1 == COUNT_OF(SKYLINES);
    float hidden_from = nearest ? rect_bottom(vista->area) : skyline_bottom(vista, skyline + 1);
    Color land = {tint.r * 0xDD / 255, tint.g * 0xDD / 255, tint.b * 0xDD / 255, 255};
    canvas_gradient(canvas, (Rect){vista->area.x, bottom, vista->area.w, hidden_from - bottom}, land,
                    nearest ? color_mix(land, COLOR_PANEL, 0.35F) : land);
}

void backdrop_draw(Canvas *canvas, const Vista *vista) {
    Rect clip = canvas_clip(canvas, vista->area);
    Rect sky = vista->area;
    sky.h = fminf(sky.h, skyline_bottom(vista, &SKYLINES[0]) + 1 - sky.y);
    sky.h /= 2;
    canvas_gradient(canvas, sky, shade_at(vista, SKY_TOP), shade_at(vista, SKY_MIDDLE));
    canvas_gradient(canvas, rect_moved(sky, 0, sky.h), shade_at(vista, SKY_MIDDLE),
                    shade_at(vista, SKY_BOTTOM));
    if (!THEME_LOOKS[vista->theme].roofed) {
        draw_stars(canvas, vista);
        draw_sun_and_moon(canvas, vista);
    }
    for (int layer = 0; layer < (int)COUNT_OF(DRIFTERS); layer++) draw_drifters(canvas, vista, layer);
    for (int layer = 0; layer < (int)COUNT_OF(SKYLINES); layer++) draw_skyline(canvas, vista, layer);
    draw_weather(canvas, vista);
    canvas_restore_clip(canvas, clip);
}

void backdrop_draw_meadow(Canvas *canvas, Theme theme, Rect area) {
    draw_strip(canvas, themed(canvas, theme, "meadow"), area, 5 * area.h, 0, COLOR_WHITE);
}

void backdrop_draw_menu(Canvas *canvas, float seconds) {
    Rect bounds = canvas_bounds(canvas);
    float grass = BACKDROP_GROUND_HEIGHT + 28;
    backdrop_draw(canvas,
                  &(Vista){.area = bounds, .horizon = bounds.h - BACKDROP_GROUND_HEIGHT, .seconds = seconds});
    backdrop_draw_meadow(canvas, THEME_MEADOW, (Rect){0, bounds.h - grass, bounds.w, grass + 1});
}
