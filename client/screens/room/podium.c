#include "client/screens/room/podium.h"

#include "client/screens/page.h"
#include "client/view/characters.h"
#include "shared/base/fixed.h"

enum { NAME_HEIGHT = 28 };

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
    canvas_text(app->canvas, step.entrant->name, rect_inset(floor, 2, 0),
                centred(text_style(TEXT_SMALL, COLOR_PAPER)));
}

void podium_draw(App *app, Rect space, const PodiumStep steps[static PODIUM_STEPS], bool crowned) {
    static const int columns[PODIUM_STEPS] = {1, 0, 2};
    if (on_handheld(app)) space = page_column(space, 300);
    Rect floor = cut_bottom(&space, NAME_HEIGHT, 0);
    floor.w /= PODIUM_STEPS;
    if (steps[1].entrant && !steps[2].entrant) floor.x += floor.w / 2;
    for (int i = PODIUM_STEPS - 1; i >= 0; i--)
        if (steps[i].entrant)
            draw_step(app, rect_moved(floor, columns[i] * floor.w, 0), steps[i], crowned,
                      0.2F * (PODIUM_STEPS - 1 - i));
}
