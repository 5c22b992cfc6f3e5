#include "tests/unit/check.h"

#include "client/draw/art.h"
#include "client/draw/pixels.h"
#include "client/draw/typeset.h"
#include "client/view/cast.h"
#include "client/view/characters.h"
#include "shared/base/memory.h"
#include "shared/os/process.h"
#include "tests/unit/app/view/rig.h"

#define RED COLOR_HEX(0xFF0000)
static const TextStyle PLAIN = {.size = 24, .color = {255, 255, 255, 255}};

/* The smallest rectangle that holds every pixel that is not black. */
static SDL_Rect inked_area(const Easel *easel) {
    SDL_Rect area = {0};
    SDL_RenderFlush(easel->renderer);
    for (int y = 0; y < easel->surface->h; y++)
        for (int x = 0; x < easel->surface->w; x++)
            if (pixels_row(easel->surface, y)[x] & 0xFFFFFF)
                SDL_UnionRect(&area, &(SDL_Rect){x, y, 1, 1}, &area);
    return area;
}

static void wipe(const Easel *easel) {
    canvas_begin(easel->canvas);
    canvas_fill(easel->canvas, canvas_bounds(easel->canvas), COLOR_HEX(0));
}

static Digest picture_of_text(const Easel *easel, const char *text) {
    wipe(easel);
    canvas_text_at(easel->canvas, text, (Vec){10, 30}, PLAIN);
    return easel_digest(easel);
}

TEST(every_window_holds_at_least_960_by_720_units) {
    const int cases[][4] = {
        {800, 600, 960, 720}, {2560, 1440, 1280, 720}, {480, 720, 960, 1440}, {1, 1, 960, 960}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Easel easel = easel_open(cases[i][0], cases[i][1]);
        assert_int_equal(lroundf(canvas_bounds(easel.canvas).w), cases[i][2]);
        assert_int_equal(lroundf(canvas_bounds(easel.canvas).h), cases[i][3]);
        easel_close(&easel);
    }
}

TEST(a_translucent_panel_is_even_and_its_corners_are_smooth) {
    Easel easel = easel_open(960, 720);
    canvas_panel(easel.canvas, (Rect){10, 10, 100, 60}, 20, color_faded(RED, 0.5F));
    assert_int_equal(easel_pixel(&easel, 11, 11), 0);
    for (int x = 10; x < 110; x++) assert_in_range(easel_pixel(&easel, x, 40) >> 16, 126, 129);
    for (int x = 22; x < 98; x++) assert_in_range(easel_pixel(&easel, x, 20) >> 16, 126, 129);
    assert_in_range(easel_pixel(&easel, 15, 16) >> 16, 1, 125);
    easel_close(&easel);
}

TEST(clips_nest_and_an_empty_one_hides_everything) {
    Easel easel = easel_open(960, 720);
    Rect all = canvas_clip(easel.canvas, (Rect){10, 10, 50, 50});
    Rect outer = canvas_clip(easel.canvas, (Rect){100, 100, 50, 50});
    canvas_fill(easel.canvas, all, RED);
    assert_int_equal(inked_area(&easel).w, 0);

    canvas_restore_clip(easel.canvas, outer);
    canvas_clip(easel.canvas, (Rect){40, 0, 500, 30});
    canvas_fill(easel.canvas, all, RED);
    SDL_Rect area = inked_area(&easel);
    assert_true(SDL_RectEquals(&area, &(SDL_Rect){40, 10, 20, 20}));
    easel_close(&easel);
}

TEST(long_text_in_any_script_stays_in_its_box) {
    const char *const names[] = {"WWWWWWWWWWWWWWWWWWWWWWWW", "Константинопольский Заяц",
                                 "一二三四五六七八九十跳跳兔子", "مرحبا بالعالم مرحبا بالعالم",
                                 "bad \xFF\xC0 bytes\nand \x1B[31m controls"};
    Easel easel = easel_open(960, 720);
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        wipe(&easel);
        canvas_text(easel.canvas, names[i], (Rect){100, 100, 150, 40}, PLAIN);
        SDL_Rect area = inked_area(&easel);
        assert_in_range(area.x, 100, 110);
        assert_in_range(area.x + area.w, 190, 250);
    }
    easel_close(&easel);
}

TEST(characters_that_the_first_font_lacks_are_not_boxes) {
    Easel easel = easel_open(320, 240);
    assert_false(digest_equal(picture_of_text(&easel, "a兔"), picture_of_text(&easel, "a跑")));
    assert_false(digest_equal(picture_of_text(&easel, "aЖ"), picture_of_text(&easel, "aЯ")));
    easel_close(&easel);
}

