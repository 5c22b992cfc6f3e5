#include "client/ui/field.h"

#include <string.h>

#include "client/platform/clipboard.h"
#include "client/ui/widgets.h"
#include "shared/base/graphemes.h"
#include "shared/base/unicode.h"

static bool is_between_characters(const char *text, size_t at) {
    return at <= strlen(text) && (text[at] & 0xC0) != 0x80;
}

static void paste(TextEdit *edit) {
    Buffer clipboard = {0};
    clipboard_paste(&clipboard);
    text_edit_insert(edit, buffer_text(&clipboard));
    buffer_free(&clipboard);
}

/* An arrow key that would take the caret past an end moves the focus instead. */
static MenuAction way_out(const TextEdit *edit, UiEvent event) {
    if (event.kind != UI_EDIT || edit->selected) return MENU_NONE;
    if (event.edit == EDIT_LEFT && edit->caret == 0) return MENU_LEFT;
    return event.edit == EDIT_RIGHT && !edit->text[edit->caret] ? MENU_RIGHT : MENU_NONE;
}

static void take_editing(Ui *ui, bool secret) {
    TextEdit *edit = &ui->edit;
    ui_post_action(ui, way_out(edit, ui->event));
    switch (ui->event.kind) {
    case UI_TYPED: text_edit_insert(edit, ui->event.typed); break;
    case UI_EDIT: text_edit_press(edit, ui->event.edit); break;
    case UI_PASTE: paste(edit); break;
    case UI_COPY:
    case UI_CUT:
        if (!secret) clipboard_copy(edit->text);
        if (ui->event.kind == UI_CUT && edit->selected) text_edit_press(edit, EDIT_DELETE);
        break;
    default: return;
    }
    ui->event = (UiEvent){0};
}

static void take_platform_editing(TextEdit *edit, TypingField field) {
    size_t caret = edit->caret;
    const char *edited = typing_edit(edit->text, &caret, field);
    if (edited) {
        edit->selected = true;
        text_edit_insert(edit, edited);
    }
    if (is_between_characters(edit->text, caret)) edit->caret = caret;
}

/* Confirming with a pad opens the keyboard on the screen; confirming there submits. */
static bool take_submit(Ui *ui) {
    if (!ui_take_action(ui, MENU_CONFIRM)) return false;
    ui->feedback = SOUND_MENU_CONFIRM;
    ui->keypad = (UiKeypad){.open = ui->pad_in_use && !ui->keypad.open};
    return !ui->keypad.open;
}

static void append_shown(Buffer *shown, const char *text, size_t size, bool secret) {
    size_t start = shown->size;
    buffer_append(shown, text, size);
    if (!secret) return;
    size_t length = unicode_length(buffer_text(shown) + start);
    buffer_truncate(shown, start);
    for (size_t i = 0; i < length; i++) buffer_printf(shown, "•");
}

/* Scrolls so that the caret shows, with whatever is being composed underlined before it. */
static void draw_edited(Ui *ui, Rect space, bool secret, TextStyle style) {
    const TextEdit *edit = &ui->edit;
    Buffer shown = {0};
    append_shown(&shown, edit->text, edit->caret, secret);
    float composed_from = canvas_text_width(ui->canvas, buffer_text(&shown), style);
    append_shown(&shown, ui->composition, strlen(ui->composition), secret);
    float caret = canvas_text_width(ui->canvas, buffer_text(&shown), style);
    append_shown(&shown, edit->text + edit->caret, strlen(edit->text + edit->caret), secret);

    /* Text that runs leftward starts at the right end of the field. */
    bool leftward = graphemes_run_leftward(buffer_text(&shown));
    float scroll = fmaxf(0, caret - space.w), way = leftward ? -1 : 1;
    Vec start = {leftward ? rect_right(space) + scroll : space.x - scroll, rect_centre(space).y};
    float caret_x = start.x + way * caret, composed_x = start.x + way * composed_from;
    style.align = leftward ? ALIGN_RIGHT : ALIGN_LEFT;
    Rect clip = canvas_clip(ui->canvas, rect_inset(space, -4, 0));
    if (edit->selected)
        canvas_fill(ui->canvas, (Rect){fminf(start.x, caret_x), start.y - 15, caret, 30}, COLOR_RAISED);
    canvas_text_at(ui->canvas, buffer_text(&shown), start, style);
    canvas_fill(ui->canvas, (Rect){fminf(composed_x, caret_x), start.y + 13, caret - composed_from, 2},
                COLOR_ACCENT);
    ui->caret_box = (Rect){caret_x, start.y - 13, 2, 26};
    if (wrap_f(ui->seconds, 1) < 0.6F) canvas_fill(ui->canvas, ui->caret_box, COLOR_ACCENT);
    canvas_restore_clip(ui->canvas, clip);
    buffer_free(&shown);
}

static void draw_resting(Ui *ui, Rect space, Field field, TextStyle style) {
    Buffer shown = {0};
    append_shown(&shown, field.text, strlen(field.text), field.secret);
    canvas_text(ui->canvas, buffer_text(&shown), space, style);
    buffer_free(&shown);
}

FieldState ui_field(Ui *ui, Rect box, Field field) {
    /* A handheld's page shifts as its keyboard opens or it is turned, which must not end the typing. */
    bool follows = canvas_is_handheld(ui->canvas) && ui->kept_typing && ui->edit.text == field.text;
    if (follows && !ui->focus_moved && !ui->inert) ui_focus_on(ui, box);
    bool focused = ui_stop(ui, box, field.label);
    Rect space = rect_inset(box, 16, 0);
    TextStyle style = text_style(TEXT_BODY, COLOR_PAPER);
    TypingField shown = {canvas_to_window(ui->canvas, box), field.secret};
    if (!ui->inert && ui->field_count < UI_FIELDS_MAX) ui->fields[ui->field_count++] = shown;
    if (focused) {
        /* The caller may have changed the text, so an old caret is trusted only between two characters. */
        if (ui->edit.text != field.text || !is_between_characters(field.text, ui->edit.caret))
            ui->edit = (TextEdit){field.text, field.max_characters, .caret = strlen(field.text)};
        ui->typing = true;
        take_platform_editing(&ui->edit, shown);
        take_editing(ui, field.secret);
    }
    ui_draw_row(ui, box, COLOR_INK, focused);
    if (!*field.text && !(focused && *ui->composition))
        canvas_text(ui->canvas, field.label, rect_inset(space, 4, 0),
                    text_style(20, color_faded(COLOR_MUTED, 0.75F)));
    if (!focused) {
        draw_resting(ui, space, field, style);
        return FIELD_RESTING;
    }
    draw_edited(ui, space, field.secret, style);
    if (ui->touch_in_use && !typing_has_touch_keyboard() && ui_take_click(ui, box))
        ui->keypad = (UiKeypad){.open = true};
    return take_submit(ui) ? FIELD_SUBMITTED : FIELD_FOCUSED;
}
