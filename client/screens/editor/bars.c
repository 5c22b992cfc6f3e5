/* The buttons around the level. They are for the mouse and fingers, and take no focus: keys and pads have
 * each of them on a key or in the menu. */
#include <stdio.h>

#include "client/screens/editor/state.h"
#include "shared/base/text.h"
#include "shared/language/language.h"

enum { KEY_GAP = 6, NOTE_HEIGHT = 32, TITLE_WIDTH_MIN = 220 };

static const struct {
    const char *icon, *name;
} TOOLS[TOOL_PLACES] = {[TOOL_PAN] = {"icon_move", N_("Look around")},
                        [TOOL_SELECT] = {"icon_select", N_("Select and move")},
                        [TOOL_PASTE] = {"icon_paste", N_("Paste")},
                        [TOOL_ERASE] = {"icon_erase", N_("Erase")}};

typedef struct {
    App *app;
    const char *pointed; /* The name of the button under the mouse, or NULL. */
} Bars;

typedef struct {
    const char *icon, *name;
    bool lit, idle, named; /* An idle one has nothing to do. A named one shows its name. */
} BarButton;

static bool press(Bars *bars, Rect box, BarButton button) {
    Ui *ui = &bars->app->ui;
    bool pointed = !ui->inert && !ui->touch_in_use && !ui->pad_in_use && rect_contains(box, ui->pointer);
    if (pointed) bars->pointed = button.name;
    Color plate =
        button.lit ? COLOR_ACCENT : color_mix(COLOR_RAISED, COLOR_MUTED, pointed && !button.idle ? 0.3F : 0);
    Color ink = button.lit ? COLOR_INK : color_faded(COLOR_PAPER, button.idle ? 0.3F : 1);
    canvas_panel(ui->canvas, box, ROW_RADIUS, plate);
    Rect face = box;
    if (button.named) {
        TextStyle style = text_style(20, ink);
        cut_left(&face, fmaxf(6, (face.w - 36 - canvas_text_width(ui->canvas, button.name, style)) / 2), 0);
        Rect label = face;
        face = cut_left(&label, 28, 6);
        canvas_text(ui->canvas, button.name, label, style);
    }
    if (button.icon) canvas_icon(ui->canvas, button.icon, rect_centre(face), 28, ink);
    if (!ui_take_click(ui, box)) return false;
    ui->feedback = button.idle ? SOUND_MENU_REFUSE : SOUND_MENU_MOVE;
    return !button.idle;
}

static float named_width(App *app, const char *name) {
    return canvas_text_width(app->canvas, name, text_style(20, COLOR_PAPER)) + 62;
}

static void draw_title(App *app, const EditorScreen *screen, Rect space) {
    const Autosave *autosave = &screen->autosave;
    const char *saved = autosave->failing      ? _("Not saved")
                        : autosave->due_us     ? _("Saving…")
                        : *autosave->path.text ? _("Saved")
                                               : _("Saved as you go");
    space = rect_inset(space, 6, 3);
    canvas_text(app->canvas, screen->editor.blueprint->labels.title, cut_top(&space, 28, 0),
                text_style(TEXT_BODY, COLOR_PAPER));
    canvas_text(app->canvas, saved, space,
                text_style(TEXT_SMALL, autosave->failing ? COLOR_BAD : COLOR_MUTED));
}

