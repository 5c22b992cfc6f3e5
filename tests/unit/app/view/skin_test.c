#include "tests/unit/scratch.h"

#include <SDL_image.h>

#include "client/draw/art.h"
#include "client/draw/pixels.h"
#include "client/draw/skin.h"
#include "client/view/cast.h"
#include "shared/os/process.h"
#include "tests/unit/app/view/rig.h"

enum { RED = 0xFF0000, GREEN = 0x00FF00, BLUE = 0x0000FF, WHITE = 0xFFFFFF, CELL = 10 };

static void note_warning(void *warnings, const char *line) {
    buffer_printf(warnings, "%s\n", line);
}

static void write_page(const char *folder, const char *name, int width, int height, const uint32_t colors[]) {
    SDL_Surface *page = pixels_create(width, height);
    for (int i = 0; i < width * height; i++) pixels_row(page, i / width)[i % width] = 0xFF000000 | colors[i];
    assert_int_equal(IMG_SavePNG(page, path_join(folder, name).text), 0);
    SDL_FreeSurface(page);
}

static void write_text(const char *folder, const char *name, const char *text) {
    assert_true(file_write(path_join(folder, name).text, bytes_of_text(text), 0644, &(Error){0}));
}

/* Returns the warnings, which the caller frees. */
static Buffer wear(const Easel *easel, const char *folder, const char *atlas) {
    write_text(folder, "skin.atlas", atlas);
    Buffer warnings = {0};
    Error error;
    if (!skin_load(easel->canvas, path_join(folder, "skin.atlas").text, note_warning, &warnings, &error))
        fail_msg("%s", error.text);
    return warnings;
}

static Digest show(const Easel *easel, const char *name, int frame, int width, int height) {
    canvas_begin(easel->canvas);
    SDL_SetRenderDrawColor(easel->renderer, 0, 0, 0, 255);
    SDL_RenderClear(easel->renderer);
    float scale = canvas_scale(easel->canvas);
    canvas_sprite(easel->canvas, name, frame, (Rect){0, 0, (float)width / scale, (float)height / scale},
                  (SpriteStyle){0});
    return easel_digest(easel);
}

static void assert_shows(const Easel *easel, const char *name, int frame, int width, int height,
                         const uint32_t colors[]) {
    show(easel, name, frame, width * CELL, height * CELL);
    for (int i = 0; i < width * height; i++)
        assert_int_equal(easel_pixel(easel, i % width * CELL + CELL / 2, i / width * CELL + CELL / 2),
                         colors[i]);
}

static void rotated_regions_are_turned_upright(void **folder) {
    Easel easel = easel_open(64, 64);
    write_page(*folder, "a.png", 2, 2, (uint32_t[]){RED, GREEN, BLUE, WHITE});
    Buffer warnings =
        wear(&easel, *folder,
             "a.png\nsize:2,2\ncoin\nbounds:0,0,2,2\nrotate:90\nspring\nbounds:0,0,2,2\nrotate:180\n"
             "castle\nbounds:0,0,2,2\nrotate:270\nplatform\nbounds:0,0,2,1\nrotate:true\n");
    assert_shows(&easel, "coin", 0, 2, 2, (uint32_t[]){BLUE, RED, WHITE, GREEN});
    assert_shows(&easel, "spring", 0, 2, 2, (uint32_t[]){WHITE, BLUE, GREEN, RED});
    assert_shows(&easel, "castle", 0, 2, 2, (uint32_t[]){GREEN, WHITE, RED, BLUE});
    assert_shows(&easel, "platform", 0, 2, 1, (uint32_t[]){BLUE, RED});
    buffer_free(&warnings);
    easel_close(&easel);
}

static void trimmed_margins_come_back(void **folder) {
    Easel easel = easel_open(64, 64);
    write_page(*folder, "a.png", 1, 1, (uint32_t[]){RED});
    Buffer warnings =
        wear(&easel, *folder,
             "\na.png\nformat: RGBA8888\nfilter: Nearest,Nearest\nrepeat: none\ncoin\n  rotate: false\n"
             "  xy: 0, 0\n  size: 1, 1\n  orig: 3, 2\n  offset: 2, 0\n  index: -1\n");
    assert_shows(&easel, "coin", 0, 3, 2, (uint32_t[]){0, 0, 0, 0, 0, RED});
    buffer_free(&warnings);
    easel_close(&easel);
}

