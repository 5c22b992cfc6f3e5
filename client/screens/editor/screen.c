/* The level editor's screen: one frame of it, and the ways in and out. */
#include <stdio.h>

#include "client/editor/jumps.h"
#include "client/platform/report.h"
#include "client/screens/editor/state.h"
#include "client/screens/levels/levels.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/language/language.h"

enum { SCOUT_STEPS_PER_FRAME = 12000 };

void editor_let_go(EditorScreen *screen) {
    editor_release(&screen->editor);
    screen->pointer = (EditorPointer){.at = screen->pointer.at};
    screen->stick = (Vec){0};
}

/* Takes over `level`, which a blueprint has made, so that sealing cannot refuse it. */
static Stage *stage_of(Level *level) {
    LevelOrigin origin = {.source = SOURCE_FILE, .mode = level->mode};
    TEXT_COPY(origin.name, *level->labels.title ? level->labels.title : "level");
    level_seal(level, &(Error){0});
    return stage_create(level, &origin, RULES_RACE, TIME_LIMIT_MAX);
}

void editor_test(App *app, EditorScreen *screen, bool from_cursor) {
    const Editor *editor = &screen->editor;
    editor_let_go(screen);
    editor_autosave(app, screen, true);
    Level *level = blueprint_level(editor->blueprint);
    from_cursor &= !slot_equal(editor->cursor, blueprint_slot_at(editor->blueprint, level->start));
    if (from_cursor) level->start = jumps_footing(editor->blueprint, editor->cursor);
    buffer_free(&screen->tested_path);
    test_run_open(app, stage_of(level), !from_cursor, &screen->tested_path);
}

void editor_send(App *app, EditorScreen *screen) {
    editor_autosave(app, screen, true);
    sending_screen_open(app, stage_of(blueprint_level(screen->editor.blueprint)));
}

static void look_for_route(EditorScreen *screen) {
    const Editor *editor = &screen->editor;
    Scout *scout = &screen->scout;
    if (screen->scouted_revision != editor->revision) {
        screen->scouted_revision = editor->revision;
        scout_free(scout);
    } else if (!screen->guides || editor->gesture != GESTURE_NONE) {
        return;
    } else if (scout->state == SCOUT_IDLE) {
        scout_start(scout, editor->blueprint);
    } else if (scout->state == SCOUT_SEARCHING) {
        scout_work(scout, SCOUT_STEPS_PER_FRAME);
        if (scout->state != SCOUT_SEARCHING)
            report("route found=%s", scout->state == SCOUT_FOUND ? "yes" : "no");
    }
}

static void warn_of_limit(App *app, Editor *editor) {
    if (!editor->hit_limit) return;
    char text[160];
    snprintf(text, sizeof text, _("A level can have at most %d of these."), OBJECTS_MAX);
    toast_show(&app->toast, TOAST_WARNING, text);
    editor->hit_limit = false;
}

static void show(App *app, void *state) {
    EditorScreen *screen = state;
    Editor *editor = &screen->editor;
    EditorLayout layout = editor_layout(app, screen);
    bool behind_dialog = screen->dialog != EDITOR_DIALOG_NONE;
    if (behind_dialog) {
        editor_let_go(screen);
    } else {
        app_show(app, SHOWING_EDITOR);
        ui_stop(&app->ui, page_column(layout.field, canvas_safe_bounds(app->canvas).w), _("Level"));
        editor_take_actions(app, screen);
        editor_follow_pointer(app, screen, &layout);
    }
    viewport_fit(&screen->viewport, app->canvas, layout.field, editor->blueprint, editor->cursor);
    look_for_route(screen);
    warn_of_limit(app, editor);
    app->ui.inert = behind_dialog;
    editor_board_draw(app, screen, &layout);
    editor_bars_show(app, screen, &layout);
    app->ui.inert = false;
    if (behind_dialog) editor_dialog_show(app, screen);
}

static bool take_event(App *app, void *state, const SDL_Event *event) {
    EditorScreen *screen = state;
    if (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
        editor_let_go(screen);
        editor_autosave(app, screen, true);
    }
    return screen->dialog == EDITOR_DIALOG_NONE &&
           (editor_take_pointer(app, screen, event) || editor_take_key(app, screen, event));
}

static void update(App *app, void *state) {
    editor_autosave(app, state, false);
}

static void close_screen(App *app, void *state) {
    EditorScreen *screen = state;
    editor_let_go(screen);
    editor_close_dialog(screen);
    editor_autosave(app, screen, true);
    editor_free(&screen->editor);
    scout_free(&screen->scout);
    buffer_free(&screen->tested_path);
}

void editor_screen_open(App *app, Blueprint *blueprint, const char *path) {
    static const ScreenType type = {
        .show = show, .update = update, .close = close_screen, .take_event = take_event};
    EditorScreen *screen = NEW(EditorScreen);
    screen->editor = editor_start(blueprint);
    screen->guides = true;
    if (path) TEXT_COPY(screen->autosave.path.text, path);
    TEXT_COPY(screen->autosave.title.text, blueprint->labels.title);
    Rect field = editor_layout(app, screen).field;
    screen->viewport = viewport_start(blueprint, field);
    viewport_fit(&screen->viewport, app->canvas, field, blueprint, screen->editor.cursor);
    app_open_screen(app, &type, screen);
}
