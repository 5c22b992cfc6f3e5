#include "tests/unit/check.h"

#include "client/sound/band.h"
#include "client/sound/effects.h"
#include "client/sound/limiter.h"
#include "shared/base/memory.h"
#include "shared/world/world.h"

static const Timbre PURE = {.ratio = 1, .bite_decay = 1, .attack = 0.01F, .decay = 1000, .release = 0.01F};

static float peak(const Stereo *frames, size_t count) {
    float most = 0;
    for (size_t i = 0; i < count; i++) {
        if (!isfinite(frames[i].left + frames[i].right)) fail_msg("frame %zu is not a number", i);
        most = fmaxf(most, fmaxf(fabsf(frames[i].left), fabsf(frames[i].right)));
    }
    return most;
}

static float steepest(const Stereo *frames, size_t count) {
    float most = 0;
    for (size_t i = 1; i < count; i++) most = fmaxf(most, fabsf(frames[i].left - frames[i - 1].left));
    return most;
}

static void assert_between(float value, float low, float high) {
    if (!(value >= low && value <= high)) fail_msg("%f is not from %f to %f", value, low, high);
}

TEST(concert_a_is_440_hz) {
    Synth synth = {0};
    Stereo *second = NEW_ARRAY(Stereo, SAMPLE_RATE);
    synth_play(&synth, (Note){.timbre = &PURE, .length = 2, .pitch = 69, .gain = 0.5F});
    synth_render(&synth, second, SAMPLE_RATE);
    int cycles = 0;
    for (size_t i = 1; i < SAMPLE_RATE; i++) cycles += second[i - 1].left > 0 && second[i].left <= 0;
    assert_int_equal(cycles, 440);
    assert_between(peak(second, SAMPLE_RATE), 0.49F, 0.51F);
    free(second);
}

TEST(every_effect_is_audible_has_headroom_and_starts_and_ends_at_rest) {
    for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
        for (int variant = 0; variant < effect_variants(sound); variant++) {
            Clip clip = effect_render(sound, variant);
            assert_in_range(clip.count, SAMPLE_RATE / 20, 3 * SAMPLE_RATE);
            assert_between(peak(clip.frames, clip.count), 0.08F, 0.6F);
            assert_between(peak(clip.frames, 1), 0, 0.005F);
            assert_between(peak(clip.frames + clip.count - 1, 1), 0, 0.001F);
            free(clip.frames);
        }
    }
}

TEST(every_event_has_a_sound_of_its_own) {
    bool taken[SOUND_COUNT] = {false};
    for (unsigned event = EVENT_BOUNCE; event <= EVENT_SURGE; event <<= 1) {
        Sound sound = effect_of_event(event);
        assert_in_range(sound, 0, SOUND_COUNT - 1);
        assert_false(taken[sound]);
        taken[sound] = true;
    }
}

TEST(common_sounds_vary) {
    const Sound common[] = {SOUND_BOUNCE, SOUND_COIN, SOUND_JUMP, SOUND_LAND};
    for (size_t i = 0; i < COUNT_OF(common); i++) {
        assert_int_equal(effect_variants(common[i]), EFFECT_VARIANTS_MAX);
        Clip first = effect_render(common[i], 0), second = effect_render(common[i], 1);
        assert_memory_not_equal(first.frames, second.frames, first.count * sizeof(Stereo));
        free(first.frames);
        free(second.frames);
    }
}

static void assert_well_written(const Part *part) {
    size_t marks = strcspn(part->bars, " "), length = strlen(part->bars);
    assert_int_equal(strlen(part->sections), SONG_BARS / SECTION_BARS);
    assert_true(marks > 0 && BAR_STEPS % marks == 0);
    assert_int_equal((length + 1) % (marks + 1), 0);
    for (size_t i = 0; i < length; i++)
        assert_non_null(strchr(i % (marks + 1) == marks ? " " : "ABCDEFG1234567abcdefg-.", part->bars[i]));
}

TEST(every_bar_is_well_written) {
    for (Music music = MUSIC_MENU; music < MUSIC_COUNT; music++) {
        const Song *song = song_of_music(music);
        assert_int_equal(strspn(song->chords, "ABCDEFG1234567"), 2 * SECTION_BARS);
        for (int i = 0; i < SONG_PARTS_MAX && song->parts[i].timbre; i++)
            assert_well_written(&song->parts[i]);
    }
}

TEST(every_song_keeps_its_level_and_loops_without_a_click) {
    for (Music music = MUSIC_MENU; music < MUSIC_COUNT; music++) {
        size_t loop = song_frames(song_of_music(music)), count = loop + SAMPLE_RATE;
        Band *band = NEW(Band);
        Stereo *frames = NEW_ARRAY(Stereo, count);
        band_render(band, music, 1, frames, loop);
        assert_int_equal(band->step + band->wait_frames, 0);
        band_render(band, music, 1, frames + loop, count - loop);

        for (size_t at = 0; at + SAMPLE_RATE <= count; at += SAMPLE_RATE)
            assert_between(peak(frames + at, SAMPLE_RATE), 0.1F, 0.7F);
        assert_between(steepest(frames + loop - 2, 4), 0, 0.02F);
        free(frames);
        free(band);
    }
}

TEST(one_piece_fades_out_before_the_next_begins) {
    enum { BLOCK = 512, BLOCKS = 100 };
    Band *band = NEW(Band);
    Stereo block[BLOCK];
    for (int i = 0; i < 20; i++) band_render(band, MUSIC_MENU, 1, block, BLOCK);
    int fading = 0;
    for (; band->gain > 0 && fading < BLOCKS; fading++) band_render(band, MUSIC_RUN, 1, block, BLOCK);
    assert_in_range(fading, 20, 50);
    assert_between(peak(block + BLOCK - 1, 1), 0, 0);

    band_render(band, MUSIC_RUN, 1, block, BLOCK);
    assert_int_equal(band->music, MUSIC_RUN);
    assert_between(peak(block, BLOCK), 0.05F, 0.7F);
    for (int i = 0; i < BLOCKS; i++) band_render(band, MUSIC_NONE, 1, block, BLOCK);
    assert_between(peak(block, BLOCK), 0, 0);
    free(band);
}

TEST(the_limiter_bends_only_what_is_loud) {
    assert_between(limit_sample(0.5F), 0.5F, 0.5F);
    assert_between(limit_sample(1), 0.8F, 0.9F);
    assert_between(limit_sample(-16), -1, -0.99F);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(concert_a_is_440_hz),
        cmocka_unit_test(every_effect_is_audible_has_headroom_and_starts_and_ends_at_rest),
        cmocka_unit_test(every_event_has_a_sound_of_its_own),
        cmocka_unit_test(common_sounds_vary),
        cmocka_unit_test(every_bar_is_well_written),
        cmocka_unit_test(every_song_keeps_its_level_and_loops_without_a_click),
        cmocka_unit_test(one_piece_fades_out_before_the_next_begins),
        cmocka_unit_test(the_limiter_bends_only_what_is_loud),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
