/* Where the editor's parts lie, for those that draw them and those that take the pointer. */
#include "client/screens/editor/state.h"

enum { PLACE_SIZE = 58, PLACE_GAP = 6, BAR_MARGIN = 6, HINTS_HEIGHT = 36, SELECTION_BUTTON_WIDTH = 148 };

int palette_place_count(const Editor *editor) {
    return TOOL_PLACES + palette_of(editor->blueprint->mode).count;
}

static int palette_rows(const Editor *editor, float width) {
    return (int)ceilf((float)palette_place_count(editor) /
                      floorf((width + PLACE_GAP) / (PLACE_SIZE + PLACE_GAP)));
}

EditorLayout editor_layout(const App *app, const EditorScreen *screen) {
    const Editor *editor = &screen->editor;
    EditorLayout layout = {0};
    Rect space = canvas_safe_bounds(app->canvas), bounds = canvas_bounds(app->canvas);
    layout.top_bar = rect_inset(cut_top(&space, PLACE_SIZE + 2 * BAR_MARGIN, 0), BAR_MARGIN, BAR_MARGIN);
    if (!on_handheld(app)) layout.hints = cut_bottom(&space, HINTS_HEIGHT, 0);
    float rows = (float)palette_rows(editor, space.w - 2 * BAR_MARGIN);
    layout.palette =
        rect_inset(cut_bottom(&space, rows * (PLACE_SIZE + PLACE_GAP) - PLACE_GAP + 2 * BAR_MARGIN, 0),
                   BAR_MARGIN, BAR_MARGIN);
    float thickness = on_handheld(app) ? 26 : 16;
    layout.scrollbar = editor->blueprint->mode == MODE_RUN ? cut_bottom(&space, thickness, 0)
                                                           : cut_right(&space, thickness, 0);
    layout.field = editor->blueprint->mode == MODE_RUN ? (Rect){0, space.y, bounds.w, space.h} : space;
    if (editor->has_selection && editor->gesture == GESTURE_NONE) {
        int buttons = SELECTION_BUTTONS - (editor->blueprint->mode == MODE_CLIMB);
        Rect row = cut_top(&space, PLACE_SIZE + 2 * BAR_MARGIN, 0);
        layout.selection_bar =
            page_column(rect_inset(row, BAR_MARGIN, BAR_MARGIN), (float)buttons * SELECTION_BUTTON_WIDTH);
    }
    return layout;
}

Rect palette_place_box(const EditorLayout *layout, const Editor *editor, int place) {
    int rows = palette_rows(editor, layout->palette.w),
        across = (palette_place_count(editor) + rows - 1) / rows;
    int row = place / across;
    float pitch = fminf((layout->palette.w + PLACE_GAP) / (float)across, 80);
    float left = rect_centre(layout->palette).x - (pitch * (float)across - PLACE_GAP) / 2;
    return (Rect){left + pitch * (float)(place % across),
                  layout->palette.y + (float)row * (PLACE_SIZE + PLACE_GAP), pitch - PLACE_GAP, PLACE_SIZE};
}

int palette_chosen_place(const Editor *editor) {
    if (editor->tool != TOOL_PIECE) return (int)editor->tool;
    return TOOL_PLACES + (int)(editor->piece - palette_of(editor->blueprint->mode).pieces);
}

void palette_choose_place(Editor *editor, int place) {
    editor_release(editor);
    editor->tool = place < TOOL_PLACES ? (EditorTool)place : TOOL_PIECE;
    if (place >= TOOL_PLACES)
        editor->piece = &palette_of(editor->blueprint->mode).pieces[place - TOOL_PLACES];
}