static void show_top_bar(Bars *bars, EditorScreen *screen, const EditorLayout *layout) {
    App *app = bars->app;
    Editor *editor = &screen->editor;
    Rect space = layout->top_bar;
    bool narrow = page_is_narrow(app);
    float side = narrow ? (space.w - 6 * KEY_GAP) / 7 : space.h;
    float start_width = named_width(app, _("From the start")),
          here_width = named_width(app, _("Test from here"));
    bool named = space.w - 5 * (side + GAP) - start_width - here_width >= TITLE_WIDTH_MIN;
    Vec middle = rect_centre(layout->field);
    if (press(bars, cut_left(&space, side, KEY_GAP), (BarButton){.icon = "icon_menu", .name = _("Menu")}))
        screen->dialog = EDITOR_DIALOG_MENU;
    if (press(bars, cut_right(&space, named ? start_width : side, KEY_GAP),
              (BarButton){"icon_play", _("From the start"), .named = named}))
        editor_test(app, screen, false);
    if (press(bars, cut_right(&space, named ? here_width : side, narrow ? KEY_GAP : GAP),
              (BarButton){"icon_pin", _("Test from here"), .named = named}))
        editor_test(app, screen, true);
    if (press(bars, cut_right(&space, side, KEY_GAP),
              (BarButton){.icon = "icon_zoom_in", .name = _("Zoom in")}))
        viewport_zoom(&screen->viewport, 1, middle);
    if (press(bars, cut_right(&space, side, narrow ? KEY_GAP : GAP),
              (BarButton){.icon = "icon_zoom_out", .name = _("Zoom out")}))
        viewport_zoom(&screen->viewport, -1, middle);
    if (press(bars, cut_right(&space, side, KEY_GAP),
              (BarButton){"icon_redo", _("Redo"), .idle = !editor_can_redo(editor)}))
        editor_redo(editor);
    if (press(bars, cut_right(&space, side, KEY_GAP),
              (BarButton){"icon_undo", _("Undo"), .idle = !editor_can_undo(editor)}))
        editor_undo(editor);
    if (narrow) return;
    draw_title(app, screen, space);
    if (ui_take_click(&app->ui, space)) editor_open_details(screen);
}

static const char *place_name(const Editor *editor, int place) {
    return _(place < TOOL_PLACES ? TOOLS[place].name
                                 : palette_of(editor->blueprint->mode).pieces[place - TOOL_PLACES].name);
}

/* So that each piece about fills its button. */
static float picture_unit(const Blueprint *blueprint, const Piece *piece) {
    if (piece->kind == PIECE_ANCHOR) return blueprint->mode == MODE_CLIMB ? 22 : 44;
    return piece->kind == PIECE_OBJECT && piece->object == OBJECT_PLATFORM ? 25 : 38;
}

static void show_palette(Bars *bars, Editor *editor, const EditorLayout *layout) {
    const Blueprint *blueprint = editor->blueprint;
    for (int place = 0; place < palette_place_count(editor); place++) {
        Rect box = palette_place_box(layout, editor, place);
        BarButton button = {place < TOOL_PLACES ? TOOLS[place].icon : NULL, place_name(editor, place),
                            .lit = place == palette_chosen_place(editor),
                            .idle = place == TOOL_PASTE && !editor->cutting.columns};
        if (press(bars, box, button)) palette_choose_place(editor, place);
        if (place < TOOL_PLACES) continue;
        const Piece *piece = &palette_of(blueprint->mode).pieces[place - TOOL_PLACES];
        float unit = picture_unit(blueprint, piece);
        canvas_panel(bars->app->canvas, rect_inset(box, 4, 4), ROW_RADIUS - 4,
                     color_mix(COLOR_INFO, COLOR_PAPER, 0.55F));
        piece_picture_draw(bars->app, blueprint, piece, rect_around(rect_centre(box), unit, unit));
    }
}

static void show_selection_bar(Bars *bars, Editor *editor, Rect bar) {
    int count = SELECTION_BUTTONS - (editor->blueprint->mode == MODE_CLIMB);
    if (press(bars, column_of(bar, 0, count), (BarButton){"icon_copy", _("Copy"), .named = true})) {
        editor_copy(editor);
        editor->has_selection = false;
    }
    if (press(bars, column_of(bar, 1, count), (BarButton){"icon_bin", _("Delete"), .named = true}))
        editor_delete(editor);
    if (count == SELECTION_BUTTONS &&
        press(bars, column_of(bar, 2, count),
              (BarButton){"icon_grid", _("Fill"), .idle = editor->piece->kind != PIECE_CELL, .named = true}))
        editor_fill(editor);
}

static void draw_scrollbar(Canvas *canvas, const EditorScreen *screen, Rect track) {
    const Camera *camera = &screen->viewport.camera;
    bool run = screen->editor.blueprint->mode == MODE_RUN;
    float length = blueprint_length(screen->editor.blueprint),
          first = run ? camera->corner.x : camera->corner.y;
    float from = ramp(first, 0, length),
          to = ramp(first + (run ? camera->field.w : camera->field.h) / camera->unit, 0, length);
    track = run ? rect_around(rect_centre(track), track.w - 2 * GAP, 8)
                : rect_around(rect_centre(track), 8, track.h - 2 * GAP);
    float whole = run ? track.w : track.h, size = fmaxf(24, (to - from) * whole),
          along = fminf(from * whole, whole - size);
    canvas_panel(canvas, track, 4, COLOR_INK);
    canvas_panel(canvas,
                 run ? (Rect){track.x + along, track.y, size, track.h}
                     : (Rect){track.x, rect_bottom(track) - along - size, track.w, size},
                 4, screen->pointer.drag == DRAG_SCROLLBAR ? COLOR_ACCENT : COLOR_MUTED);
}