TEST(text_grows_where_it_has_room_and_shrinks_before_it_is_cut) {
    Easel easel = easel_open(960, 720);
    const char *text = "Schnelles Rennen";
    float plain = canvas_text_width(easel.canvas, text, PLAIN);
    canvas_enlarge_text(easel.canvas, 0.3F);
    assert_in_range(100 * canvas_text(easel.canvas, text, (Rect){0, 0, 900, 40}, PLAIN) / plain, 127, 133);

    wipe(&easel);
    canvas_text(easel.canvas, text, (Rect){10, 10, plain * 0.76F, 40}, PLAIN);
    Digest squeezed = easel_digest(&easel);
    canvas_enlarge_text(easel.canvas, 0);
    wipe(&easel);
    canvas_text_at(easel.canvas, text, (Vec){10, 30}, (TextStyle){.size = 18, .color = PLAIN.color});
    assert_true(digest_equal(squeezed, easel_digest(&easel)));
    easel_close(&easel);
}

TEST(a_running_time_keeps_its_width) {
    Easel easel = easel_open(960, 720);
    TextStyle style = {.size = 40, .tabular = true};
    assert_true(canvas_text_width(easel.canvas, "1:11.11", style) ==
                canvas_text_width(easel.canvas, "0:48.06", style));
    easel_close(&easel);
}

TEST(paragraphs_wrap_at_spaces_at_line_ends_and_inside_long_words) {
    const struct {
        const char *text;
        float width;
        int lines;
    } cases[] = {{"", 100, 0}, {"hop hop", 400, 1}, {"hop hop", 60, 2}, {"a\n\nb", 400, 3}, {"兔子跑", 1, 3}};
    Easel easel = easel_open(960, 720);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        float height = canvas_paragraph_height(easel.canvas, cases[i].text, cases[i].width, PLAIN);
        assert_int_equal(lroundf(height / text_line_height(PLAIN)), cases[i].lines);
    }
    easel_close(&easel);
}

static bool is_blank(const SDL_Surface *picture, SDL_Rect area) {
    for (int y = area.y; y < area.y + area.h; y++)
        for (int x = area.x; x < area.x + area.w; x++)
            if (pixels_row(picture, y)[x] >> 24 > 32) return false;
    return true;
}

static bool is_pose(const char *name) {
    for (int i = 0; i < CAST_SIZE; i++)
        if (strncmp(name, cast_id(i), strlen(cast_id(i))) == 0) return true;
    return false;
}

TEST(every_sprite_draws_and_no_pose_is_cut_off) {
    enum { SIZE = 80 };
    const SDL_Rect edges[] = {{0, 0, SIZE, 1}, {0, 0, 1, SIZE}, {SIZE - 1, 0, 1, SIZE}};
    Error error;
    Art *art = art_open(cast_and_scenery(), &error);
    assert_non_null(art);
    for (int i = 0; art_name(art, i); i++) {
        const char *name = art_name(art, i);
        if (i > 0) assert_string_not_equal(name, art_name(art, i - 1));
        for (int frame = 0; frame < art_frame_count(art, name); frame++) {
            SDL_Surface *picture = art_rasterise(art, name, frame, SIZE, SIZE);
            if (is_blank(picture, (SDL_Rect){0, 0, SIZE, SIZE})) fail_msg("%s %d is blank", name, frame);
            for (size_t edge = 0; is_pose(name) && edge < COUNT_OF(edges); edge++)
                if (!is_blank(picture, edges[edge])) fail_msg("%s %d is cut off", name, frame);
            SDL_FreeSurface(picture);
        }
    }
    art_close(art);
}

TEST(missing_art_is_named) {
    Error error;
    ArtFiles files = cast_and_scenery();
    files.folder = (Path){"no-such-folder"};
    assert_null(art_open(files, &error));
    assert_contains(error.text, "no-such-folder/climb.svg");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_window_holds_at_least_960_by_720_units),
        cmocka_unit_test(a_translucent_panel_is_even_and_its_corners_are_smooth),
        cmocka_unit_test(clips_nest_and_an_empty_one_hides_everything),
        cmocka_unit_test(long_text_in_any_script_stays_in_its_box),
        cmocka_unit_test(characters_that_the_first_font_lacks_are_not_boxes),
        cmocka_unit_test(text_grows_where_it_has_room_and_shrinks_before_it_is_cut),
        cmocka_unit_test(a_running_time_keeps_its_width),
        cmocka_unit_test(paragraphs_wrap_at_spaces_at_line_ends_and_inside_long_words),
        cmocka_unit_test(every_sprite_draws_and_no_pose_is_cut_off),
        cmocka_unit_test(missing_art_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