static void frames_follow_their_index_across_pages(void **folder) {
    Easel easel = easel_open(64, 64);
    write_page(*folder, "a.png", 1, 1, (uint32_t[]){RED});
    write_page(*folder, "b.png", 1, 1, (uint32_t[]){BLUE});
    Buffer warnings = wear(&easel, *folder,
                           "a.png\nsize:1,1\npip_walk\nbounds:0,0,1,1\nindex:7\n\n"
                           "b.png\nsize:1,1\npip_walk\nbounds:0,0,1,1\nindex:2\n");
    for (int frame = 0; frame < 4; frame++)
        assert_shows(&easel, "pip_walk", frame, 1, 1, (uint32_t[]){frame % 2 ? RED : BLUE});
    buffer_free(&warnings);
    easel_close(&easel);
}

static void what_a_skin_lacks_is_named_and_drawn_as_before(void **folder) {
    const char *const names[] = {"coin", "spring", "castle", "squirrel", "spikes"};
    Digest before[COUNT_OF(names)];
    Easel easel = easel_open(64, 64);
    for (size_t i = 0; i < COUNT_OF(names); i++) before[i] = show(&easel, names[i], 0, 40, 40);
    write_page(*folder, "a.png", 1, 1, (uint32_t[]){RED});
    write_text(*folder, "junk.png", "not a picture");
    Buffer warnings =
        wear(&easel, *folder,
             "gone.png\nsize:1,1\ncoin\nbounds:0,0,1,1\n\njunk.png\nsize:1,1\nspring\nbounds:0,0,1,1\n\n"
             "a.png\nsize:1,1\ncastle\nbounds:0,0,9,9\ncion\nbounds:0,0,1,1\n"
             "spikes\nbounds:0,0,1,1\noffsets:0,0,900000,900000\n");
    const char *const expected[] = {
        "gone.png", "junk.png", "castle: it lies outside", "name no sprite: cion", "spikes: it would take",
        " more\n"};
    for (size_t i = 0; i < COUNT_OF(expected); i++) assert_contains(buffer_text(&warnings), expected[i]);
    for (size_t i = 0; i < COUNT_OF(names); i++)
        assert_true(digest_equal(before[i], show(&easel, names[i], 0, 40, 40)));
    buffer_free(&warnings);
    easel_close(&easel);
}

static void names_are_read_as_packers_write_them(void **folder) {
    Easel easel = easel_open(64, 64);
    assert_true(folder_make(path_join(*folder, "img").text, &(Error){0}));
    write_page(*folder, "img/a.png", 2, 1, (uint32_t[]){RED, BLUE});
    Buffer warnings = wear(&easel, *folder,
                           "img\\a.png\nsize:2,1\nlogo.png\nbounds:0,0,1,1\nitems/Spring\nbounds:1,0,1,1\n"
                           "coin_02\nbounds:0,0,1,1\ncoin_01\nbounds:1,0,1,1\n"
                           "old/castle\nbounds:0,0,1,1\ncastle\nbounds:1,0,1,1\n");
    assert_shows(&easel, "logo", 0, 1, 1, (uint32_t[]){RED});
    assert_shows(&easel, "spring", 0, 1, 1, (uint32_t[]){BLUE});
    assert_shows(&easel, "coin", 0, 1, 1, (uint32_t[]){BLUE});
    assert_shows(&easel, "coin", 1, 1, 1, (uint32_t[]){RED});
    assert_shows(&easel, "castle", 0, 1, 1, (uint32_t[]){BLUE});
    assert_contains(buffer_text(&warnings), "name no sprite: old/castle\n");
    buffer_free(&warnings);
    easel_close(&easel);
}

static void premultiplied_colours_are_not_darkened_twice(void **folder) {
    Easel easel = easel_open(64, 64);
    SDL_Surface *page = pixels_create(1, 1);
    *pixels_row(page, 0) = 0x80800000;
    assert_int_equal(IMG_SavePNG(page, path_join(*folder, "a.png").text), 0);
    SDL_FreeSurface(page);
    Buffer warnings = wear(&easel, *folder, "a.png\nsize:1,1\npma: true\ncoin\nbounds:0,0,1,1\n");
    show(&easel, "coin", 0, CELL, CELL);
    assert_in_range(easel_pixel(&easel, CELL / 2, CELL / 2), 0x7E0000, 0x810000);
    assert_ptr_equal(strchr(buffer_text(&warnings), '\n'), buffer_text(&warnings) + warnings.size - 1);
    buffer_free(&warnings);
    easel_close(&easel);
}