/* Cuts its place off one end of `row`. */
static void draw_note(Canvas *canvas, Rect *row, bool at_right, const char *icon, const char *text,
                      Color color) {
    TextStyle style = text_style(TEXT_SMALL, color);
    float width = fminf(row->w, canvas_text_width(canvas, text, style) + (icon ? 52 : 26));
    Rect note = at_right ? cut_right(row, width, KEY_GAP) : cut_left(row, width, KEY_GAP);
    canvas_panel(canvas, note, NOTE_HEIGHT, color_faded(COLOR_INK, 0.85F));
    note = rect_inset(note, 12, 0);
    if (icon) canvas_icon(canvas, icon, rect_centre(cut_left(&note, 20, 6)), 18, color);
    canvas_text(canvas, text, note, style);
}

static void draw_verdict(Canvas *canvas, const Scout *scout, Rect *row) {
    char route[96];
    snprintf(route, sizeof route, _("Route: %s"), text_of_ticks(tape_ticks(&scout->route)).text);
    switch (scout->state) {
    case SCOUT_FOUND: draw_note(canvas, row, true, "icon_check", route, COLOR_GOOD); break;
    case SCOUT_NO_ROUTE: draw_note(canvas, row, true, "icon_cross", _("No route found"), COLOR_BAD); break;
    case SCOUT_NO_FINISH: draw_note(canvas, row, true, "icon_flag", _("No finish yet"), COLOR_BAD); break;
    default: draw_note(canvas, row, true, "icon_clock", _("Looking for a route…"), COLOR_MUTED);
    }
}

static void draw_surround(Canvas *canvas, Rect field) {
    Rect bounds = canvas_bounds(canvas);
    canvas_fill(canvas, (Rect){0, 0, bounds.w, field.y}, COLOR_PANEL);
    canvas_fill(canvas, (Rect){0, rect_bottom(field), bounds.w, bounds.h - rect_bottom(field)}, COLOR_PANEL);
    canvas_fill(canvas, (Rect){0, field.y, field.x, field.h}, COLOR_PANEL);
    canvas_fill(canvas, (Rect){rect_right(field), field.y, bounds.w - rect_right(field), field.h},
                COLOR_PANEL);
}

void editor_bars_show(App *app, EditorScreen *screen, const EditorLayout *layout) {
    const Hint hints[] = {{"Enter", "A", _("Place")},
                          {"Del", "X", _("Erase")},
                          {"Tab", "LB RB", _("Next piece")},
                          {"T", "Y", _("Test from here")},
                          {"Z", "Back", _("Undo")},
                          {"Esc", "B", _("Menu")},
                          {0}};
    Bars bars = {.app = app};
    Editor *editor = &screen->editor;
    draw_surround(app->canvas, screen->viewport.camera.field);
    draw_scrollbar(app->canvas, screen, layout->scrollbar);
    show_top_bar(&bars, screen, layout);
    show_palette(&bars, editor, layout);
    if (layout->hints.h > 0 && !app->ui.inert)
        hints_draw(app, hints, rect_centre(rect_moved(layout->hints, 0, -2)));
    if (layout->selection_bar.w > 0) {
        show_selection_bar(&bars, editor, layout->selection_bar);
        return;
    }
    Rect row = {layout->top_bar.x, layout->field.y + KEY_GAP, 0, NOTE_HEIGHT};
    row.w = fminf(rect_right(layout->top_bar), rect_right(layout->field) - KEY_GAP) - row.x;
    if (screen->guides) draw_verdict(app->canvas, &screen->scout, &row);
    draw_note(app->canvas, &row, false, NULL,
              bars.pointed ? bars.pointed : place_name(editor, palette_chosen_place(editor)), COLOR_PAPER);
}
