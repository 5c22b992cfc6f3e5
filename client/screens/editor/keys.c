/* The keyboard and pads on the level. What menus also know comes as menu actions, and the rest as events. */
#include "client/screens/editor/state.h"

enum { SHIFTED_STRIDE = 5, STICK_SPEED = 1400, STICK_REST = 8000, TRIGGER_PULL = 16000 };

static void go_to(EditorScreen *screen, GridSlot slot) {
    editor_move(&screen->editor, slot);
    viewport_reveal(&screen->viewport, screen->editor.blueprint, screen->editor.cursor);
}

static void zoom(EditorScreen *screen, int steps) {
    const Editor *editor = &screen->editor;
    Rect cursor =
        viewport_box(&screen->viewport, editor->blueprint, slots_between(editor->cursor, editor->cursor));
    viewport_zoom(&screen->viewport, steps, rect_centre(cursor));
}

static void erase(Editor *editor) {
    if (editor->has_selection)
        editor_delete(editor);
    else
        editor_press(editor, TOOL_ERASE);
}

static void paste(Editor *editor) {
    editor_press(editor, TOOL_PASTE);
    editor_release(editor);
}

static GridSlot far_end(const Blueprint *blueprint) {
    if (blueprint->mode == MODE_CLIMB) return blueprint_anchor(blueprint);
    return (GridSlot){blueprint->columns - 1, blueprint_anchor(blueprint).row};
}

/* Letters work with Ctrl and without, since a browser keeps some of those with it to itself. */
static bool take_letter(App *app, EditorScreen *screen, SDL_Keysym key) {
    Editor *editor = &screen->editor;
    switch (ui_letter_of(key)) {
    case 'z': (key.mod & KMOD_SHIFT ? editor_redo : editor_undo)(editor); break;
    case 'y': editor_redo(editor); break;
    case 'c': editor_copy(editor); break;
    case 'v': paste(editor); break;
    case 'f': editor_fill(editor); break;
    case 'h': palette_choose_place(editor, TOOL_PAN); break;
    case 'm': palette_choose_place(editor, TOOL_SELECT); break;
    case 'e': palette_choose_place(editor, TOOL_ERASE); break;
    case 'g': screen->guides = !screen->guides; break;
    case 't': editor_test(app, screen, true); break;
    case 'p': editor_test(app, screen, false); break;
    case 'x':
        editor_copy(editor);
        editor_delete(editor);
        break;
    case 'a':
        if (!(key.mod & (KMOD_CTRL | KMOD_GUI))) return false;
        editor_select_all(editor);
        break;
    default: return false;
    }
    return true;
}

static bool take_key_down(App *app, EditorScreen *screen, const SDL_KeyboardEvent *event) {
    Editor *editor = &screen->editor;
    SDL_Keysym key = event->keysym;
    bool repeats = ui_letter_of(key) == 'z' || ui_letter_of(key) == 'y';
    /* In any layout, the keys in the places of WASD move the cursor. */
    MenuAction action = menu_action_of_key(event, false);
    if ((event->repeat && !repeats) || (action >= MENU_UP && action <= MENU_RIGHT)) return false;
    if (key.scancode >= SDL_SCANCODE_1 && key.scancode <= SDL_SCANCODE_0) {
        int place = TOOL_PLACES + (int)(key.scancode - SDL_SCANCODE_1);
        if (place < palette_place_count(editor)) palette_choose_place(editor, place);
        return true;
    }
    switch (key.sym) {
    case SDLK_DELETE:
    case SDLK_BACKSPACE: erase(editor); return true;
    case SDLK_PLUS:
    case SDLK_EQUALS:
    case SDLK_KP_PLUS: zoom(screen, 1); return true;
    case SDLK_MINUS:
    case SDLK_KP_MINUS: zoom(screen, -1); return true;
    case SDLK_HOME:
        go_to(screen, blueprint_slot_at(editor->blueprint, editor->blueprint->start));
        return true;
    case SDLK_END: go_to(screen, far_end(editor->blueprint)); return true;
    default: return take_letter(app, screen, key);
    }
}

