/* What the parts of the editor's screen share. */
#pragma once

#include "client/editor/editor.h"
#include "client/editor/scout.h"
#include "client/screens/editor/viewport.h"
#include "client/screens/page.h"

typedef enum { EDITOR_DIALOG_NONE, EDITOR_DIALOG_MENU, EDITOR_DIALOG_DETAILS } EditorDialog;
typedef enum { DRAG_NONE, DRAG_TOOL, DRAG_VIEW, DRAG_SCROLLBAR } PointerDrag;

/* The mouse, or the fingers that came down on the level. */
typedef struct {
    PointerDrag drag;
    Vec at;
    int finger_count;
    SDL_FingerID fingers[2];
    Vec finger_spots[2];
    float pinched_from; /* The distance between two fingers at the last change of zoom. */
} EditorPointer;

/* Work is written once it has rested, so that no stroke waits for the disk. */
typedef struct {
    Path path;        /* Empty until the first change. */
    LevelTitle title; /* That the file is named after. */
    uint32_t seen_revision, saved_revision;
    uint64_t due_us, overdue_us; /* 0 while all is saved. */
    bool failing;
} Autosave;

typedef struct {
    Editor editor;
    Viewport viewport;
    EditorPointer pointer;
    Vec stick;        /* A pad's right one, from -1 to 1. */
    bool triggers[2]; /* Held. */
    Autosave autosave;

    bool guides;
    Scout scout;
    uint32_t scouted_revision;
    Buffer tested_path; /* Of the last test. */

    EditorDialog dialog;
    LevelLabels typed;
} EditorScreen;

/* --- layout.c --- */

typedef struct {
    Rect top_bar, field, scrollbar, palette, hints;
    Rect selection_bar; /* Over the field; empty without a selection. */
} EditorLayout;

/* The palette has a place for each tool, and then one for each piece. */
enum { TOOL_PLACES = TOOL_PIECE, SELECTION_BUTTONS = 3 };

EditorLayout editor_layout(const App *app, const EditorScreen *screen);
int palette_place_count(const Editor *editor);
Rect palette_place_box(const EditorLayout *layout, const Editor *editor, int place);
int palette_chosen_place(const Editor *editor);
void palette_choose_place(Editor *editor, int place);

/* --- board.c, bars.c and dialogs.c draw, and the last two take their own clicks. --- */

void editor_board_draw(App *app, const EditorScreen *screen, const EditorLayout *layout);
/* `box` is one unit square, about the piece's centre. */
void piece_picture_draw(App *app, const Blueprint *blueprint, const Piece *piece, Rect box);
void editor_bars_show(App *app, EditorScreen *screen, const EditorLayout *layout);
void editor_dialog_show(App *app, EditorScreen *screen);
void editor_open_details(EditorScreen *screen);
/* Keeps what was typed. */
void editor_close_dialog(EditorScreen *screen);

/* --- pointer.c and keys.c. Those for events are true if they used it up. --- */

bool editor_take_pointer(App *app, EditorScreen *screen, const SDL_Event *event);
/* Scrolls while a drag is at the edge of the field. */
void editor_follow_pointer(App *app, EditorScreen *screen, const EditorLayout *layout);
bool editor_take_key(App *app, EditorScreen *screen, const SDL_Event *event);
void editor_take_actions(App *app, EditorScreen *screen);

/* --- saving.c and screen.c --- */

/* Saves what is due, or with `now` whatever is not saved yet. */
void editor_autosave(App *app, EditorScreen *screen, bool now);
/* Ends whatever a button or a finger is doing, since its release will go elsewhere. */
void editor_let_go(EditorScreen *screen);
/* From the cursor, or else from the start. */
void editor_test(App *app, EditorScreen *screen, bool from_cursor);
void editor_send(App *app, EditorScreen *screen);
