#include "client/profile/profile.h"

#include <stdio.h>

#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "tests/unit/scratch.h"

#define FIRST_RELEASE_SETTINGS "tests/unit/app/profile/settings-v1.ini"

static Settings parsed(const char *text, bool expect_whole, Error *error) {
    Settings settings = settings_default();
    assert_int_equal(settings_read(&settings, bytes_of_text(text), "settings.ini", error), expect_whole);
    return settings;
}

static void assert_writes(const Settings *settings, const char *expected) {
    Buffer text = {0};
    settings_write(settings, &text);
    assert_true(text_starts_with(buffer_text(&text), SETTINGS_HEADING));
    assert_string_equal(buffer_text(&text) + strlen(SETTINGS_HEADING), expected);
    buffer_free(&text);
}

static void store(const Profile *profile, const char *name, const char *text) {
    Path path = profile_path(profile, name);
    assert_true(file_write(path.text, bytes_of_text(text), 0644, &(Error){0}));
}

static void assert_stored(const Profile *profile, const char *name, const char *expected) {
    Path path = profile_path(profile, name);
    Buffer text = {0};
    assert_true(file_read(path.text, &text, &(Error){0}));
    assert_string_equal(buffer_text(&text), expected);
    buffer_free(&text);
}

TEST(the_first_releases_settings_read_and_write_unchanged) {
    Buffer stored = {0};
    Error error;
    assert_true(file_read(FIRST_RELEASE_SETTINGS, &stored, &error));
    Settings settings = parsed(buffer_text(&stored), true, &error);
    assert_string_equal(settings.name, "Зоя ;) 小\\");
    assert_int_equal(settings.volumes.music, 35);
    assert_int_equal(settings.controls.bindings.keys[CONTROL_JUMP][0], SDL_SCANCODE_K);
    assert_string_equal(settings.recent[1], "10.0.0.2:7461");
    assert_writes(&settings, buffer_text(&stored));

    for (size_t size = 0; size < stored.size; size++) {
        Settings cut = settings_default();
        settings_read(&cut, (Bytes){stored.data, size}, "settings.ini", &error);
        assert_in_range(cut.width, WINDOW_WIDTH_MIN, 1600);
        assert_in_range(cut.height, WINDOW_HEIGHT_MIN, 900);
    }
    buffer_free(&stored);
}

TEST(settings_read_as_people_type_them) {
    Error error;
    Settings settings = parsed(
        "\xEF\xBB\xBF; mine\r\n[Game]\r\n\tNAME\t=\tPip \r\n  Mute: ON ; shh\rmusic-volume=5", true, &error);
    assert_string_equal(settings.name, "Pip");
    assert_true(settings.volumes.muted);
    assert_int_equal(settings.volumes.music, 5);
}

TEST(a_comment_is_no_part_of_a_setting) {
    static const char *const files[] = {"name = Pip #x\nmute = yes # shh",
                                        "name = \"Pip\" // note\nmute = 'on'",
                                        SETTINGS_HEADING "[game]\nversion = 1\nname = Pip # me\nmute = on",
                                        "[game]\nversion = 1\nname = \"Pip\" // note\nmute = on // shh"};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        Settings settings = parsed(files[i], true, &(Error){0});
        assert_string_equal(settings.name, "Pip");
        assert_true(settings.volumes.muted);
    }
}

TEST(any_name_that_either_release_saved_comes_back) {
    static const char *const names[] = {"Pip #one", "# 1", "A // B", "\"Ace\"", "'Tis me", "O'Neil"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        Settings settings = settings_default();
        Buffer now = {0}, then = {0};
        TEXT_COPY(settings.name, names[i]);
        settings_write(&settings, &now);
        buffer_printf(&then, "[game]\nversion = 1\nname = %s\n[controls]\nleft = ', A\n", names[i]);
        settings = parsed(buffer_text(&now), true, &(Error){0});
        assert_string_equal(settings.name, names[i]);
        settings = parsed(buffer_text(&then), true, &(Error){0});
        assert_string_equal(settings.name, names[i]);
        assert_int_equal(settings.controls.bindings.keys[CONTROL_LEFT][0], SDL_SCANCODE_APOSTROPHE);
        buffer_free(&now);
        buffer_free(&then);
    }
}