static void take_axis(EditorScreen *screen, const SDL_ControllerAxisEvent *event) {
    float tilt = abs(event->value) > STICK_REST ? (float)event->value / INT16_MAX : 0;
    if (event->axis == SDL_CONTROLLER_AXIS_RIGHTX) screen->stick.x = tilt;
    if (event->axis == SDL_CONTROLLER_AXIS_RIGHTY) screen->stick.y = tilt;
    if (event->axis < SDL_CONTROLLER_AXIS_TRIGGERLEFT) return;
    bool right = event->axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT, pulled = event->value > TRIGGER_PULL;
    if (pulled && !screen->triggers[right]) zoom(screen, right ? 1 : -1);
    screen->triggers[right] = pulled;
}

static bool ends_stroke(const SDL_Event *event) {
    if (event->type == SDL_CONTROLLERBUTTONUP)
        return event->cbutton.button == SDL_CONTROLLER_BUTTON_A ||
               event->cbutton.button == SDL_CONTROLLER_BUTTON_X;
    SDL_Keycode key = event->key.keysym.sym;
    return key == SDLK_RETURN || key == SDLK_KP_ENTER || key == SDLK_SPACE || key == SDLK_DELETE ||
           key == SDLK_BACKSPACE;
}

bool editor_take_key(App *app, EditorScreen *screen, const SDL_Event *event) {
    switch (event->type) {
    case SDL_KEYDOWN: return take_key_down(app, screen, &event->key);
    case SDL_KEYUP:
    case SDL_CONTROLLERBUTTONUP:
        if (ends_stroke(event)) editor_release(&screen->editor);
        break;
    case SDL_CONTROLLERBUTTONDOWN:
        if (event->cbutton.button == SDL_CONTROLLER_BUTTON_Y) editor_test(app, screen, true);
        if (event->cbutton.button == SDL_CONTROLLER_BUTTON_BACK) editor_undo(&screen->editor);
        if (event->cbutton.button == SDL_CONTROLLER_BUTTON_RIGHTSTICK) editor_redo(&screen->editor);
        break;
    case SDL_CONTROLLERAXISMOTION: take_axis(screen, &event->caxis); break;
    default: break;
    }
    return false;
}

static void choose_next_place(App *app, Editor *editor, int step) {
    int count = palette_place_count(editor), place = (palette_chosen_place(editor) + step + count) % count;
    if (place == TOOL_PASTE && !editor->cutting.columns) place += step;
    palette_choose_place(editor, place);
    app->ui.feedback = SOUND_MENU_MOVE;
}

/* The stick moves the view, and the cursor keeps to its middle. */
static void follow_stick(App *app, EditorScreen *screen) {
    if (screen->stick.x == 0 && screen->stick.y == 0) return;
    float step = -STICK_SPEED * app->frame_seconds;
    viewport_drag(&screen->viewport, (Vec){screen->stick.x * step, screen->stick.y * step});
    Vec middle = rect_centre(screen->viewport.camera.field);
    editor_move(&screen->editor, viewport_slot_at(&screen->viewport, screen->editor.blueprint, middle));
}

void editor_take_actions(App *app, EditorScreen *screen) {
    Ui *ui = &app->ui;
    Editor *editor = &screen->editor;
    int stride = SDL_GetModState() & KMOD_SHIFT ? SHIFTED_STRIDE : 1;
    int across = ui_take_step(ui), up = ui_take_action(ui, MENU_UP) - ui_take_action(ui, MENU_DOWN);
    if (across || up)
        go_to(screen, (GridSlot){editor->cursor.column + across * stride, editor->cursor.row + up * stride});
    follow_stick(app, screen);
    if (ui_take_action(ui, MENU_CONFIRM)) editor_press(editor, editor->tool);
    if (ui_take_action(ui, MENU_SHORTCUT)) erase(editor);
    if (ui_take_action(ui, MENU_NEXT)) choose_next_place(app, editor, 1);
    if (ui_take_action(ui, MENU_PREVIOUS)) choose_next_place(app, editor, -1);
    bool back = take_back(app);
    if (back && editor->gesture != GESTURE_NONE)
        editor_cancel(editor);
    else if (back && editor->has_selection)
        editor->has_selection = false;
    else if (back || ui_take_action(ui, MENU_PAUSE))
        screen->dialog = EDITOR_DIALOG_MENU;
}
