#include "tests/unit/scratch.h"

#include <fontconfig/fontconfig.h>

#include "client/draw/lettering.h"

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

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(any_font_will_do_even_for_characters_that_it_lacks),
        scratch_test(a_system_without_fonts_is_told_what_to_install),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
