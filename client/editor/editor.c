#include "client/editor/editor.h"

#include <stdlib.h>

Editor editor_start(Blueprint *blueprint) {
    return (Editor){
        .blueprint = blueprint,
        .history = history_start(blueprint),
        .tool = TOOL_PIECE,
        .piece = palette_of(blueprint->mode).pieces,
        .cursor = slots_clamp(blueprint_slots(blueprint), blueprint_slot_at(blueprint, blueprint->start))};
}

void editor_free(Editor *editor) {
    history_free(&editor->history);
    cutting_free(&editor->cutting);
    free(editor->blueprint);
}

static void mark(Editor *editor, GridSlot slot) {
    if (editor->gesture == GESTURE_ERASE)
        piece_erase(editor->blueprint, slot);
    else
        editor->hit_limit |= !piece_place(editor->piece, editor->blueprint, slot);
}

/* A quick pointer skips slots, which are filled in along a straight line. */
static void mark_line(Editor *editor, GridSlot from, GridSlot to) {
    int across = to.column - from.column, up = to.row - from.row, steps = max_i32(abs(across), abs(up));
    for (int i = 1; i <= steps; i++)
        mark(editor, (GridSlot){from.column + floor_div(2 * across * i + steps, 2 * steps),
                                from.row + floor_div(2 * up * i + steps, 2 * steps)});
}

/* What follows the cursor is done afresh at each slot, so that it leaves no mark on the way. */
static void follow_cursor(Editor *editor) {
    Blueprint *blueprint = editor->blueprint;
    GridSlot cursor = editor->cursor, pressed = editor->pressed_at;
    if (editor->gesture == GESTURE_SELECT) {
        editor->selection = slots_between(pressed, cursor);
        return;
    }
    history_revert(&editor->history, blueprint);
    if (editor->gesture == GESTURE_PLACE) {
        editor->hit_limit = !piece_place(editor->piece, blueprint, cursor);
    } else if (editor->gesture == GESTURE_PASTE) {
        editor->hit_limit =
            !region_paste(blueprint, &editor->cutting, cutting_region(&editor->cutting, blueprint, cursor));
    } else {
        CellRange lifted = editor->lifted;
        GridSlot corner = {lifted.left + cursor.column - pressed.column,
                           lifted.bottom + cursor.row - pressed.row};
        editor->selection = slot_equal(cursor, pressed) ? lifted : region_move(blueprint, lifted, corner);
    }
}

/* On the selection, or on a piece that stands alone, a press picks that up. */
static Gesture begin_selecting(Editor *editor) {
    GridSlot slot = editor->cursor;
    bool on_selection = editor->has_selection && slots_contain(editor->selection, slot);
    editor->has_selection = true;
    if (!on_selection && !piece_find(editor->blueprint, &slot)) return GESTURE_SELECT;
    editor->lifted = on_selection ? editor->selection : slots_between(slot, slot);
    return GESTURE_MOVE;
}

static Gesture begin(Editor *editor, EditorTool tool) {
    switch (tool) {
    case TOOL_SELECT: return begin_selecting(editor);
    case TOOL_PASTE: return editor->cutting.columns > 0 ? GESTURE_PASTE : GESTURE_NONE;
    case TOOL_ERASE: return GESTURE_ERASE;
    case TOOL_PIECE: return piece_trails(editor->piece) ? GESTURE_TRAIL : GESTURE_PLACE;
    default: return GESTURE_NONE;
    }
}

static bool leaves_trail(const Editor *editor) {
    return editor->gesture == GESTURE_TRAIL || editor->gesture == GESTURE_ERASE;
}

void editor_press(Editor *editor, EditorTool tool) {
    editor_release(editor);
    editor->hit_limit = false;
    editor->pressed_at = editor->cursor;
    editor->gesture = begin(editor, tool);
    if (editor->gesture == GESTURE_NONE) return;
    editor->has_selection = tool == TOOL_SELECT;
    if (leaves_trail(editor))
        mark(editor, editor->cursor);
    else
        follow_cursor(editor);
}

void editor_move(Editor *editor, GridSlot slot) {
    GridSlot from = editor->cursor;
    editor->cursor = slots_clamp(blueprint_slots(editor->blueprint), slot);
    if (editor->gesture == GESTURE_NONE || slot_equal(from, editor->cursor)) return;
    if (leaves_trail(editor))
        mark_line(editor, from, editor->cursor);
    else
        follow_cursor(editor);
}

void editor_commit(Editor *editor) {
    editor->revision += history_commit(&editor->history, editor->blueprint);
}

void editor_release(Editor *editor) {
    if (editor->gesture == GESTURE_NONE) return;
    /* A tap beside everything only lets go of the selection. */
    if (editor->gesture == GESTURE_SELECT && slot_equal(editor->cursor, editor->pressed_at)) {
        GridSlot at = editor->cursor;
        editor->has_selection =
            editor->blueprint->mode == MODE_RUN && editor->blueprint->cells[at.row][at.column] != CELL_EMPTY;
    }
    editor->gesture = GESTURE_NONE;
    editor_commit(editor);
}

void editor_cancel(Editor *editor) {
    if (editor->gesture == GESTURE_NONE) return;
    if (editor->gesture == GESTURE_MOVE) editor->selection = editor->lifted;
    if (editor->gesture == GESTURE_SELECT) editor->has_selection = false;
    editor->gesture = GESTURE_NONE;
    editor->hit_limit = false;
    history_revert(&editor->history, editor->blueprint);
}

static void travel(Editor *editor, bool (*step)(History *, Blueprint *)) {
    editor_release(editor);
    editor->has_selection = editor->hit_limit = false;
    editor->revision += step(&editor->history, editor->blueprint);
}

void editor_undo(Editor *editor) {
    travel(editor, history_undo);
}

void editor_redo(Editor *editor) {
    travel(editor, history_redo);
}

bool editor_can_undo(const Editor *editor) {
    return editor->history.done > 0;
}

bool editor_can_redo(const Editor *editor) {
    return editor->history.done < editor->history.count;
}

void editor_select_all(Editor *editor) {
    editor_release(editor);
    const Blueprint *blueprint = editor->blueprint;
    CellRange all = blueprint_slots(blueprint);
    GridSlot far = {blueprint->columns - 1, blueprint->rows - 1};
    if (blueprint->mode == MODE_CLIMB) far = (GridSlot){all.right, blueprint_anchor(blueprint).row};
    for (int kind = 0; kind < OBJECT_KINDS; kind++)
        for (int i = 0; i < blueprint->object_counts[kind]; i++)
            far.row =
                max_i32(far.row, blueprint_slot_at(blueprint, (Point){0, blueprint->objects[kind][i].y}).row);
    editor->selection = slots_between((GridSlot){0, 0}, slots_clamp(all, far));
    editor->has_selection = true;
    editor->tool = TOOL_SELECT;
}

void editor_copy(Editor *editor) {
    editor_release(editor);
    if (!editor->has_selection) return;
    cutting_free(&editor->cutting);
    editor->cutting = region_copy(editor->blueprint, editor->selection);
    editor->tool = TOOL_PASTE;
}

void editor_delete(Editor *editor) {
    editor_release(editor);
    if (editor->has_selection) region_clear(editor->blueprint, editor->selection);
    editor->has_selection = false;
    editor_commit(editor);
}

void editor_fill(Editor *editor) {
    editor_release(editor);
    if (!editor->has_selection || editor->piece->kind != PIECE_CELL) return;
    editor->hit_limit = !region_fill(editor->blueprint, editor->selection, editor->piece->cell);
    editor_commit(editor);
}
