#include "client/view/racer_colors.h"

#include "client/view/characters.h"
#include "shared/language/language.h"

const uint32_t RACER_HUES[HUE_COUNT] = {0xFF3F6F, 0x7CFFFF, 0xFFCF2C, 0x767FFC,
                                        0x1AB897, 0xCC771D, 0xEDFFC6, 0xA78FD2};

static int look_of(const Entrant *entrant) {
    return (entrant->color ? entrant->color - 1 : entrant->key.bytes[0]) % ENTRANT_COLORS;
}

Color entrant_color(const Entrant *entrant) {
    return COLOR_HEX(RACER_HUES[look_of(entrant) % HUE_COUNT]);
}

static void draw_shape(Canvas *canvas, const Entrant *entrant, Vec centre, float size, Color color) {
    if (look_of(entrant) < HUE_COUNT)
        canvas_circle(canvas, centre, size / 2, color);
    else
        canvas_panel(canvas, rect_around(centre, size * 0.92F, size * 0.92F), size / 8, color);
}

void entrant_draw_mark(Canvas *canvas, const Entrant *entrant, Vec centre, float size) {
    draw_shape(canvas, entrant, centre, size + 4, COLOR_INK);
    draw_shape(canvas, entrant, centre, size, entrant_color(entrant));
}

void entrant_draw_badge(Canvas *canvas, const Entrant *entrant, Vec centre, float size) {
    entrant_draw_mark(canvas, entrant, centre, size - 2);
    character_draw_badge(canvas, entrant->character, (Vec){centre.x, centre.y - size * 0.05F}, size * 0.76F);
}

const char *team_name(int team) {
    static const char *const names[TEAMS_MAX] = {N_("Suns"), N_("Moons"), N_("Stars"), N_("Bolts")};
    return _(names[team - 1]);
}

const char *team_icon(int team) {
    static const char *const icons[TEAMS_MAX] = {"icon_sun", "icon_moon", "icon_star", "icon_bolt"};
    return icons[team - 1];
}
