#include "client/ui/list.h"

#include "client/ui/widgets.h"
#include "shared/base/fixed.h"

enum { ROW_GAP = 6, BAR_WIDTH = 6 };

static Rect plate_of(const List *list, int index) {
    float top = list->rows.y + (index - list->first) * (list->row_height + ROW_GAP);
    return (Rect){list->rows.x, top, list->rows.w, list->row_height};
}

Rect list_row(const List *list, int index) {
    return rect_inset(plate_of(list, index), 12, 0);
}

/* Returns by how many rows. What would take it past an end is left to the page. */
static int take_scrolling(Ui *ui, List *list, int hidden) {
    bool wheel = ui->event.kind == UI_WHEEL;
    float wanted = wheel ? (float)ui->event.rows_down : ui->finger.pull / (list->row_height + ROW_GAP);
    bool has_room = wanted > 0 ? list->first < hidden : list->first > 0;
    if (!has_room || !rect_contains(list->rows, wheel ? ui->pointer : ui->finger.start)) return 0;
    if (wheel) ui->event = (UiEvent){0};
    ui->finger.pull = 0;
    float rows = roundf(list->pulled + wanted);
    list->pulled += wanted - rows;
    return (int)rows;
}

/* At either end, the direction is left to move the focus out of the list. */
static void take_moves(Ui *ui, List *list, int count, int fitting) {
    int before = list->selected;
    if (list->focused && list->selected > 0 && ui_take_action(ui, MENU_UP)) list->selected--;
    if (list->focused && list->selected < count - 1 && ui_take_action(ui, MENU_DOWN)) list->selected++;
    if (list->selected != before) ui->feedback = SOUND_MENU_MOVE;
    int rows_down = ui->inert ? 0 : take_scrolling(ui, list, count - fitting);
    if (rows_down) {
        list->first = clamp_i32(list->first + clamp_i32(rows_down, -count, count), 0, count - fitting);
        list->selected = clamp_i32(list->selected, list->first, list->first + fitting - 1);
    }
    list->first = clamp_i32(list->first, list->selected - fitting + 1, list->selected);
    list->first = clamp_i32(list->first, 0, count - fitting);
    list->end = list->first + fitting;
}

static void draw_bar(Ui *ui, const List *list, Rect bar, int count) {
    canvas_panel(ui->canvas, bar, BAR_WIDTH, COLOR_INK);
    Rect thumb = {bar.x, bar.y + bar.h * list->first / count, bar.w,
                  bar.h * (list->end - list->first) / count};
    canvas_panel(ui->canvas, thumb, BAR_WIDTH, COLOR_MUTED);
}

float list_height(const Ui *ui, const List *list, int count) {
    return (float)count * (ui_target(ui, list->row_height) + ROW_GAP) - ROW_GAP;
}

int ui_list(Ui *ui, List *list, Rect box, const char *label, int count) {
    list->row_height = ui_target(ui, list->row_height);
    int fitting = min_i32(count, (int)((box.h + ROW_GAP) / (list->row_height + ROW_GAP)));
    if (fitting <= 0) {
        *list = (List){.row_height = list->row_height};
        return NO_ROW;
    }
    list->focused = ui_stop(ui, box, label);
    list->selected = clamp_i32(list->selected, 0, count - 1);
    list->rows = box;
    list->rows.h = fitting * (list->row_height + ROW_GAP) - ROW_GAP;
    take_moves(ui, list, count, fitting);
    if (fitting < count) draw_bar(ui, list, cut_right(&list->rows, BAR_WIDTH, ROW_GAP), count);

    int pressed = list->focused && ui_take_action(ui, MENU_CONFIRM) ? list->selected : NO_ROW;
    for (int i = list->first; i < list->end; i++) {
        Rect plate = plate_of(list, i);
        if (ui_take_click(ui, plate)) list->selected = pressed = i;
        if (list->focused && ui->pointer_moved && rect_contains(plate, ui->pointer)) list->selected = i;
    }
    for (int i = list->first; i < list->end; i++)
        ui_draw_row(ui, plate_of(list, i), COLOR_RAISED, list->focused && i == list->selected);
    if (pressed != NO_ROW) ui->feedback = SOUND_MENU_CONFIRM;
    return pressed;
}
