#include "client/sound/band.h"

#include <math.h>
#include <string.h>

enum { SONG_STEPS = SONG_BARS * BAR_STEPS, BEAT_STEPS = 4, ECHO_STEPS = 3, SCALE_SIZE = 7 };
static const float ECHO_GAIN = 0.16F, FADE_SECONDS = 0.4F;
static const float DRUM_SECONDS = 0.07F, DRUM_SLIDE = -19;
/* The share of its time for which a note is held, so that repeated notes stay apart. */
static const float ARTICULATION = 0.85F;

static int step_frames(const Song *song) {
    return SAMPLE_RATE * 60 / (song->beats_per_minute * BEAT_STEPS);
}

size_t song_frames(const Song *song) {
    return (size_t)step_frames(song) * SONG_STEPS;
}

/* The first half of each beat borrows from the second. */
static int swung_step_frames(const Song *song, int step) {
    int swing = step_frames(song) * song->swing_percent / 100;
    return step_frames(song) + (step % BEAT_STEPS < BEAT_STEPS / 2 ? swing : -swing);
}

/* Counted from the lowest that can be written, A. */
static int degree_of_mark(char mark) {
    if (mark >= 'a') return mark - 'a' + 2 * SCALE_SIZE;
    return mark >= 'A' ? mark - 'A' : mark - '1' + SCALE_SIZE;
}

static int pitch_of_mark(const Part *part, char mark, char chord) {
    static const int MAJOR[SCALE_SIZE] = {0, 2, 4, 5, 7, 9, 11};
    int degree = degree_of_mark(mark) + degree_of_mark(part->role == PART_CHORDS ? chord : '1');
    return part->pitch + 12 * (degree / SCALE_SIZE - 2) + MAJOR[degree % SCALE_SIZE];
}

static void play_part(Band *band, const Song *song, const Part *part) {
    size_t bar = (size_t)band->step / BAR_STEPS, step = (size_t)band->step % BAR_STEPS;
    size_t marks = strcspn(part->bars, " "), mark_steps = BAR_STEPS / marks;
    if (part->sections[bar / SECTION_BARS] != 'x' || step % mark_steps != 0) return;
    const char *mark = part->bars + bar * (marks + 1) % (strlen(part->bars) + 1) + step / mark_steps;
    if (*mark == '.' || *mark == '-') return;

    size_t frames = (1 + strspn(mark + 1, "-")) * mark_steps * (size_t)step_frames(song);
    bool is_drum = part->role == PART_DRUM;
    float accent = step % BEAT_STEPS == 0 ? 1 : 0.85F;
    Note note = {.timbre = part->timbre,
                 .length = is_drum ? DRUM_SECONDS : ARTICULATION * (float)frames / SAMPLE_RATE,
                 .pitch = (float)pitch_of_mark(part, *mark, song->chords[bar % strlen(song->chords)]),
                 .slide = is_drum ? DRUM_SLIDE : 0,
                 .gain = accent * (float)part->percent / 100,
                 .pan = (float)part->pan_percent / 100};
    synth_play(&band->synth, note);
}

static void play_step(Band *band, const Song *song) {
    for (int i = 0; i < SONG_PARTS_MAX && song->parts[i].timbre; i++) play_part(band, song, &song->parts[i]);
    band->wait_frames = swung_step_frames(song, band->step);
    band->step = (band->step + 1) % SONG_STEPS;
}

/* An echo in time with the beat, which changes sides as it dies away. */
static void add_echo(Band *band, const Song *song, Stereo *out, size_t count) {
    int delay = ECHO_STEPS * step_frames(song);
    if (delay > ECHO_FRAMES_MAX) delay = ECHO_FRAMES_MAX;
    for (size_t i = 0; i < count; i++) {
        Stereo *past = &band->echo[band->echo_at];
        out[i].left += ECHO_GAIN * past->right;
        out[i].right += ECHO_GAIN * past->left;
        *past = out[i];
        if (++band->echo_at == delay) band->echo_at = 0;
    }
}

static void perform(Band *band, const Song *song, Stereo *out, size_t count) {
    for (size_t done = 0; done < count;) {
        if (band->wait_frames == 0) play_step(band, song);
        size_t run = count - done < (size_t)band->wait_frames ? count - done : (size_t)band->wait_frames;
        synth_render(&band->synth, out + done, run);
        band->wait_frames -= (int)run;
        done += run;
    }
    add_echo(band, song, out, count);
}

void band_render(Band *band, Music music, float gain, Stereo *out, size_t count) {
    memset(out, 0, count * sizeof *out);
    if (band->music != music && band->gain == 0) {
        memset(band, 0, sizeof *band);
        band->music = music;
        band->gain = music == MUSIC_NONE ? 0 : gain;
    }
    const Song *song = song_of_music(band->music);
    float target = band->music == music ? gain : 0;
    if (!song || (band->gain == 0 && target == 0)) return;

    perform(band, song, out, count);
    const float glide = 1 / (FADE_SECONDS * SAMPLE_RATE);
    for (size_t i = 0; i < count; i++) {
        band->gain = fminf(fmaxf(target, band->gain - glide), band->gain + glide);
        out[i].left *= band->gain;
        out[i].right *= band->gain;
    }
}
