#include "client/profile/replays.h"
#include "client/screens/race_display.h"
#include "client/screens/screens.h"
#include "client/session/playback.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"

enum {
    SEEK_TICKS = 5 * TICKS_PER_SECOND,
    TAIL_TICKS = 2 * TICKS_PER_SECOND,
    USUAL_SPEED = 2,
    BAR_HEIGHT = 98,
    IDLE_SECONDS = 3
};

static const char *const speed_titles[] = {"Speed ¼×", "Speed ½×", "Speed 1×", "Speed 2×", "Speed 4×"};

typedef struct {
    Replay replay;
    Playback *playback;
    RaceDisplay display;
    double tick, last_tick;
    int racer, speed;
    bool paused, jumped;
    float seconds_untouched;
} Viewer;

static void toggle_pause(Viewer *viewer) {
    viewer->paused = !viewer->paused;
    if (!viewer->paused && viewer->tick >= viewer->last_tick) viewer->tick = 0;
}

static void show_timeline(App *app, Viewer *viewer, Rect row) {
    TextStyle style = {.size = TEXT_BODY, .color = COLOR_PAPER, .align = ALIGN_RIGHT, .tabular = true};
    canvas_text(app->canvas, text_of_ticks((uint32_t)viewer->tick).text, cut_right(&row, 90, GAP), style);
    float fraction = (float)(viewer->tick / viewer->last_tick);
    viewer->jumped =
        ui_scrubber(&app->ui, row, "Position", &fraction, (float)(SEEK_TICKS / viewer->last_tick));
    if (viewer->jumped) viewer->tick = fraction * viewer->last_tick;
}

static void show_controls(App *app, Viewer *viewer) {
    Ui *ui = &app->ui;
    Rect canvas = rect_inset(canvas_bounds(app->canvas), 24, 8);
    Rect space = rect_inset(ui_card(ui, page_column(cut_bottom(&canvas, BAR_HEIGHT, 0), 760)), -8, -12);
    show_timeline(app, viewer, cut_top(&space, 32, 6));
    if (ui_button(ui, cut_left(&space, 130, 8), viewer->paused ? "icon_play" : "icon_pause",
                  viewer->paused ? "Play" : "Pause"))
        toggle_pause(viewer);
    if (ui_button(ui, cut_left(&space, 150, 8), NULL, speed_titles[viewer->speed]))
        viewer->speed = (viewer->speed + 1) % (int)COUNT_OF(speed_titles);
    if (ui_button(ui, cut_right(&space, 110, 8), NULL, "Close") || take_back(app)) app_close_screen(app);

    int racers = viewer->replay.racer_count;
    bool next = ui_button(ui, space, "icon_eye", viewer->replay.racers[viewer->racer].entrant.name) ||
                ui_take_action(ui, MENU_NEXT);
    viewer->racer = (viewer->racer + next - ui_take_action(ui, MENU_PREVIOUS) + racers) % racers;
    if (ui_take_action(ui, MENU_CONFIRM) || ui_take_action(ui, MENU_PAUSE)) toggle_pause(viewer);
}

static void show(App *app, void *state) {
    Viewer *viewer = state;
    app_show(app, "replay");
    if (!viewer->paused)
        viewer->tick += ldexp(app->frame_seconds * TICKS_PER_SECOND, viewer->speed - USUAL_SPEED);
    if (viewer->tick >= viewer->last_tick) {
        viewer->tick = viewer->last_tick;
        viewer->paused = true;
    }
    Scene scene;
    playback_scene(viewer->playback, viewer->tick, viewer->racer, &scene);
    race_display_show(app, &viewer->display, &scene,
                      (DisplayStyle){.frozen = viewer->paused,
                                     .silent = viewer->jumped,
                                     .speed_doublings = viewer->speed - USUAL_SPEED});

    /* The controls cover the foot of the level, so they fade while nobody is using them. */
    bool touched = viewer->paused || ui_has_event(&app->ui) || app->ui.pointer_moved;
    viewer->seconds_untouched = touched ? 0 : viewer->seconds_untouched + app->frame_seconds;
    float opacity = canvas_set_opacity(
        app->canvas, 1 - ramp(viewer->seconds_untouched, IDLE_SECONDS, IDLE_SECONDS + 0.3F));
    show_controls(app, viewer);
    canvas_set_opacity(app->canvas, opacity);
}

static void close_screen(App *app, void *state) {
    (void)app;
    Viewer *viewer = state;
    race_display_free(&viewer->display);
    playback_destroy(viewer->playback);
    replay_free(&viewer->replay);
}

/* The player if they took part, else the winner. */
static int racer_of_interest(const Replay *replay, const PlayerKey *key) {
    int winner = 0;
    for (int i = 0; i < replay->racer_count; i++) {
        if (player_key_equal(&replay->racers[i].entrant.key, key)) return i;
        if (replay->racers[i].outcome.place == 1) winner = i;
    }
    return winner;
}

bool viewer_open_file(App *app, const char *path, Error *error) {
    static const ScreenType type = {.show = show, .close = close_screen};
    Replay replay;
    if (!replay_file_load(&replay, path, error)) return false;
    Viewer *viewer = NEW(Viewer);
    *viewer = (Viewer){.replay = replay,
                       .last_tick = replay_ticks(&replay) + TAIL_TICKS,
                       .racer = racer_of_interest(&replay, &app->identity.key),
                       .speed = USUAL_SPEED};
    viewer->playback = playback_create(&viewer->replay);
    app_open_screen(app, &type, viewer);
    return true;
}
