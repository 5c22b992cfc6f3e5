#include "client/screens/medal_row.h"

#include "shared/base/text.h"

void medal_draw(App *app, Medal medal, Vec centre, float size) {
    if (medal == MEDAL_NONE)
        canvas_circle(app->canvas, centre, size / 4, color_faded(COLOR_INK, 0.6F));
    else
        canvas_sprite(app->canvas, "medal", (int)medal, rect_around(centre, size, size), (SpriteStyle){0});
}

void medal_times_draw(App *app, Rect box, const MedalTimes *times, uint32_t best_tick) {
    for (Medal medal = 0; times->ticks[MEDAL_GOLD] && medal < MEDAL_NONE; medal++) {
        bool earned = medal_for(times, best_tick) <= medal;
        Rect column = column_of(box, (int)medal, MEDAL_NONE);
        float size = fminf(box.h, 32), opacity = canvas_set_opacity(app->canvas, earned ? 1 : 0.45F);
        column = page_column(column, 130);
        medal_draw(app, medal, rect_centre(cut_left(&column, size, 4)), size);
        canvas_set_opacity(app->canvas, opacity);
        canvas_text(app->canvas, text_of_ticks(times->ticks[medal]).text, column,
                    text_style(TEXT_SMALL, earned ? COLOR_GOOD : COLOR_MUTED));
    }
}
