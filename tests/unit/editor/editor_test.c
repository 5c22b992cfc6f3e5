/* The editor without its screen: edits, undo, what is saved, and the guides. */
#include "tests/unit/check.h"

#include "client/editor/editor.h"
#include "client/editor/jumps.h"
#include "client/editor/scout.h"
#include "shared/base/memory.h"
#include "shared/base/rng.h"
#include "shared/formats/level_text.h"
#include "shared/level/generate/generate.h"

#define YARD "hoprace-level 1\nmode run\nstart 0.250 1.000\ngrid\n"
#define TOWER "hoprace-level 1\nmode climb\n"

enum { SEEDS = 12, EDITS = 40 };

static Editor edit_level(Level *level) {
    Editor editor = editor_start(blueprint_of(level));
    level_destroy(level);
    return editor;
}

static Level *parse(const char *text) {
    Error error;
    Level *level = level_parse(bytes_of_text(text), "a.level", &error);
    if (!level) fail_msg("%s", error.text);
    return level;
}

static Buffer text_of(const Blueprint *blueprint) {
    Buffer text = {0};
    Level *level = blueprint_level(blueprint);
    level_write(level, &text);
    level_destroy(level);
    return text;
}

static void assert_is(const Editor *editor, const char *expected) {
    Buffer text = text_of(editor->blueprint);
    assert_string_equal(buffer_text(&text), expected);
    buffer_free(&text);
}

static void stroke(Editor *editor, EditorTool tool, GridSlot from, GridSlot to) {
    editor_move(editor, from);
    editor_press(editor, tool);
    editor_move(editor, to);
    editor_release(editor);
}

static void draw(Editor *editor, const char *piece, GridSlot from, GridSlot to) {
    editor->piece = palette_of(editor->blueprint->mode).pieces;
    while (strcmp(editor->piece->name, piece) != 0) editor->piece++;
    stroke(editor, TOOL_PIECE, from, to);
}

/* Mostly near the start, where edits meet each other, and now and then past an edge. */
static GridSlot random_slot(Rng *rng) {
    int reach = rng_percent(rng, 3) ? 300 : 24;
    return (GridSlot){rng_between(rng, -2, reach), rng_between(rng, -2, reach)};
}

static void edit_at_random(Editor *editor, Rng *rng) {
    static void (*const commands[])(Editor *) = {editor_undo,   editor_redo, editor_copy,
                                                 editor_delete, editor_fill, editor_select_all};
    Palette palette = palette_of(editor->blueprint->mode);
    editor->piece = &palette.pieces[rng_below(rng, (uint32_t)palette.count)];
    if (rng_percent(rng, 30)) {
        commands[rng_below(rng, COUNT_OF(commands))](editor);
    } else if (rng_percent(rng, 5)) {
        blueprint_trim(editor->blueprint);
        editor_commit(editor);
    } else {
        editor_move(editor, random_slot(rng));
        editor_press(editor, (EditorTool)rng_between(rng, TOOL_SELECT, TOOL_PIECE));
        for (uint32_t moves = rng_below(rng, 3); moves > 0; moves--) editor_move(editor, random_slot(rng));
        (rng_percent(rng, 10) ? editor_cancel : editor_release)(editor);
    }
}

static void assert_survives_saving(const Blueprint *blueprint) {
    Buffer saved = text_of(blueprint);
    Level *level = parse(buffer_text(&saved));
    Blueprint *loaded = blueprint_of(level);
    assert_int_equal(memcmp((const char *)loaded, (const char *)blueprint, sizeof *loaded), 0);
    free(loaded);
    level_destroy(level);
    buffer_free(&saved);
}

TEST(random_edits_always_save_and_undo_to_the_first_level) {
    int steps = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Rng rng = {seed};
        LevelOrigin origin = {
            .mode = seed % 2, .length = LENGTH_SHORT, .seed = seed, .generator = 1 + seed / 2 % 2};
        Level *level = level_generate_from(&origin);
        Buffer first = {0};
        level_write(level, &first);
        Editor editor = edit_level(level);
        for (int i = 0; i < EDITS; i++) {
            edit_at_random(&editor, &rng);
            assert_survives_saving(editor.blueprint);
        }
        Buffer last = text_of(editor.blueprint);
        int undone = 0;
        for (; editor_can_undo(&editor); undone++) editor_undo(&editor);
        assert_is(&editor, buffer_text(&first));
        for (int i = 0; i < undone; i++) editor_redo(&editor);
        assert_is(&editor, buffer_text(&last));
        steps += undone;
        buffer_free(&first);
        buffer_free(&last);
        editor_free(&editor);
    }
    assert_true(steps > SEEDS * EDITS / 5);
}

TEST(a_stroke_is_one_step_that_grows_the_course_and_spares_the_start) {
    Editor editor = edit_level(parse(YARD "...\n###\n"));
    draw(&editor, "Ground", (GridSlot){0, 1}, (GridSlot){4, 1});
    assert_is(&editor, YARD ".####\n###..\n");
    editor_undo(&editor);
    assert_false(editor_can_undo(&editor));
    draw(&editor, "Starting point", (GridSlot){2, 0}, (GridSlot){1, 0});
    draw(&editor, "Spring", (GridSlot){2, 1}, (GridSlot){2, 1});
    assert_is(&editor, "hoprace-level 2\nmode run\nstart 1.250 0.000\ngrid\n..S\n#.#\n");
    assert_false(editor_can_redo(&editor));
    editor_free(&editor);
}

