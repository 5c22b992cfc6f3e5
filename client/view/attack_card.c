#include "client/view/attack_card.h"

#include "client/view/hud_list.h"
#include "shared/base/text.h"

int attack_own_place(const AttackBoard *board) {
    if (board->own < 0 || !board->runs[board->own].tick) return 0;
    int ahead = 0;
    while (board->runs[ahead].tick < board->runs[board->own].tick) ahead++;
    return ahead + 1;
}

static void draw_heading(Canvas *canvas, Rect card, const AttackBoard *board) {
    Color color = hud_countdown_color(board->ticks_left);
    int place = attack_own_place(board);
    canvas_icon(canvas, "icon_clock", (Vec){card.x + 26, card.y + 33}, 26, color);
    canvas_text_at(canvas, hud_countdown_text(board->ticks_left).text, (Vec){card.x + 46, card.y + 33},
                   (TextStyle){.size = 32, .color = color, .tabular = true});
    if (place)
        canvas_text_at(canvas, hud_place_text(place).text, (Vec){rect_right(card) - 12, card.y + 35},
                       (TextStyle){.size = 24, .color = COLOR_ACCENT, .align = ALIGN_RIGHT});
}

void attack_card_draw(const Frame *frame, Rect *column, int rows_max) {
    const AttackBoard *board = frame->scene->attack;
    HudList list = {.canvas = frame->canvas, .width = column->w};
    for (int i = 0; i < board->count; i++) hud_list_measure(&list, board->runs[i].entrant);
    HudRow rows[RACERS_MAX];
    int count = min_i32(board->count, hud_list_capacity(&list, rows_max));
    for (int i = 0; i < count; i++) {
        int shown = i == count - 1 ? max_i32(i, board->own) : i;
        const BestRun *run = &board->runs[shown];
        rows[i] = (HudRow){run->entrant, .own = shown == board->own, .finished = run->tick > 0};
        if (run->tick) TEXT_COPY(rows[i].figure.text, text_of_ticks(run->tick).text);
    }
    int heading = hud_heading_height(frame->canvas, rows_max);
    Rect card = hud_list_draw(&list, column, (float)heading, rows, count);
    if (heading == HUD_HEADING_HEIGHT) draw_heading(frame->canvas, card, board);
}
