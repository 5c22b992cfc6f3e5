#include "client/ui/toolbar.h"

#include "client/ui/widgets.h"

enum { TOOL_GAP = 8, PADDING = 24, ICON_WIDTH = 33 };

static float label_width(Ui *ui, const Tool *tool) {
    return fmaxf(TARGET_MIN,
                 canvas_text_width(ui->canvas, tool->label, (TextStyle){.size = TEXT_BODY}) + PADDING);
}

/* Of the tools from `first` up to `end`, with `extra` for each. */
static float row_width(Ui *ui, const Toolbar *bar, int first, int end, float extra) {
    float width = -TOOL_GAP;
    for (const Tool *tool = bar->tools + first; tool < bar->tools + end; tool++)
        if (tool->label) width += label_width(ui, tool) + extra + TOOL_GAP;
    return width;
}

static bool takes_two_rows(Ui *ui, const Toolbar *bar, float width) {
    return canvas_is_handheld(ui->canvas) && row_width(ui, bar, 0, TOOLS_MAX, 0) > width;
}

float toolbar_height(Ui *ui, const Toolbar *bar, float width, float row_height) {
    if (row_width(ui, bar, 0, TOOLS_MAX, 0) < 0) return 0;
    row_height = ui_target(ui, row_height);
    return takes_two_rows(ui, bar, width) ? 2 * row_height + TOOL_GAP : row_height;
}

static int show_row(Ui *ui, Rect row, const Toolbar *bar, int first, int end) {
    float icon_width = row_width(ui, bar, first, end, ICON_WIDTH) <= row.w ? ICON_WIDTH : 0;
    float spare = row.w - row_width(ui, bar, first, end, icon_width);
    int count = 0, labelled = end, pressed = NO_TOOL;
    for (int i = end - 1; i >= first; i--) {
        if (!bar->tools[i].label) continue;
        count++;
        if (spare >= 0) continue;
        spare += label_width(ui, &bar->tools[i]) - TARGET_MIN;
        labelled = i;
    }
    for (int i = first; i < end; i++) {
        const Tool *tool = &bar->tools[i];
        if (!tool->label) continue;
        float width = i < labelled ? label_width(ui, tool) + icon_width : TARGET_MIN;
        Rect box = cut_left(&row, width + spare / (float)count, TOOL_GAP);
        if (i < labelled ? ui_button(ui, box, icon_width > 0 ? tool->icon : NULL, tool->label)
                         : ui_icon_button(ui, box, tool->icon, tool->label))
            pressed = i;
        if (tool->lit) canvas_outline(ui->canvas, box, ROW_RADIUS + 2, 3, COLOR_GOOD);
    }
    return pressed;
}

int ui_toolbar(Ui *ui, Rect box, const Toolbar *bar) {
    if (!takes_two_rows(ui, bar, box.w)) return show_row(ui, box, bar, 0, TOOLS_MAX);
    int split = 1;
    while (row_width(ui, bar, 0, split + 1, 0) < row_width(ui, bar, split, TOOLS_MAX, 0)) split++;
    int upper = show_row(ui, cut_top(&box, (box.h - TOOL_GAP) / 2, TOOL_GAP), bar, 0, split);
    int lower = show_row(ui, box, bar, split, TOOLS_MAX);
    return upper != NO_TOOL ? upper : lower;
}