TEST(a_selection_moves_and_copies_without_marking_its_way) {
    Editor editor = edit_level(parse(YARD ".o^=..\n######\n"));
    stroke(&editor, TOOL_SELECT, (GridSlot){1, 1}, (GridSlot){2, 1});
    editor_press(&editor, TOOL_SELECT);
    editor_move(&editor, (GridSlot){3, 1});
    editor_move(&editor, (GridSlot){5, 1});
    editor_release(&editor);
    assert_is(&editor, YARD "...=o^\n######\n");
    editor_copy(&editor);
    stroke(&editor, TOOL_PASTE, (GridSlot){0, 0}, (GridSlot){1, 1});
    assert_is(&editor, YARD ".o^=o^\n######\n");
    editor_free(&editor);
}

TEST(platforms_take_traits_and_springs_sit_on_them) {
    Editor editor = edit_level(parse(TOWER "castle 5 9\n"));
    GridSlot slot = {6, 8};
    draw(&editor, "Moving platform", (GridSlot){2, 2}, slot);
    draw(&editor, "Crumbling platform", slot, slot);
    draw(&editor, "Crumbling platform", slot, slot);
    draw(&editor, "Spring", (GridSlot){6, 9}, (GridSlot){6, 9});
    stroke(&editor, TOOL_SELECT, (GridSlot){11, 19}, (GridSlot){11, 21});
    assert_is(&editor,
              TOWER "platform 3.000 4.000 moving crumbles 2\nspring 3.000 4.400\ncastle 5.000 10.000\n");
    stroke(&editor, TOOL_ERASE, (GridSlot){8, 8}, (GridSlot){10, 20});
    assert_is(&editor, TOWER "spring 3.000 4.400\ncastle 5.000 10.000\n");
    editor_free(&editor);
}

TEST(coins_stop_at_their_limit) {
    Editor editor = editor_start(blueprint_blank(MODE_RUN));
    draw(&editor, "Coin", (GridSlot){0, 8}, (GridSlot){OBJECTS_MAX - 1, 8});
    assert_false(editor.hit_limit);
    draw(&editor, "Coin", (GridSlot){0, 9}, (GridSlot){0, 9});
    assert_true(editor.hit_limit);
    assert_survives_saving(editor.blueprint);
    editor_free(&editor);
}

/* Returns how many slices it took. */
static int scout_through(Scout *scout, const Blueprint *blueprint) {
    int slices = 0;
    for (scout_start(scout, blueprint); scout->state == SCOUT_SEARCHING; slices++) scout_work(scout, 200);
    return slices;
}

TEST(the_route_found_in_slices_is_the_solvers) {
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        Level *level = level_generate(mode, LENGTH_SHORT, 3);
        Tape route = {0};
        assert_true(solve_level(level, &route, &(Error){0}));
        Editor editor = edit_level(level);
        Scout scout = {0};
        assert_true(scout_through(&scout, editor.blueprint) > 10);
        assert_int_equal(scout.state, SCOUT_FOUND);
        assert_true(bytes_equal(buffer_bytes(&scout.route.packed), buffer_bytes(&route.packed)));
        scout_free(&scout);
        tape_free(&route);
        editor_free(&editor);
    }
}

TEST(without_a_route_the_path_ends_where_the_trouble_is) {
    Editor editor = edit_level(parse(YARD "....#F#\n...####\n...####\n...####\n...####\n#######\n"));
    Scout scout = {0};
    scout_through(&scout, editor.blueprint);
    assert_int_equal(scout.state, SCOUT_NO_ROUTE);
    assert_int_equal(((const Point *)(scout.path.data + scout.path.size))[-1].x / UNIT, 2);
    stroke(&editor, TOOL_ERASE, (GridSlot){5, 5}, (GridSlot){5, 5});
    scout_through(&scout, editor.blueprint);
    assert_int_equal(scout.state, SCOUT_NO_FINISH);
    scout_free(&scout);
    editor_free(&editor);
}

static float rise_from(const Editor *editor, GridSlot slot) {
    Buffer path = {0};
    Fixed top = 0;
    jumps_trace(editor->blueprint, slot, &path);
    for (size_t i = 0; i < path.size / sizeof(Point); i++)
        top = max_i32(top, ((const Point *)path.data)[i].y);
    buffer_free(&path);
    return fixed_to_units(top - jumps_footing(editor->blueprint, slot).y);
}

TEST(jumps_reach_as_high_as_the_manual_says) {
    Editor tower =
        edit_level(parse(TOWER "platform 3 4 static\nplatform 7 4 static\nspring 7 4.4\ncastle 5 9\n"));
    assert_float_equal(rise_from(&tower, (GridSlot){6, 8}) + 0.4F, 4.95F, 0.1F);
    assert_float_equal(rise_from(&tower, (GridSlot){14, 9}) + 0.4F, 11.2F, 0.1F);
    Editor course = editor_start(blueprint_blank(MODE_RUN));
    assert_int_equal((int)(rise_from(&course, (GridSlot){10, 7}) - 0.25F), 2);
    editor_free(&tower);
    editor_free(&course);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_edits_always_save_and_undo_to_the_first_level),
        cmocka_unit_test(a_stroke_is_one_step_that_grows_the_course_and_spares_the_start),
        cmocka_unit_test(a_selection_moves_and_copies_without_marking_its_way),
        cmocka_unit_test(platforms_take_traits_and_springs_sit_on_them),
        cmocka_unit_test(coins_stop_at_their_limit),
        cmocka_unit_test(the_route_found_in_slices_is_the_solvers),
        cmocka_unit_test(without_a_route_the_path_ends_where_the_trouble_is),
        cmocka_unit_test(jumps_reach_as_high_as_the_manual_says),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