TEST(numbers_are_brought_into_range) {
    Error error;
    Settings settings = parsed("window-width = 1\nwindow-height = -1\nmusic-volume = 900\n", true, &error);
    assert_int_equal(settings.width, WINDOW_WIDTH_MIN);
    assert_int_equal(settings.height, WINDOW_HEIGHT_MIN);
    assert_int_equal(settings.volumes.music, 100);
}

TEST(a_bad_line_is_named_and_the_rest_are_read) {
    Error error;
    assert_true(parsed("name = Pip\nmute = loud\nfullscreen = yes\n", false, &error).fullscreen);
    assert_string_equal(error.text, "settings.ini:2: 'loud' is not yes or no");
    parsed("\n\nrubbish\n", false, &error);
    assert_string_equal(error.text, "settings.ini:3: expected NAME = VALUE");
    parsed("version = 2\n", false, &error);
    assert_contains(error.text, "version 2");
}

TEST(recent_servers_keep_the_latest_first_without_repeats) {
    Settings settings = settings_default();
    const char *visits[] = {"a", "b", "c", "d", "e", "f", "g", "D"},
               *expected[] = {"D", "g", "f", "e", "c", "b"};
    for (size_t i = 0; i < COUNT_OF(visits); i++) settings_remember_server(&settings, visits[i]);
    assert_int_equal(settings.recent_count, RECENT_MAX);
    for (int i = 0; i < RECENT_MAX; i++) assert_string_equal(settings.recent[i], expected[i]);
}

static void unreadable_files_are_kept_when_new_ones_are_saved(void **folder) {
    Profile profile;
    Error error;
    assert_true(profile_open(&profile, *folder, &error));
    store(&profile, "settings.ini", "name = Pip\nfrom-the-future = 1\n");
    store(&profile, "settings.ini.kept-1", "older");
    store(&profile, "high-scores.txt", "hoprace-scores 1\n900\n800\n");
    assert_false(profile_load(&profile, &error));
    assert_int_equal(profile.high_scores.scores[0], 100);
    assert_true(profile_save_settings(&profile, &error) && profile_save_high_scores(&profile, &error));

    assert_stored(&profile, "settings.ini.kept-1", "older");
    assert_stored(&profile, "settings.ini.kept-2", "name = Pip\nfrom-the-future = 1\n");
    assert_stored(&profile, "high-scores.txt.kept-1", "hoprace-scores 1\n900\n800\n");
    assert_true(profile_open(&profile, *folder, &error) && profile_load(&profile, &error));
    assert_string_equal(profile.settings.name, "Pip");
}

static void an_empty_settings_file_gives_the_defaults(void **folder) {
    Profile profile;
    Error error;
    assert_true(profile_open(&profile, *folder, &error));
    store(&profile, "settings.ini", "");
    assert_true(profile_load(&profile, &error));
    assert_int_equal(profile.settings.width, 1280);
}

static void a_score_goes_above_the_first_that_it_beats(void **folder) {
    Profile profile;
    Error error;
    assert_true(profile_open(&profile, *folder, &error) && profile_load(&profile, &error));
    assert_int_equal(high_scores_add(&profile.high_scores, 10), NOT_A_HIGH_SCORE);
    assert_int_equal(high_scores_add(&profile.high_scores, 80), 2);
    assert_int_equal(high_scores_add(&profile.high_scores, 500), 0);
    assert_true(profile_save_high_scores(&profile, &error));
    assert_stored(&profile, "high-scores.txt", "hoprace-scores 1\n500\n100\n80\n80\n50\n");
    assert_true(profile_open(&profile, *folder, &error) && profile_load(&profile, &error));
    assert_int_equal(profile.high_scores.scores[4], 50);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_releases_settings_read_and_write_unchanged),
        cmocka_unit_test(settings_read_as_people_type_them),
        cmocka_unit_test(a_comment_is_no_part_of_a_setting),
        cmocka_unit_test(any_name_that_either_release_saved_comes_back),
        cmocka_unit_test(numbers_are_brought_into_range),
        cmocka_unit_test(a_bad_line_is_named_and_the_rest_are_read),
        cmocka_unit_test(recent_servers_keep_the_latest_first_without_repeats),
        scratch_test(unreadable_files_are_kept_when_new_ones_are_saved),
        scratch_test(an_empty_settings_file_gives_the_defaults),
        scratch_test(a_score_goes_above_the_first_that_it_beats),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
