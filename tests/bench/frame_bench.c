/* What a race frame costs on SDL's software renderer, over a whole race in each mode. */
#include <stdio.h>

#include "client/controls/intent.h"
#include "client/view/network_overlay.h"
#include "client/view/panes.h"
#include "shared/base/flags.h"
#include "shared/base/memory.h"
#include "shared/level/generate/generate.h"
#include "shared/os/process.h"
#include "tests/bench/frame_times.h"
#include "tests/unit/app/view/rig.h"

#define TARGET_MS 8.0
#define SPLIT_TARGET_MS 10.0
enum { FRAMES_MAX = 3 * 60 * TICKS_PER_SECOND, FRAMES_AFTER_FINISH = TICKS_PER_SECOND, SHOT_EVERY = 200 };

typedef struct {
    int width, height, players, panes, ghosts, seed, generator;
    bool overlays;
    const char *screenshots;
} Options;

static const Options STANDARD = {.width = 1280, .height = 720, .players = 16, .seed = 1};

static const Flag FLAGS[] = {
    {"width", FLAG_INT, offsetof(Options, width), "N", "in pixels (1280)", 320, 7680, NULL},
    {"height", FLAG_INT, offsetof(Options, height), "N", "in pixels (720)", 240, 4320, NULL},
    {"players", FLAG_INT, offsetof(Options, players), "N", "in the race (16)", 1, RACERS_MAX, NULL},
    {"panes", FLAG_INT, offsetof(Options, panes), "N", "of a split screen (1, then 4)", 1, LOCAL_PLAYERS_MAX,
     NULL},
    {"ghosts", FLAG_INT, offsetof(Options, ghosts), "N", "beside them (0)", 0, 2, NULL},
    {"seed", FLAG_INT, offsetof(Options, seed), "N", "of the levels (1)", 0, INT32_MAX, NULL},
    {"generator", FLAG_INT, offsetof(Options, generator), "N", "of the levels (1)", 1, GENERATOR_VERSION,
     NULL},
    {"overlays", FLAG_SWITCH, offsetof(Options, overlays), NULL, "also draw the debug and network overlays",
     0, 0, NULL},
    {"screenshots", FLAG_TEXT, offsetof(Options, screenshots), "DIR", "save pictures instead of measuring", 0,
     0, NULL},
    {0},
};

/* A frame that nobody will see still moves the animations on. */
static void draw_view(Canvas *canvas, RaceView *view, const Scene *scene, const Options *options,
                      bool shown) {
    if (!shown) canvas_clip(canvas, (Rect){0});
    race_view_draw(view, canvas, scene, (RaceViewOptions){.debug = options->overlays},
                   1.0F / TICKS_PER_SECOND);
}

static void draw_panes(Canvas *canvas, RaceView *views[], BotRace *race, const Options *options, bool shown) {
    Panes panes = panes_begin(canvas, canvas_bounds(canvas), race->stage->level->mode, options->panes);
    for (int player = options->panes - 1; player >= 0; player--) {
        pane_enter(canvas, &panes, player, &race->runners[player].entrant);
        draw_view(canvas, views[player], bot_race_scene(race, player), options, shown);
        canvas_leave_pane(canvas);
    }
}

static void draw_frame(const Easel *easel, RaceView *views[], BotRace *race, const Options *options,
                       bool shown) {
    canvas_begin(easel->canvas);
    if (options->panes > 1)
        draw_panes(easel->canvas, views, race, options, shown);
    else
        draw_view(easel->canvas, views[0], &race->scene, options, shown);
    if (options->overlays) network_overlay_draw(easel->canvas, &(NetworkReport){0});
    SDL_RenderPresent(easel->renderer);
}

static bool save_screenshot(const Easel *easel, const Options *options, Mode mode, int frame, Error *error) {
    const char *folder = options->screenshots;
    char name[64];
    snprintf(name, sizeof name, "%s-%d-%05d.png", MODE_NAMES[mode], options->panes, frame);
    return folder_make(folder, error) && canvas_save_png(easel->canvas, path_join(folder, name).text, error);
}

