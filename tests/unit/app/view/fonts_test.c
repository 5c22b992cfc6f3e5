#include "tests/unit/scratch.h"

#include <fontconfig/fontconfig.h>

#include "client/draw/lettering.h"
#include "client/draw/pixels.h"

/* Makes the system look as if it had only the fonts in `font_folder`. */
static void install_only(const char *folder, const char *font_folder) {
    Buffer settings = {0};
    buffer_printf(&settings, "<fontconfig><dir>%s</dir><cachedir>%s</cachedir></fontconfig>", font_folder,
                  folder);
    Path path = path_join(folder, "fonts.conf");
    assert_true(file_write(path.text, buffer_bytes(&settings), 0644, &(Error){0}));
    buffer_free(&settings);
    uv_os_setenv("FONTCONFIG_FILE", path.text);
}

static Path folder_of_family(const char *family) {
    uv_os_unsetenv("FONTCONFIG_FILE");
    FcConfig *config = FcInitLoadConfigAndFonts();
    FcPattern *wanted = FcNameParse((const FcChar8 *)family);
    FcResult result;
    FcPattern *found = FcFontMatch(config, wanted, &result);
    FcChar8 *file = NULL;
    assert_int_equal(FcPatternGetString(found, FC_FILE, 0, &file), FcResultMatch);
    Path folder = path_folder((const char *)file);
    FcPatternDestroy(found);
    FcPatternDestroy(wanted);
    FcConfigDestroy(config);
    return folder;
}

static void any_font_will_do_even_for_characters_that_it_lacks(void **folder) {
    install_only(*folder, folder_of_family("DejaVu Sans").text);
    Fonts *fonts = fonts_open(&(Error){0});
    assert_non_null(fonts);
    assert_in_range(lettering_width(fonts, "Hoprace", 20), 60, 120);
    assert_in_range(lettering_width(fonts, "兔子", 20), 10, 60);
    fonts_close(fonts);
}

static void a_system_without_fonts_is_told_what_to_install(void **folder) {
    install_only(*folder, *folder);
    Error error;
    assert_null(fonts_open(&error));
    assert_contains(error.text, "fonts-quicksand");
}

static SDL_Surface *letter(Fonts *fonts, const char *text) {
    return lettering_rasterise(fonts, text, 40, COLOR_WHITE, 0);
}

static int open_installed(void **fonts) {
    uv_os_unsetenv("FONTCONFIG_FILE");
    *fonts = fonts_open(&(Error){0});
    return *fonts == NULL;
}

static int close_installed(void **fonts) {
    fonts_close(*fonts);
    return 0;
}

/* Whether the picture of `text` begins, at its left, with that of `part`. */
static bool starts_with(Fonts *fonts, const char *text, const char *part) {
    SDL_Surface *whole = letter(fonts, text), *start = letter(fonts, part);
    bool same = true;
    for (int y = 0; y < start->h; y++)
        same &= memcmp(pixels_row(whole, y), pixels_row(start, y), 4 * (size_t)(start->w - 3)) == 0;
    SDL_FreeSurface(whole);
    SDL_FreeSurface(start);
    return same;
}

static void hebrew_and_arabic_run_leftward_around_numbers_and_latin(void **fonts) {
    assert_true(starts_with(*fonts, "שלום עולם", "עולם"));
    assert_true(starts_with(*fonts, "שלום 12 עולם", "עולם"));
    assert_true(starts_with(*fonts, "مرحبا Pip بالعالم", "بالعالم"));
    assert_true(starts_with(*fonts, "שלום!", "!"));
    assert_true(starts_with(*fonts, "דן has joined", "דן"));
    assert_false(starts_with(*fonts, "שלום עולם", "שלום"));
}

static void letters_join_and_marks_find_their_place(void **fonts) {
    assert_true(lettering_width(*fonts, "ببب", 40) < 2 * lettering_width(*fonts, "ب", 40));
    /* Three characters make one Devanagari letter, and the vowel of another stands before its consonant. */
    assert_true(lettering_width(*fonts, "क्ष", 40) < lettering_width(*fonts, "कष", 40) * 3 / 4);
    assert_false(starts_with(*fonts, "कि", "क"));
    assert_int_equal(lettering_width(*fonts, "ที่", 40), lettering_width(*fonts, "ท", 40));
}

static void an_emoji_is_one_picture_in_its_own_colours(void **fonts) {
    int width = lettering_width(*fonts, "🐸", 40);
    assert_in_range(width, 40, 56);
    const char *const sequences[] = {"👩‍🚀", "👍🏽", "🇪🇸", "❤️"};
    for (int i = 0; i < 4; i++) {
        assert_int_equal(lettering_width(*fonts, sequences[i], 40), width);
        assert_int_equal(lettering_fit(*fonts, sequences[i], 40, width), strlen(sequences[i]));
        assert_int_equal(lettering_fit(*fonts, sequences[i], 40, width - 2), 0);
    }
    SDL_Surface *frog = letter(*fonts, "🐸");
    Color skin = COLOR_HEX(pixels_row(frog, frog->h / 2)[frog->w / 2]);
    assert_true(skin.g > skin.b + 60);
    SDL_FreeSurface(frog);
}

#define installed_test(name) cmocka_unit_test_setup_teardown(name, open_installed, close_installed)

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(any_font_will_do_even_for_characters_that_it_lacks),
        scratch_test(a_system_without_fonts_is_told_what_to_install),
        installed_test(hebrew_and_arabic_run_leftward_around_numbers_and_latin),
        installed_test(letters_join_and_marks_find_their_place),
        installed_test(an_emoji_is_one_picture_in_its_own_colours),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
