#include "client/view/attack_card.h"

#include <stdio.h>

#include "client/view/hud_parts.h"
#include "client/view/racer_colors.h"
#include "shared/base/text.h"

enum { ROW_HEIGHT = 31, URGENT_SECONDS = 10 };

static void draw_heading(Canvas *canvas, Rect card, double ticks_left, int place) {
    int seconds = (int)ceil(ticks_left / TICKS_PER_SECOND);
    Color color = seconds <= URGENT_SECONDS ? COLOR_BAD : COLOR_PAPER;
    char text[24];
    snprintf(text, sizeof text, "%d:%02d", seconds / 60, seconds % 60);
    canvas_icon(canvas, "icon_clock", (Vec){card.x + 26, card.y + 33}, 26, color);
    canvas_text_at(canvas, text, (Vec){card.x + 46, card.y + 33},
                   (TextStyle){.size = 32, .color = color, .tabular = true});
    if (place)
        canvas_text_at(canvas, hud_place_text(place).text, (Vec){rect_right(card) - 12, card.y + 35},
                       (TextStyle){.size = 24, .color = COLOR_ACCENT, .align = ALIGN_RIGHT});
}

static void draw_row(Canvas *canvas, Rect row, const BestRun *run, bool own) {
    if (own) canvas_panel(canvas, rect_inset(row, 0, 1), 10, COLOR_ACCENT);
    TextStyle name = {.size = 17, .color = own ? COLOR_INK : COLOR_PAPER};
    TextStyle time = {
        .size = 16, .color = own ? COLOR_INK : COLOR_GOOD, .align = ALIGN_RIGHT, .tabular = true};
    float y = rect_centre(row).y, right = rect_right(row) - 7;
    entrant_draw_badge(canvas, run->entrant, (Vec){row.x + 18, y}, 26);
    if (run->tick) right -= canvas_text_at(canvas, text_of_ticks(run->tick).text, (Vec){right, y}, time) + 4;
    canvas_text(canvas, run->entrant->name, (Rect){row.x + 36, row.y, right - row.x - 36, row.h}, name);
}

/* Equals share one. 0 without a run. */
static int own_place(const AttackBoard *board) {
    if (board->own < 0 || !board->runs[board->own].tick) return 0;
    int ahead = 0;
    while (board->runs[ahead].tick < board->runs[board->own].tick) ahead++;
    return ahead + 1;
}

void attack_card_draw(const Frame *frame, Rect *column, int rows_max) {
    const AttackBoard *board = frame->scene->attack;
    int rows = min_i32(board->count, rows_max), own = board->own;
    int top = hud_heading_height(frame->canvas, rows_max);
    Rect card = hud_take_card(frame->canvas, column, (float)(top + rows * ROW_HEIGHT + 8));
    if (top == HUD_HEADING_HEIGHT) draw_heading(frame->canvas, card, board->ticks_left, own_place(board));
    for (int row = 0; row < rows; row++) {
        int shown = row == rows - 1 ? max_i32(row, own) : row;
        draw_row(frame->canvas,
                 (Rect){card.x + 6, card.y + (float)(top + row * ROW_HEIGHT), card.w - 12, ROW_HEIGHT},
                 &board->runs[shown], shown == own);
    }
}
