#include "client/screens/room/podium.h"

#include "client/screens/page.h"
#include "client/view/characters.h"
#include "client/view/racer_colors.h"
#include "shared/base/fixed.h"

enum { NAME_HEIGHT = 24 };

static void draw_step(App *app, Rect floor, PodiumStep step, bool crowned, float delay) {
    static const float heights[PODIUM_STEPS] = {0.75F, 0.5625F, 0.375F};
    int rank = clamp_i32((int)step.place - 1, 0, PODIUM_STEPS - 1);
    bool still = app->profile.settings.reduced_motion, winner = rank == 0;
    float arrived = still ? 1 : ramp(app->screen_age, delay, delay + 0.35F), size = floor.w * 0.72F;
    Rect block = {floor.x, floor.y - floor.w * heights[rank], floor.w, floor.w * heights[rank]};
    canvas_sprite(app->canvas, "podium", rank, block, (SpriteStyle){0});

    float hop = winner ? 14 * fabsf(sinf(app->ui.seconds * 4)) : 0;
    Rect body = {rect_centre(block).x - size / 2, block.y - size - hop - 50 * (1 - arrived * arrived), size,
                 size};
    SpriteStyle style = {.fade = 1 - arrived};
    character_draw(app->canvas, step.entrant->character, winner ? ACT_CHEER : ACT_IDLE,
                   app->ui.seconds + delay, body, style);
    if (crowned && winner)
        canvas_sprite(app->canvas, "crown", 0,
                      rect_around((Vec){rect_centre(body).x, body.y - size * 0.1F}, size * 0.6F, size * 0.6F),
                      style);
    entrant_draw_mark(app->canvas, step.entrant, (Vec){block.x + 18, rect_bottom(block) - 15}, 12);
}

static bool names_fit_steps(App *app, const PodiumStep steps[static PODIUM_STEPS], float width,
                            TextStyle style) {
    for (int i = 0; i < PODIUM_STEPS; i++)
        if (steps[i].entrant && canvas_text_width(app->canvas, steps[i].entrant->name, style) > width - 4)
            return false;
    return true;
}

/* For names too long to stand under their steps. */
static void draw_legend(App *app, const PodiumStep steps[static PODIUM_STEPS], Rect space, TextStyle style) {
    for (int i = 0; i < PODIUM_STEPS && steps[i].entrant; i++) {
        Rect line = rect_inset(cut_top(&space, NAME_HEIGHT, 0), 10, 0);
        float width = canvas_text(app->canvas, steps[i].entrant->name, rect_moved(line, 10, 0), style);
        entrant_draw_mark(app->canvas, steps[i].entrant, rect_centre(rect_moved(line, -width / 2 - 3, 0)),
                          12);
    }
}

void podium_draw(App *app, Rect space, const PodiumStep steps[static PODIUM_STEPS], bool crowned) {
    static const int columns[PODIUM_STEPS] = {1, 0, 2};
    if (on_handheld(app)) space = page_column(space, 300);
    TextStyle style = centred(text_style(TEXT_SMALL, COLOR_PAPER));
    bool under_steps = names_fit_steps(app, steps, space.w / PODIUM_STEPS, style);
    Rect floor = cut_bottom(&space, under_steps ? NAME_HEIGHT : PODIUM_STEPS * NAME_HEIGHT, 0);
    if (!under_steps) draw_legend(app, steps, rect_moved(floor, 0, 2), style);
    floor.w /= PODIUM_STEPS;
    if (steps[1].entrant && !steps[2].entrant) floor.x += floor.w / 2;
    for (int i = PODIUM_STEPS - 1; i >= 0; i--) {
        if (!steps[i].entrant) continue;
        Rect foot = rect_moved(floor, columns[i] * floor.w, 0);
        draw_step(app, foot, steps[i], crowned, 0.2F * (PODIUM_STEPS - 1 - i));
        if (under_steps) canvas_text(app->canvas, steps[i].entrant->name, rect_moved(foot, 0, 2), style);
    }
}
