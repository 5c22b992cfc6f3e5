#include "client/ui/keypad.h"

#include "client/ui/widgets.h"
#include "shared/language/language.h"

enum { COLUMNS = 10, LETTER_ROWS = 4, ROWS = LETTER_ROWS + 1, KEY_SIZE = 46, KEY_GAP = 6, MARGIN = 10 };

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

static int span_of(int row) {
    return row < LETTER_ROWS ? 1 : 2;
}

/* Under the field, or else over it. */
static Rect card_of(const Ui *ui) {
    Rect safe = canvas_safe_bounds(ui->canvas), field = ui->caret_box;
    float width = fminf(safe.w, COLUMNS * (ui_target(ui, KEY_SIZE) + KEY_GAP) - KEY_GAP + 2 * MARGIN);
    float height = ROWS * (KEY_SIZE + KEY_GAP) - KEY_GAP + 2 * MARGIN;
    float top = field.y < rect_centre(safe).y ? rect_bottom(field) + 24 : field.y - 24 - height;
    return (Rect){rect_centre(safe).x - width / 2, clamp_f(top, safe.y, rect_bottom(safe) - height), width,
                  height};
}

Rect keypad_key_box(const Ui *ui, int row, int column) {
    Rect keys = rect_inset(card_of(ui), MARGIN, MARGIN);
    float pitch = (keys.w + KEY_GAP) / COLUMNS;
    column -= column % span_of(row);
    return (Rect){keys.x + column * pitch, keys.y + row * (KEY_SIZE + KEY_GAP),
                  span_of(row) * pitch - KEY_GAP, KEY_SIZE};
}

static void take_tap(Ui *ui) {
    UiKeypad *keypad = &ui->keypad;
    keypad->open = ui_take_click(ui, card_of(ui));
    if (!keypad->open) return;
    Rect keys = rect_inset(card_of(ui), MARGIN - KEY_GAP / 2.0F, MARGIN - KEY_GAP / 2.0F);
    keypad->row = SDL_min((int)(ROWS * ramp(ui->pointer.y, keys.y, rect_bottom(keys))), ROWS - 1);
    keypad->column = SDL_min((int)(COLUMNS * ramp(ui->pointer.x, keys.x, rect_right(keys))), COLUMNS - 1);
    ui->event = press_key(keypad);
    ui->feedback = SOUND_MENU_MOVE;
}

static void take_action(Ui *ui) {
    UiKeypad *keypad = &ui->keypad;
    MenuAction action = ui->event.action;
    int stride = span_of(keypad->row);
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

void keypad_take_event(Ui *ui) {
    if (ui->touch_in_use && ui->event.kind == UI_CLICK)
        take_tap(ui);
    else if (ui->pad_in_use && ui->event.kind == UI_ACTION)
        take_action(ui);
    else if (!ui->pad_in_use && (!ui->touch_in_use || ui_has_event(ui)))
        ui->keypad.open = false;
}

static void draw_key(Ui *ui, int row, int column, const char *label) {
    bool chosen =
        ui->pad_in_use && row == ui->keypad.row && ui->keypad.column / span_of(row) == column / span_of(row);
    Rect key = keypad_key_box(ui, row, column);
    canvas_panel(ui->canvas, key, 10, chosen ? COLOR_ACCENT : COLOR_RAISED);
    canvas_text(ui->canvas, label, key, centred(text_style(TEXT_BODY, chosen ? COLOR_INK : COLOR_PAPER)));
}

void keypad_draw(Ui *ui) {
    static const char *const wide_labels[WIDE_KEYS] = {N_("Shift"), N_("Space"), N_("Paste"), N_("Erase"),
                                                       N_("Done")};
    ui_card(ui, card_of(ui));
    canvas_outline(ui->canvas, card_of(ui), CARD_RADIUS, 3, COLOR_MUTED);
    for (int row = 0; row < LETTER_ROWS; row++)
        for (int column = 0; column < COLUMNS; column++)
            draw_key(ui, row, column, (char[]){letter_at(&ui->keypad, row, column), '\0'});
    for (int key = 0; key < WIDE_KEYS; key++) draw_key(ui, LETTER_ROWS, key * 2, _(wide_labels[key]));
}
