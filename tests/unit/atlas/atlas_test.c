#include "tests/unit/check.h"

#include "shared/base/memory.h"
#include "shared/formats/atlas.h"

static Atlas parse(const char *text) {
    Atlas atlas;
    Error error;
    if (!atlas_parse(&atlas, bytes_of_text(text), "skin.atlas", &error)) fail_msg("%s", error.text);
    return atlas;
}

static void assert_refused(const char *text, const char *expected) {
    Atlas atlas;
    Error error;
    assert_false(atlas_parse(&atlas, bytes_of_text(text), "skin.atlas", &error));
    assert_contains(error.text, expected);
    assert_int_equal(atlas.page_count, 0);
}

TEST(both_formats_give_the_same_region_however_they_were_saved) {
    static const char *const texts[] = {
        "\none.png\nformat: RGBA8888\nfilter: Nearest,Nearest\nrepeat: none\nbig hare\n  rotate: true\n"
        "  xy: 1, 2\n  size: 30, 40\n  split: 1, 1, 1, 1\n  orig: 50, 60\n  offset: 5, 6\n  index: 3\n",
        "one.png\nsize:64,64\nbig hare\nindex:3\noffsets:5,6,50,60\nrotate:90\nbounds:1,2,30,40",
        "\xEF\xBB\xBFtool: 2\r\none.png \r\n\r\n\tSize : 64, 64\r\n\r\nbig hare\r\n\r\n\tBOUNDS: "
        "1,2,30,40,\r\n"
        "\torigin: 0.5, x\r\n\toffsets: 5, 6, 50, 60\r\n\trotate: TRUE\r\n\tindex: 3\r\n\r\n",
    };
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        Atlas atlas = parse(texts[i]);
        assert_true(atlas.page_count == 1 && atlas.region_count == 1);
        assert_string_equal(atlas.pages[0].image, "one.png");
        assert_int_equal(atlas.pages[0].has_size, i > 0);
        const AtlasRegion *r = &atlas.regions[0];
        AtlasRect rect = atlas_page_rect(r);
        assert_string_equal(r->name, "big hare");
        assert_true(r->index == 3 && r->degrees == 90 && r->width == 30 && r->height == 40);
        assert_true(r->offset_x == 5 && r->offset_y == 6 && r->original_width == 50 &&
                    r->original_height == 60);
        assert_true(rect.x == 1 && rect.y == 2 && rect.width == 40 && rect.height == 30);
        atlas_free(&atlas);
    }
}

TEST(absent_fields_take_their_defaults) {
    Atlas atlas = parse("one.png\ncoin\nbounds:1,2,3,4\n");
    const AtlasRegion *r = &atlas.regions[0];
    assert_true(r->index == ATLAS_NO_INDEX && r->degrees == 0 && r->offset_x == 0 && r->offset_y == 0);
    assert_true(r->original_width == 3 && r->original_height == 4);
    atlas_free(&atlas);
}

TEST(frames_come_in_order_of_index_from_any_page) {
    Atlas atlas = parse("a.png\nwalk\nbounds:0,0,1,1\nindex:2\nidle\nbounds:0,0,1,1\n\n"
                        "b.png\nsize:8,8\nwalk\nbounds:0,0,1,1\nindex:10\n"
                        "c.png\nfilter:Linear,Linear\nwalk\nbounds:0,0,1,1\nindex:0\n");
    const AtlasRegion *frames[4];
    assert_int_equal(atlas_find_frames(&atlas, "walk", frames, 4), 3);
    assert_true(frames[0]->page == 2 && frames[1]->page == 0 && frames[2]->page == 1);
    assert_int_equal(atlas_find_frames(&atlas, "walk", frames, 2), 2);
    assert_true(frames[0]->index == 0 && frames[1]->index == 2);
    assert_int_equal(atlas_find_frames(&atlas, "wal", frames, 4), 0);
    atlas_free(&atlas);
}

TEST(names_may_hold_colons_where_the_format_can_tell) {
    Atlas atlas = parse("a.png\nrepeat: none\nui:ok\n  rotate: false\n  xy: 0, 0\n  size: 1, 1\n");
    assert_string_equal(atlas.regions[0].name, "ui:ok");
    atlas_free(&atlas);
    atlas = parse("a.png\ncoin\nbounds: 0, 0, 1, 2\n  rotate: true\n");
    assert_true(atlas.region_count == 1 && atlas.regions[0].height == 2);
    atlas_free(&atlas);
}

TEST(mistakes_name_their_line) {
    assert_refused("", "skin.atlas: holds no pages");
    assert_refused("a.png\ncoin\nbounds:1,2,3\n", "skin.atlas:3: 'bounds' takes 4 numbers");
    assert_refused("a.png\ncoin\nxy:1,2,3\n", "skin.atlas:3: 'xy' takes 2 numbers");
    assert_refused("a.png\ncoin\nsize:-1,2\n", "skin.atlas:3: 'size' takes whole numbers from 0");
    assert_refused("a.png\ncoin\nxy:1,99999999999\n", "skin.atlas:3: 'xy' takes whole numbers");
    assert_refused("a.png\ncoin\nrotate:45\n", "skin.atlas:3: 'rotate' takes");
    assert_refused("a.png\ncoin\nindex:first\n", "skin.atlas:3: 'index' takes");
    assert_refused("coin\nbounds:1,2,3,4\n", "skin.atlas:1: 'coin' is a region");
    assert_refused("Dear diary\nit rained\n", "skin.atlas:2: 'it rained' has no 'bounds'");
}

TEST(pages_and_regions_are_bounded) {
    Buffer text = {0};
    for (int i = 0; i <= ATLAS_PAGES_MAX; i++) buffer_printf(&text, "\na\n");
    assert_refused(buffer_text(&text), "limit of 1024 pages");
    buffer_truncate(&text, 3);
    for (int i = 0; i <= ATLAS_REGIONS_MAX; i++) buffer_printf(&text, "r\nxy:0,0\n");
    assert_refused(buffer_text(&text), "limit of 65536 regions");
    buffer_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_formats_give_the_same_region_however_they_were_saved),
        cmocka_unit_test(absent_fields_take_their_defaults),
        cmocka_unit_test(frames_come_in_order_of_index_from_any_page),
        cmocka_unit_test(names_may_hold_colons_where_the_format_can_tell),
        cmocka_unit_test(mistakes_name_their_line),
        cmocka_unit_test(pages_and_regions_are_bounded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
