#include "client/screens/high_score_table.h"

#include "client/screens/racer_row.h"
#include "shared/language/language.h"

void high_score_table_draw(App *app, Rect *space, int new_row) {
    for (int i = 0; i < HIGH_SCORE_COUNT; i++) {
        Rect row = cut_top(space, 44, 6);
        ui_draw_row(&app->ui, row, color_mix(COLOR_PANEL, COLOR_RAISED, 0.5F), i == new_row);
        row = rect_inset(row, 12, 0);
        row_place(app, &row, (uint32_t)i + 1);
        row_number(app, &row, 120, app->profile.high_scores.scores[i],
                   i == new_row ? COLOR_ACCENT : COLOR_PAPER);
        if (i == new_row) canvas_text(app->canvas, _("New high score!"), row, text_style(20, COLOR_ACCENT));
    }
}
