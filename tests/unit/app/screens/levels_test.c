/* The editor and the level browser in the whole game, by pad, keyboard, mouse and touch. */
#include "client/play/own_levels.h"
#include "client/screens/editor/state.h"
#include "shared/formats/level_file.h"
#include "tests/unit/app/screens/fingers.h"
#include "tests/unit/scratch.h"

#define LOOPBACK "127.0.0.1"
#define SHORT_COURSE "hoprace-level 1\nmode run\n// Mine.\nstart 0.25 1\ngrid\n..F\n###\n"

static EditorScreen *editor_of(const Driver *driver) {
    assert_string_equal(showing_name(driver->app->showing), "editor");
    return driver->app->screens[driver->app->screen_count - 1].state;
}

static Cell cell_at(const Driver *driver, int column, int row) {
    return editor_of(driver)->editor.blueprint->cells[row][column];
}

static Vec place_of(const Driver *driver, int column, int row) {
    const EditorScreen *screen = editor_of(driver);
    return rect_centre(
        viewport_box(&screen->viewport, screen->editor.blueprint, (CellRange){column, column, row, row}));
}

static void press_times(Driver *driver, MenuAction action, int times) {
    for (int i = 0; i < times; i++) driver_press(driver, action);
}

static void tap_key(Driver *driver, SDL_Scancode key) {
    driver_queue_key(key, KMOD_NONE, true);
    driver_key(driver, key, KMOD_NONE, false);
}

static void set_button(Driver *driver, SDL_GameControllerButton button, bool down) {
    SDL_JoystickSetVirtualButton(driver->pad, button, down);
    driver_frame(driver);
}

static Level *own_level(const char *profile, const char *name) {
    Error error;
    Level *level = level_load(path_join(own_levels_folder(profile).text, name).text, &error);
    if (!level) fail_msg("%s", error.text);
    return level;
}

static void drop(Driver *driver, const char *folder, const char *name, const char *contents) {
    Path path = path_join(folder, name);
    assert_true(!contents || file_write(path.text, bytes_of_text(contents), 0644, &(Error){0}));
    /* NOLINTBEGIN(clang-analyzer-unix.Malloc): the event's reader frees it. */
    SDL_PushEvent(&(SDL_Event){.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path.text)}});
    do driver_frame(driver);
    while (SDL_HasEvent(SDL_DROPFILE) || driver->app->ui.focus_moved);
    /* NOLINTEND(clang-analyzer-unix.Malloc) */
}

static void a_pad_alone_draws_names_and_tests_a_level(void **folder) {
    Driver driver = driver_start(*folder, DEVICE_PAD, LOOPBACK);
    driver_choose(&driver, "Make a level", "new_level");
    driver_tour(&driver);
    driver_choose(&driver, "Start drawing", "editor");
    press_times(&driver, MENU_NEXT, 3);
    driver_press(&driver, MENU_RIGHT);
    set_button(&driver, SDL_CONTROLLER_BUTTON_A, true);
    press_times(&driver, MENU_RIGHT, 2);
    set_button(&driver, SDL_CONTROLLER_BUTTON_A, false);
    driver_press(&driver, MENU_SHORTCUT);
    assert_memory_equal(editor_of(&driver)->editor.blueprint->cells[2], "..oo..", 6);

    set_button(&driver, SDL_CONTROLLER_BUTTON_Y, true);
    driver_wait_for(&driver, "test_run");
    assert_int_equal(driver.app->play.trial->run.actor.world.at.x / UNIT, 4);
    driver_press(&driver, MENU_PAUSE);
    driver_wait_for(&driver, "editor");
    driver_back(&driver, "editor_menu");
    driver_tour(&driver);
    driver_choose(&driver, "Details", "editor_details");
    driver_enter_text(&driver, "2");
    driver_go_to(&driver, "Theme");
    driver_press(&driver, MENU_RIGHT);
    driver_choose(&driver, "Done", "editor");

    /* Nothing has closed, so this is what a crash would leave. */
    driver_skip(&driver, 0.6F);
    Level *saved = own_level(*folder, "my-course2.level");
    assert_true(saved->course.coin_count == 2 && saved->labels.theme == THEME_DUNES);
    assert_string_equal(saved->labels.author, "Tester");
    assert_false(file_exists(path_join(own_levels_folder(*folder).text, "my-course.level").text));
    level_destroy(saved);
    driver_stop(&driver);
}

static void one_finger_draws_and_two_only_look(void **folder) {
    Driver driver = driver_start(*folder, DEVICE_KEYBOARD, LOOPBACK);
    fingers_hold_phone(&driver, UPRIGHT);
    fingers_tap(&driver, "Make a level", "new_level");
    fingers_tap(&driver, "Start drawing", "editor");
    EditorScreen *screen = editor_of(&driver);
    for (Grip grip = UPRIGHT; grip <= SIDEWAYS; grip++) {
        fingers_hold_phone(&driver, grip);
        EditorLayout layout = editor_layout(driver.app, screen);
        for (int place = 0; place < palette_place_count(&screen->editor); place++) {
            Rect box = palette_place_box(&layout, &screen->editor, place);
            assert_true(box.w >= TARGET_MIN && box.h >= TARGET_MIN);
            assert_true(rect_contains(canvas_safe_bounds(driver.app->canvas),
                                      (Vec){rect_right(box), rect_bottom(box)}));
        }
        fingers_tap_at(&driver,
                       rect_centre(palette_place_box(&layout, &screen->editor, TOOL_PLACES + 1 + (int)grip)));
        fingers_drag(&driver, place_of(&driver, 3, 4), place_of(&driver, 6, 4));
        assert_int_equal(cell_at(&driver, 5, 4), grip == UPRIGHT ? CELL_ONE_WAY : CELL_SPIKE);
    }
    int zoom = screen->viewport.zoom;
    fingers_send(&driver, SDL_FINGERDOWN, 0, place_of(&driver, 4, 5));
    fingers_send(&driver, SDL_FINGERDOWN, 1, place_of(&driver, 6, 5));
    fingers_send(&driver, SDL_FINGERMOTION, 1, place_of(&driver, 8, 5));
    fingers_send(&driver, SDL_FINGERUP, 0, (Vec){0});
    assert_int_equal(screen->viewport.zoom, zoom + 1);
    assert_int_equal(cell_at(&driver, 4, 5), CELL_EMPTY);
    driver_stop(&driver);
}