/* Returns how many frames it drew, with the cost of each in `times`; 0 on failure. */
static int play_race(Mode mode, const Options *options, double times[static FRAMES_MAX], Error *error) {
    Easel easel = easel_open(options->width, options->height);
    RaceView *views[LOCAL_PLAYERS_MAX];
    for (int i = 0; i < LOCAL_PLAYERS_MAX; i++) views[i] = race_view_create();
    LevelOrigin origin = {.mode = mode,
                          .length = LENGTH_NORMAL,
                          .seed = (uint64_t)options->seed,
                          .generator = (uint32_t)options->generator};
    BotRace *race = bot_race_create(level_generate_from(&origin), options->players, options->ghosts);
    int frames = 0;
    bool good = true;
    for (int left = FRAMES_AFTER_FINISH; good && left > 0 && frames < FRAMES_MAX; frames++) {
        const Scene *scene = bot_race_advance(race, 1);
        if (scene->world->status == STATUS_FINISHED) left--;
        bool shot = options->screenshots && (frames % SHOT_EVERY == SHOT_EVERY / 2 || left == 0);
        double start = cpu_ms();
        draw_frame(&easel, views, race, options, shot || !options->screenshots);
        times[frames] = cpu_ms() - start;
        if (shot) good = save_screenshot(&easel, options, mode, frames, error);
    }
    good = good && (race->scene.world->status == STATUS_FINISHED || fail(error, "the bot did not finish"));
    bot_race_destroy(race);
    for (int i = 0; i < LOCAL_PLAYERS_MAX; i++) race_view_destroy(views[i]);
    easel_close(&easel);
    return good ? frames : 0;
}

static bool report(Mode mode, const Options *options, double times[], int frames, Error *error) {
    double first = times[0];
    FrameTimes summary = frame_times_of(times, frames);
    double p99 = summary.p99;
    printf(
        "%-5s %dx%d, %d players, split %d ways, %d frames: mean %.2f ms, median %.2f, p99 %.2f, first %.0f\n",
        MODE_NAMES[mode], options->width, options->height, options->players, options->panes, frames,
        summary.mean, summary.median, p99, first);
    bool standard = options->width == STANDARD.width && options->height == STANDARD.height &&
                    options->players == STANDARD.players && !options->overlays;
    double target = options->panes > 1 ? SPLIT_TARGET_MS : TARGET_MS;
    return !standard || p99 <= target || fail(error, "%s: p99 is over %.0f ms", MODE_NAMES[mode], target);
}

static bool run(const Options *options, Error *error) {
    double *times = NEW_ARRAY(double, FRAMES_MAX);
    bool good = true;
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        int frames = play_race(mode, options, times, error);
        good &= frames > 0 && (options->screenshots || report(mode, options, times, frames, error));
    }
    free(times);
    return good;
}

int main(int argc, char *argv[]) {
    process_start();
    Options options = STANDARD;
    Arguments arguments;
    Error error;
    bool understood = flags_parse(FLAGS, &options, argc - 1, argv + 1, &arguments, &error);
    if (understood && arguments.help) {
        Buffer help = {0};
        flags_write_help(FLAGS, &help);
        printf("Usage: frame_bench [FLAGS]\n\n%s", buffer_text(&help));
        buffer_free(&help);
        return EXIT_SUCCESS;
    }
    bool good = understood;
    static const int usual_panes[] = {1, LOCAL_PLAYERS_MAX};
    for (size_t i = 0; understood && i < (options.panes ? 1 : COUNT_OF(usual_panes)); i++) {
        Options turn = options;
        turn.panes = min_i32(options.panes ? options.panes : usual_panes[i], options.players);
        good &= run(&turn, &error);
    }
    if (good) return EXIT_SUCCESS;
    fprintf(stderr, "frame_bench: %s\n", error.text);
    return understood ? EXIT_FAILURE : EXIT_USAGE;
}
