#include "client/ui/keypad.h"

#include "client/ui/widgets.h"
#include "shared/language/language.h"

enum { COLUMNS = 10, LETTER_ROWS = 4, ROWS = LETTER_ROWS + 1, KEY_SIZE = 46, KEY_GAP = 6 };

/* The bottom row's keys, each two columns wide. */
typedef enum { KEY_SHIFT, KEY_SPACE, KEY_PASTE, KEY_ERASE, KEY_DONE, WIDE_KEYS } WideKey;

static char letter_at(const UiKeypad *keypad, int row, int column) {
    static const char *const plain[] = {"1234567890", "qwertyuiop", "asdfghjkl:", "zxcvbnm.-/"};
    static const char *const shifted[] = {"!?@#$%&*()", "QWERTYUIOP", "ASDFGHJKL'", "ZXCVBNM,_+"};
    return (keypad->shifted ? shifted : plain)[row][column];
}

static UiEvent press_key(UiKeypad *keypad) {
    if (keypad->row < LETTER_ROWS)
        return (UiEvent){UI_TYPED, .typed = {letter_at(keypad, keypad->row, keypad->column)}};
    switch ((WideKey)(keypad->column / 2)) {
    case KEY_SHIFT: keypad->shifted = !keypad->shifted; return (UiEvent){0};
    case KEY_SPACE: return (UiEvent){UI_TYPED, .typed = " "};
    case KEY_PASTE: return (UiEvent){.kind = UI_PASTE};
    case KEY_ERASE: return (UiEvent){UI_EDIT, .edit = EDIT_BACKSPACE};
    default: return (UiEvent){UI_ACTION, .action = MENU_CONFIRM};
    }
}

void keypad_take_event(Ui *ui) {
    UiKeypad *keypad = &ui->keypad;
    if (!ui->pad_in_use) keypad->open = false;
    if (!keypad->open || ui->event.kind != UI_ACTION) return;
    MenuAction action = ui->event.action;
    int stride = keypad->row < LETTER_ROWS ? 1 : 2;
    ui->event = (UiEvent){0};
    ui->feedback = SOUND_MENU_MOVE;
    switch (action) {
    case MENU_UP: keypad->row = (keypad->row + ROWS - 1) % ROWS; break;
    case MENU_DOWN: keypad->row = (keypad->row + 1) % ROWS; break;
    case MENU_LEFT: keypad->column = (keypad->column + COLUMNS - stride) % COLUMNS; break;
    case MENU_RIGHT: keypad->column = (keypad->column + stride) % COLUMNS; break;
    case MENU_CONFIRM: ui->event = press_key(keypad); break;
    case MENU_SHORTCUT: ui->event = (UiEvent){UI_EDIT, .edit = EDIT_BACKSPACE}; break;
    case MENU_PAUSE: ui->event = (UiEvent){UI_ACTION, .action = MENU_CONFIRM}; break;
    case MENU_BACK: keypad->open = false; break;
    default: break;
    }
}

static void draw_key(Ui *ui, Rect keys, int row, int column, int span, const char *label) {
    bool chosen = row == ui->keypad.row && ui->keypad.column / span == column / span;
    float pitch = (keys.w + KEY_GAP) / COLUMNS;
    Rect key = {keys.x + column * pitch, keys.y + row * (KEY_SIZE + KEY_GAP), span * pitch - KEY_GAP,
                KEY_SIZE};
    canvas_panel(ui->canvas, key, 10, chosen ? COLOR_ACCENT : COLOR_RAISED);
    canvas_text(ui->canvas, label, key, centred(text_style(TEXT_BODY, chosen ? COLOR_INK : COLOR_PAPER)));
}

void keypad_draw(Ui *ui) {
    static const char *const wide_labels[WIDE_KEYS] = {N_("Shift"), N_("Space"), N_("Paste"), N_("Erase"),
                                                       N_("Done")};
    Rect bounds = canvas_bounds(ui->canvas);
    float width = fminf(bounds.w, COLUMNS * (KEY_SIZE + KEY_GAP) - KEY_GAP + 2 * CARD_MARGIN);
    float height = ROWS * (KEY_SIZE + KEY_GAP) - KEY_GAP + 2 * CARD_MARGIN;
    Rect field = ui->caret_box;
    float top = field.y < bounds.h / 2 ? rect_bottom(field) + 24 : field.y - 24 - height;
    Rect card = {(bounds.w - width) / 2, clamp_f(top, 0, bounds.h - height), width, height};
    Rect keys = ui_card(ui, card);
    canvas_outline(ui->canvas, card, CARD_RADIUS, 3, COLOR_MUTED);
    for (int row = 0; row < LETTER_ROWS; row++)
        for (int column = 0; column < COLUMNS; column++)
            draw_key(ui, keys, row, column, 1, (char[]){letter_at(&ui->keypad, row, column), '\0'});
    for (int key = 0; key < WIDE_KEYS; key++)
        draw_key(ui, keys, LETTER_ROWS, key * 2, 2, _(wide_labels[key]));
}
