/* The level editor without its screen: a cursor, tools that work by press, move and release, a selection, and
 * undo. Mouse, finger, keys and pad all come down to these calls. */
#pragma once

#include "client/editor/history.h"
#include "client/editor/pieces.h"
#include "client/editor/region.h"

typedef enum { TOOL_PAN, TOOL_SELECT, TOOL_PASTE, TOOL_ERASE, TOOL_PIECE } EditorTool;

typedef enum {
    GESTURE_NONE,
    GESTURE_TRAIL,
    GESTURE_PLACE,
    GESTURE_ERASE,
    GESTURE_PASTE,
    GESTURE_SELECT,
    GESTURE_MOVE,
} Gesture;

/* Screens read it, and set `tool` and `piece`. */
typedef struct {
    Blueprint *blueprint;
    History history;
    uint32_t revision; /* Grows whenever a change is settled, undone or redone. */
    bool hit_limit;    /* In the last edit, which left some pieces out. */

    EditorTool tool;
    const Piece *piece;
    GridSlot cursor;
    bool has_selection;
    CellRange selection;
    Cutting cutting;

    Gesture gesture;
    GridSlot pressed_at;
    CellRange lifted; /* Where the selection was when a move began. */
} Editor;

/* Takes over `blueprint`. */
Editor editor_start(Blueprint *blueprint);
void editor_free(Editor *editor);

/* Uses `tool` at the cursor. Until the release, all that it does is one step to undo. */
void editor_press(Editor *editor, EditorTool tool);
/* Moves the cursor, as far as the limits allow, and drags whatever is pressed. */
void editor_move(Editor *editor, GridSlot slot);
void editor_release(Editor *editor);
/* Ends the gesture as if it had never begun. */
void editor_cancel(Editor *editor);

/* Makes a step of changes that the caller has made to the blueprint. */
void editor_commit(Editor *editor);
void editor_undo(Editor *editor);
void editor_redo(Editor *editor);
bool editor_can_undo(const Editor *editor);
bool editor_can_redo(const Editor *editor);

void editor_select_all(Editor *editor);
/* These need a selection, and do nothing without. Copying takes up the paste tool. */
void editor_copy(Editor *editor);
void editor_delete(Editor *editor);
/* With the chosen piece, if that is a cell. */
void editor_fill(Editor *editor);
