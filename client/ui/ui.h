/* The focus and the input that widgets share. A screen calls its widgets anew in every frame, between
 * ui_begin() and ui_end(); each frame carries at most one event, which the first widget to want it takes.
 * A widget is known by where it is, so it needs no name and no state. */
#pragma once

#include "client/controls/controls.h"
#include "client/draw/typeset.h"
#include "client/platform/typing.h"
#include "client/sound/sound.h"
#include "client/ui/layout.h"
#include "client/ui/text_edit.h"

enum { UI_STOPS_MAX = 48, UI_FIELDS_MAX = 4, UI_LABEL_SIZE = 48, UI_COMPOSITION_SIZE = 128 };

typedef enum {
    UI_NOTHING,
    UI_ACTION,
    UI_LETTER, /* A letter's key, outside a text field. */
    UI_CLICK,
    UI_WHEEL,
    UI_TYPED,
    UI_EDIT,
    UI_COPY,
    UI_CUT,
    UI_PASTE,
} UiEventKind;

typedef struct {
    UiEventKind kind;
    union {
        MenuAction action;
        char letter;
        int rows_down;
        char typed[SDL_TEXTINPUTEVENT_TEXT_SIZE];
        EditKey edit;
    };
} UiEvent;

/* A place where the focus can rest. */
typedef struct {
    Rect box;
    char label[UI_LABEL_SIZE];
} UiStop;

typedef struct {
    bool placed;  /* Until it is, the first widget takes the focus. */
    Vec at;       /* From the middle of the canvas, so that it follows a resized window. */
    float scroll; /* How far up the page has been moved. */
} UiFocus;

/* The finger that came down last. */
typedef struct {
    enum { FINGER_LIFTED, FINGER_RESTING, FINGER_SLIDING, FINGER_SCROLLING } state;
    SDL_FingerID id;
    Vec start;
    bool slid;  /* Sideways, in this frame. */
    float pull; /* Upward, in this frame. A list takes it first, then the page. */
} UiFinger;

/* The keyboard drawn on the screen, for typing with a pad or a finger. */
typedef struct {
    bool open, shifted;
    int row, column;
} UiKeypad;

/* Starts as {.canvas = canvas}, which it borrows. */
typedef struct {
    Canvas *canvas;
    float seconds;                 /* For animation; it stands still under reduced motion. */
    bool pad_in_use, touch_in_use; /* Set by the owner. */
    bool inert; /* While set, widgets draw but take neither focus nor input: they are behind a dialog. */
    UiEvent event;
    UiFocus focus;
    bool focus_moved; /* In this frame, to another widget. */
    Vec pointer;
    bool pointer_moved, pointer_held;
    UiFinger finger;
    float page_foot, safe_height; /* For scrolling. */
    UiStop stops[UI_STOPS_MAX];
    int stop_count, focused_stop;
    float width;            /* The canvas's, in the last frame. */
    int kept_stop;          /* The one that keeps the focus while the page reflows, or -1. */
    const char *icon_label; /* Of the focused button, if that shows only an icon; else NULL. */
    Sound feedback;         /* What this frame should sound like, or SOUND_COUNT. */

    TypingField fields[UI_FIELDS_MAX]; /* Those that show. */
    int field_count;
    bool typing;      /* Whether a text field had the focus in this frame. */
    bool kept_typing; /* And whether it still had at the end of the last. */
    TextEdit edit;
    Rect caret_box;
    char composition[UI_COMPOSITION_SIZE]; /* What an input method has not yet committed. */
    UiKeypad keypad;
} Ui;

/* Takes the pointer, typing and letter keys; menu actions come through ui_post_action(). */
void ui_handle_event(Ui *ui, const SDL_Event *event);
/* The key's letter, or 0. In a layout with no Latin letters, shortcuts keep their usual places. */
char ui_letter_of(SDL_Keysym key);
void ui_post_action(Ui *ui, MenuAction action);
/* Whether this frame has its event. The owner holds back any more until the next frame. */
bool ui_has_event(const Ui *ui);

void ui_begin(Ui *ui, float seconds);
/* Moves the focus, if no widget took the direction that was pressed. */
void ui_end(Ui *ui);

/* Each is true, once, if that is this frame's event. */
bool ui_take_action(Ui *ui, MenuAction action);
bool ui_take_letter(Ui *ui, char letter);
bool ui_take_click(Ui *ui, Rect box);
/* -1 for left, 1 for right, or 0. */
int ui_take_step(Ui *ui);

/* `size`, or more where a finger needs it. */
static inline float ui_target(const Ui *ui, float size) {
    return canvas_is_handheld(ui->canvas) ? fmaxf(size, TARGET_MIN) : size;
}

/* Adds a place for the focus, and returns whether it is there. */
bool ui_stop(Ui *ui, Rect box, const char *label);
void ui_focus_on(Ui *ui, Rect box);
/* For a new screen or dialog: drops the event, and gives the focus to the first widget. */
void ui_reset_focus(Ui *ui);
/* After ui_end(): the label of the focused widget, or "". */
const char *ui_focused_label(const Ui *ui);