static void a_dropped_level_is_kept_once_and_found_by_a_search(void **folder) {
    Driver driver = driver_start(*folder, DEVICE_KEYBOARD, LOOPBACK);
    for (int i = 0; i < 2; i++) drop(&driver, *folder, "Über den Zaun.level", SHORT_COURSE);
    driver_wait_for(&driver, "level");
    driver_tour(&driver);
    driver_back(&driver, "levels");
    driver_go_to(&driver, "Search");
    driver_enter_text(&driver, "üBER");
    driver_press(&driver, MENU_CONFIRM);
    driver_wait_for(&driver, "level");
    driver_choose(&driver, "Delete", "level_delete");
    driver_choose(&driver, "Delete", "levels");
    assert_false(file_exists(path_join(own_levels_folder(*folder).text, "ber-den-zaun.level").text));
    assert_false(file_exists(path_join(own_levels_folder(*folder).text, "ber-den-zaun-2.level").text));
    driver_stop(&driver);
}

static void a_file_with_comments_is_edited_as_a_copy(void **folder) {
    Path levels = own_levels_folder(*folder), typed = path_join(levels.text, "typed.level");
    assert_true(folder_make(levels.text, &(Error){0}) &&
                file_write(typed.text, bytes_of_text(SHORT_COURSE), 0644, &(Error){0}));
    Driver driver = driver_start(*folder, DEVICE_KEYBOARD, LOOPBACK);
    driver_choose(&driver, "Levels", "levels");
    driver_press(&driver, MENU_CONFIRM);
    driver_wait_for(&driver, "level");
    driver_choose(&driver, "Edit", "editor");
    tap_key(&driver, SDL_SCANCODE_4);
    driver_press(&driver, MENU_RIGHT);
    driver_press(&driver, MENU_CONFIRM);
    tap_key(&driver, SDL_SCANCODE_Z);
    assert_int_equal(cell_at(&driver, 1, 1), CELL_EMPTY);
    tap_key(&driver, SDL_SCANCODE_Y);
    driver_stop(&driver);

    Buffer text = {0};
    assert_true(file_read(typed.text, &text, &(Error){0}));
    assert_string_equal(buffer_text(&text), SHORT_COURSE);
    Level *copy = own_level(*folder, "typed-2.level");
    assert_int_equal(copy->course.coin_count, 1);
    level_destroy(copy);
    buffer_free(&text);
}

static void maps_replays_and_skins_open_when_dropped(void **folder) {
    Driver driver = driver_start(*folder, DEVICE_KEYBOARD, LOOPBACK);
    drop(&driver, "client/assets/levels/tiled", "meadow.tmx", NULL);
    assert_string_equal(showing_name(driver.app->showing), "level");
    drop(&driver, "tests/unit/replay", "version-1-run.hopreplay", NULL);
    assert_string_equal(showing_name(driver.app->showing), "replay");
    drop(&driver, *folder, "hoprace.atlas", "gone.png\nsize:1,1\ncoin\nbounds:0,0,1,1\n");
    assert_contains(driver.app->toast.text, "using the built-in art");
    drop(&driver, *folder, "broken.level", "hoprace-level 1\nmode swim\n");
    assert_contains(driver.app->toast.text, "broken.level:2: ");
    drop(&driver, *folder, "photo.png", "");
    assert_contains(driver.app->toast.text, "photo.png is not a level");
    assert_string_equal(showing_name(driver.app->showing), "replay");
    driver_stop(&driver);
}

static void a_hosted_game_offers_the_players_own_levels(void **folder) {
    Driver driver = driver_start(*folder, DEVICE_KEYBOARD, LOOPBACK);
    drop(&driver, *folder, "fence.level", SHORT_COURSE);
    driver_back(&driver, "levels");
    driver_back(&driver, "title");
    driver_choose(&driver, "Host a game", "host");
    driver_choose(&driver, "Start hosting", "invite");
    driver_back(&driver, "lobby");
    Session *session = visit_session(driver.app->play.visit);
    driver_wait_until(&driver, session_catalog(session));
    driver_choose(&driver, "Levels", "levels");
    driver_press(&driver, MENU_CONFIRM);
    driver_wait_for(&driver, "level");
    driver_choose(&driver, "Race it here", "lobby");
    driver_wait_until(&driver, strcmp(session_room(session)->settings.level.name, "fence") == 0);
    driver_stop(&driver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_pad_alone_draws_names_and_tests_a_level),
        scratch_test(one_finger_draws_and_two_only_look),
        scratch_test(a_dropped_level_is_kept_once_and_found_by_a_search),
        scratch_test(a_file_with_comments_is_edited_as_a_copy),
        scratch_test(a_hosted_game_offers_the_players_own_levels),
        scratch_test(maps_replays_and_skins_open_when_dropped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
