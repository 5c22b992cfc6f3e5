/* The editor's menu, and the dialog for a level's title, author, theme and moves. */
#include <string.h>

#include "client/screens/editor/state.h"
#include "client/screens/levels/levels.h"
#include "shared/language/language.h"

enum { MENU_WIDTH = 600, DETAILS_WIDTH = 520, MENU_GAP = 8 };

typedef enum {
    DO_RESUME,
    DO_TEST,
    DO_DETAILS,
    DO_SEND,
    DO_GUIDES,
    DO_SELECT_ALL,
    DO_COPY,
    DO_FILL,
    DO_REDO,
    DO_TRIM,
    DO_LEAVE,
    DO_COUNT
} EditorCommand;

typedef struct {
    const char *icon, *label;
    bool offered;
} MenuEntry;

void editor_open_details(EditorScreen *screen) {
    screen->typed = screen->editor.blueprint->labels;
    screen->dialog = EDITOR_DIALOG_DETAILS;
}

static void set_label(char label[static NAME_SIZE], const char *typed) {
    char clean[NAME_SIZE] = "";
    unicode_clean(clean, NAME_CHARACTERS, typed);
    if (strcmp(label, clean) != 0) memcpy(label, clean, sizeof clean);
}

void editor_close_dialog(EditorScreen *screen) {
    if (screen->dialog == EDITOR_DIALOG_DETAILS) {
        LevelLabels *labels = &screen->editor.blueprint->labels;
        set_label(labels->title, screen->typed.title);
        set_label(labels->author, screen->typed.author);
        editor_commit(&screen->editor);
    }
    screen->dialog = EDITOR_DIALOG_NONE;
}

static void show_moves(App *app, Blueprint *blueprint, Rect box) {
    bool moves = blueprint->format >= 2;
    if (!ui_toggle(&app->ui, box, blueprint->mode == MODE_RUN ? _("Dash and wall jump") : _("Dive and stomp"),
                   &moves))
        return;
    blueprint->format = moves ? LEVEL_FORMAT_VERSION : blueprint_least_format(blueprint);
    if (!moves && blueprint->format > 1)
        toast_show(&app->toast, TOAST_WARNING,
                   blueprint->mode == MODE_RUN ? _("A course with springs or boosts has these moves.")
                                               : _("A tower with blinking platforms has these moves."));
}

/* True when it is submitted. */
static bool show_label_field(Ui *ui, Rect row, const char *label, char text[static NAME_SIZE]) {
    ui_fact(ui, row, label, "");
    return ui_field(ui, cut_right(&row, row.w * 0.75F, 0), (Field){label, text, NAME_CHARACTERS, false}) ==
           FIELD_SUBMITTED;
}

static void show_details(App *app, EditorScreen *screen) {
    Ui *ui = &app->ui;
    Blueprint *blueprint = screen->editor.blueprint;
    app_show(app, SHOWING_EDITOR_DETAILS);
    Rect space = dialog_begin(app, _("Details"), DETAILS_WIDTH,
                              4 * (ui_target(ui, ROW_HEIGHT) + 8) + BUTTON_HEIGHT + 4);
    Rect title = row_cut(ui, &space), author = row_cut(ui, &space),
         done = cut_bottom(&space, BUTTON_HEIGHT, 0);
    bool submitted = show_label_field(ui, title, _("Title"), screen->typed.title);
    submitted |= show_label_field(ui, author, _("Author"), screen->typed.author);
    int step = ui_stepper(ui, row_cut(ui, &space), _("Theme"), theme_title(blueprint->labels.theme));
    blueprint->labels.theme = (Theme)(((int)blueprint->labels.theme + step + THEME_COUNT) % THEME_COUNT);
    show_moves(app, blueprint, row_cut(ui, &space));
    if (ui_button(ui, done, "icon_check", _("Done")) || take_back(app)) editor_close_dialog(screen);
    if (submitted) ui_focus_on(ui, done);
}

static void carry_out(App *app, EditorScreen *screen, EditorCommand command) {
    Editor *editor = &screen->editor;
    editor_close_dialog(screen);
    switch (command) {
    case DO_TEST: editor_test(app, screen, false); break;
    case DO_DETAILS: editor_open_details(screen); break;
    case DO_SEND: editor_send(app, screen); break;
    case DO_GUIDES: screen->guides = !screen->guides; break;
    case DO_SELECT_ALL: editor_select_all(editor); break;
    case DO_COPY: editor_copy(editor); break;
    case DO_FILL: editor_fill(editor); break;
    case DO_REDO: editor_redo(editor); break;
    case DO_LEAVE: app_close_screen(app); break;
    case DO_TRIM:
        blueprint_trim(editor->blueprint);
        editor_commit(editor);
        break;
    default: break;
    }
}

static void show_menu(App *app, EditorScreen *screen) {
    const Editor *editor = &screen->editor;
    const MenuEntry entries[DO_COUNT] = {
        [DO_RESUME] = {"icon_pencil", _("Resume"), true},
        [DO_TEST] = {"icon_play", _("From the start"), true},
        [DO_DETAILS] = {"icon_gear", _("Details"), true},
        [DO_SEND] = {"icon_flag", _("Race it here"), room_session(app) != NULL},
        [DO_GUIDES] = {"icon_eye", screen->guides ? _("Hide guides") : _("Show guides"), true},
        [DO_SELECT_ALL] = {"icon_select", _("Select all"), !editor->has_selection},
        [DO_COPY] = {"icon_copy", _("Copy"), editor->has_selection},
        [DO_FILL] = {"icon_grid", _("Fill"), editor->has_selection && editor->piece->kind == PIECE_CELL},
        [DO_REDO] = {"icon_redo", _("Redo"), editor_can_redo(editor)},
        [DO_TRIM] = {"icon_erase", _("Trim the edges"), editor->blueprint->mode == MODE_RUN},
        [DO_LEAVE] = {"icon_left", _("Leave"), true},
    };
    int count = 0, shown = 0;
    for (int i = 0; i < DO_COUNT; i++) count += entries[i].offered;
    int rows = (count + 1) / 2;
    app_show(app, SHOWING_EDITOR_MENU);
    const char *title = editor->blueprint->labels.title;
    Rect space = dialog_begin(app, *title ? title : _("Menu"), MENU_WIDTH,
                              (float)rows * (BUTTON_HEIGHT + MENU_GAP) - MENU_GAP),
         row = {0};
    EditorCommand chosen = take_back(app) || ui_take_action(&app->ui, MENU_PAUSE) ? DO_RESUME : DO_COUNT;
    for (EditorCommand i = 0; i < DO_COUNT; i++) {
        if (!entries[i].offered) continue;
        if (shown % 2 == 0) row = cut_top(&space, BUTTON_HEIGHT, MENU_GAP);
        Rect box = shown % 2 == 0 && i == DO_LEAVE ? row : column_of(row, shown % 2, 2);
        if (ui_button(&app->ui, box, page_is_narrow(app) ? NULL : entries[i].icon, entries[i].label))
            chosen = i;
        shown++;
    }
    if (chosen != DO_COUNT) carry_out(app, screen, chosen);
}

void editor_dialog_show(App *app, EditorScreen *screen) {
    (screen->dialog == EDITOR_DIALOG_MENU ? show_menu : show_details)(app, screen);
}