static void a_page_of_unknown_size_is_never_decoded(void **folder) {
    Easel easel = easel_open(64, 64);
    write_text(*folder, "a.png", "<svg width='28000' height='28000'><rect width='9' height='9'/></svg>");
    Buffer warnings = wear(&easel, *folder, "a.png\nsize:1,1\ncoin\nbounds:0,0,1,1\n");
    assert_contains(buffer_text(&warnings), "it is not a PNG");
    buffer_free(&warnings);
    easel_close(&easel);
}

static void a_missing_atlas_is_an_error(void **folder) {
    Easel easel = easel_open(64, 64);
    Error error;
    assert_false(skin_load(easel.canvas, path_join(*folder, "none.atlas").text, note_warning, NULL, &error));
    assert_contains(error.text, "none.atlas");
    easel_close(&easel);
}

static void the_exported_skin_is_complete_and_is_never_overwritten(void **folder) {
    Path out = path_join(*folder, "new");
    Error error;
    assert_true(skin_export(cast_and_scenery(), out.text, &error));
    assert_false(skin_export(cast_and_scenery(), out.text, &error));
    assert_contains(error.text, "hoprace.atlas: already exists");

    Easel easel = easel_open(160, 160);
    Digest own = show(&easel, "sunny_walk", 3, 160, 160);
    Buffer warnings = {0};
    assert_true(
        skin_load(easel.canvas, path_join(out.text, "hoprace.atlas").text, note_warning, &warnings, &error));
    assert_string_equal(buffer_text(&warnings), "");
    assert_true(digest_equal(own, show(&easel, "sunny_walk", 3, 160, 160)));
    easel_close(&easel);
}

TEST(a_theme_has_its_own_pictures_unless_a_skin_has_only_the_plain_ones) {
    Error error;
    Art *art = art_open(cast_and_scenery(), &error);
    SDL_Surface *const kept[] = {NULL};
    assert_string_equal(art_variant(art, "dunes", "coin"), "coin");
    assert_string_equal(art_variant(art, "dunes", "platform"), "dunes_platform");
    art_replace(art, "platform", kept, 1);
    assert_string_equal(art_variant(art, "dunes", "platform"), "platform");
    art_replace(art, "dunes_platform", kept, 1);
    assert_string_equal(art_variant(art, "dunes", "platform"), "dunes_platform");
    art_close(art);
}

TEST(the_manual_names_every_sprite) {
    Buffer manual = {0};
    Error error;
    assert_true(file_read("docs/skins.md", &manual, &error));
    Art *art = art_open(cast_and_scenery(), &error);
    for (int i = 0; art_name(art, i); i++) {
        const char *name = art_name(art, i);
        for (int character = 0; character < CAST_SIZE; character++)
            if (strncmp(name, cast_id(character), strlen(cast_id(character))) == 0)
                name = strchr(name, '_') + 1;
        for (Theme theme = THEME_DUNES; theme < THEME_COUNT; theme++)
            if (strncmp(name, THEME_NAMES[theme], strlen(THEME_NAMES[theme])) == 0)
                name = strchr(name, '_') + 1;
        char quoted[80];
        snprintf(quoted, sizeof quoted, "`%s`", name);
        assert_contains(buffer_text(&manual), quoted);
    }
    art_close(art);
    buffer_free(&manual);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_theme_has_its_own_pictures_unless_a_skin_has_only_the_plain_ones),
        scratch_test(rotated_regions_are_turned_upright),
        scratch_test(trimmed_margins_come_back),
        scratch_test(frames_follow_their_index_across_pages),
        scratch_test(what_a_skin_lacks_is_named_and_drawn_as_before),
        scratch_test(names_are_read_as_packers_write_them),
        scratch_test(premultiplied_colours_are_not_darkened_twice),
        scratch_test(a_page_of_unknown_size_is_never_decoded),
        scratch_test(a_missing_atlas_is_an_error),
        scratch_test(the_exported_skin_is_complete_and_is_never_overwritten),
        cmocka_unit_test(the_manual_names_every_sprite),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
