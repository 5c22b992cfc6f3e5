/* Drawing a level, bringing one to a room, and deleting it. */
#include "client/play/own_levels.h"
#include "client/screens/editor/state.h"
#include "client/screens/touch_keys.h"
#include "tests/unit/app/screens/proofreader.h"
#include "tests/unit/app/screens/walk/walk.h"

#define TOWER                                                                                                \
    "hoprace-level 2\nmode climb\ntitle Up and over the long way\nauthor " LONG_NAME "\ncastle 5 5.5\n"

static void open_editor_menu(Walk *walk) {
    Rect safe = canvas_safe_bounds(walk->app->canvas);
    walk_act(walk, MENU_BACK, (Rect){safe.x, safe.y, 60, 60});
    walk_arrive(walk, "editor_menu");
}

static void draw_a_level(Walk *walk) {
    walk_look(walk);
    walk_enter(walk, "New", "new_level");
    walk_enter(walk, "Start drawing", "editor");
    const EditorScreen *screen = walk->app->screens[walk->app->screen_count - 1].state;
    if (walk->manner != BY_TOUCH) driver_press(&walk->driver, MENU_RIGHT);
    walk_act(walk, MENU_CONFIRM,
             viewport_box(&screen->viewport, screen->editor.blueprint, (CellRange){4, 4, 3, 3}));
    assert_true(editor_can_undo(&screen->editor));
    open_editor_menu(walk);
    walk_enter(walk, "Details", "editor_details");
    walk_type(walk, "Title", "2");
    walk_choose(walk, "Done", "editor");
    assert_string_equal(screen->editor.blueprint->labels.title, "My course2");
    open_editor_menu(walk);
    walk_enter(walk, "From the start", "test_run");
    walk_act(walk, MENU_PAUSE, touch_menu_box(walk->app));
    driver_wait_for(&walk->driver, "editor");
    open_editor_menu(walk);
    walk_choose(walk, "Leave", "levels");
}

static void open_own_level(Walk *walk, const char *text) {
    Path folder = own_levels_folder(walk->app->profile.folder.text);
    assert_true(folder_make(folder.text, &(Error){0}) &&
                file_write(path_join(folder.text, "up.level").text, bytes_of_text(text), 0644, &(Error){0}));
    walk_choose(walk, "Levels", "levels");
    walk_open_first_row(walk, "Levels", "level");
    walk_look(walk);
}

static void send_a_level(Walk *walk) {
    open_own_level(walk, TOWER);
    walk_enter(walk, "Race it here", "sending_proof");
    walk_choose(walk, "Run it", "test_run");
    AWAIT(walk, walk->app->showing == SHOWING_SENDING);
    walk->seen[SHOWING_SENDING] = true; /* It is gone within frames, and its one widget is every page's. */
    proofread_still(&walk->driver);
    driver_wait_for(&walk->driver, "lobby");
    AWAIT(walk,
          strcmp(session_room(walk_session(walk))->settings.level.name, "Up and over the long way") == 0);
    walk_look(walk);
}

static void fail_to_send_a_level(Walk *walk) {
    open_own_level(walk, "hoprace-level 1\nmode run\nstart 0.25 1\ngrid\n...\n###\n");
    walk_choose(walk, "Edit", "editor");
    walk_look(walk);
    open_editor_menu(walk);
    walk_enter(walk, "Race it here", "sending_refused");
    walk_choose(walk, "Close", "editor");
    open_editor_menu(walk);
    walk_choose(walk, "Leave", "levels");
}

void walk_levels(Walk *walk) {
    Address address;
    Hosting *server = driver_start_server(walk->folder, "", &address);
    walk_start(walk, "127.0.0.1");
    room_screen_open(walk->app, visit_join(&walk->app->play.locals, &address, ""), false);
    driver_wait_for(&walk->driver, "lobby");
    send_a_level(walk);
    fail_to_send_a_level(walk);
    walk_open_first_row(walk, "Levels", "level");
    walk_enter(walk, "Delete", "level_delete");
    walk_choose(walk, "Delete", "levels");
    assert_false(
        file_exists(path_join(own_levels_folder(walk->app->profile.folder.text).text, "up.level").text));
    draw_a_level(walk);
    walk_stop(walk);
    hosting_stop(server);
}
