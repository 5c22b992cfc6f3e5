#include "client/screens/race_display.h"
#include "client/screens/screens.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/language/language.h"

enum { SEEK_TICKS = 5 * TICKS_PER_SECOND, IDLE_SECONDS = 3, TIMELINE_HEIGHT = 32, CONTROL_HEIGHT = 44 };

static const char *const speed_titles[] = {N_("Speed ¼×"), N_("Speed ½×"), N_("Speed 1×"), N_("Speed 2×"),
                                           N_("Speed 4×")};

typedef struct {
    RaceDisplay display;
    bool jumped;
    float seconds_untouched;
} ViewerScreen;

static void show_timeline(App *app, ViewerScreen *screen, Rect row) {
    Viewer *viewer = app->play.viewer;
    TextStyle style = {.size = TEXT_BODY, .color = COLOR_PAPER, .align = ALIGN_RIGHT, .tabular = true};
    canvas_text(app->canvas, text_of_ticks((uint32_t)viewer->tick).text, cut_right(&row, 90, GAP), style);
    float fraction = (float)(viewer->tick / viewer->last_tick);
    screen->jumped =
        ui_scrubber(&app->ui, row, _("Position"), &fraction, (float)(SEEK_TICKS / viewer->last_tick));
    if (screen->jumped) viewer->tick = fraction * viewer->last_tick;
}

static float bar_height(const App *app) {
    return 16 + ui_target(&app->ui, TIMELINE_HEIGHT) +
           (6 + ui_target(&app->ui, CONTROL_HEIGHT)) * (page_is_narrow(app) ? 2 : 1);
}

static void show_controls(App *app, ViewerScreen *screen) {
    Viewer *viewer = app->play.viewer;
    Ui *ui = &app->ui;
    bool narrow = page_is_narrow(app);
    float timeline = ui_target(ui, TIMELINE_HEIGHT), row = ui_target(ui, CONTROL_HEIGHT);
    Rect canvas = rect_inset(canvas_safe_bounds(app->canvas), narrow ? GAP : 24, 8);
    Rect bar = cut_bottom(&canvas, bar_height(app), 0);
    Rect space = rect_inset(ui_card(ui, page_column(bar, 760)), -8, -12);
    show_timeline(app, screen, cut_top(&space, timeline, 6));
    Rect last_row = narrow ? cut_bottom(&space, row, 6) : (Rect){0};
    if (ui_button(ui, cut_left(&space, 130, 8), viewer->paused ? "icon_play" : "icon_pause",
                  viewer->paused ? _("Play") : _("Pause")))
        viewer_toggle_pause(viewer);
    if (ui_button(ui, cut_left(&space, narrow ? space.w : 150, 8), NULL,
                  _(speed_titles[viewer->speed - VIEWER_SLOWEST])))
        viewer->speed = viewer->speed == VIEWER_FASTEST ? VIEWER_SLOWEST : viewer->speed + 1;
    if (narrow) space = last_row;
    if (ui_button(ui, cut_right(&space, 110, 8), NULL, _("Close")) || take_back(app)) app_close_screen(app);

    int racers = viewer->replay.racer_count;
    bool next = ui_button(ui, space, "icon_eye", viewer->replay.racers[viewer->racer].entrant.name) ||
                ui_take_action(ui, MENU_NEXT);
    viewer->racer = (viewer->racer + next - ui_take_action(ui, MENU_PREVIOUS) + racers) % racers;
    if (ui_take_action(ui, MENU_CONFIRM) || ui_take_action(ui, MENU_PAUSE)) viewer_toggle_pause(viewer);
}

static void show(App *app, void *state) {
    ViewerScreen *screen = state;
    const Viewer *viewer = app->play.viewer;
    app_show(app, SHOWING_REPLAY);
    race_display_show(app, &screen->display, &viewer->scene,
                      (DisplayStyle){.frozen = viewer->paused,
                                     .silent = screen->jumped,
                                     .speed_doublings = viewer->speed,
                                     .foot = bar_height(app) + 4});

    /* The controls cover the foot of the level, so they fade while nobody is using them. */
    bool touched = viewer->paused || ui_has_event(&app->ui) || app->ui.pointer_moved ||
                   app->ui.finger.state != FINGER_LIFTED;
    screen->seconds_untouched = touched ? 0 : screen->seconds_untouched + app->frame_seconds;
    float opacity = canvas_set_opacity(
        app->canvas, 1 - ramp(screen->seconds_untouched, IDLE_SECONDS, IDLE_SECONDS + 0.3F));
    show_controls(app, screen);
    canvas_set_opacity(app->canvas, opacity);
}

static void close_screen(App *app, void *state) {
    ViewerScreen *screen = state;
    race_display_free(&screen->display);
    viewer_destroy(app->play.viewer);
    app->play.viewer = NULL;
}

bool viewer_open_file(App *app, const char *path, Error *error) {
    static const ScreenType type = {.show = show, .close = close_screen};
    app->play.viewer = viewer_create(path, &app_entrant(app)->key, error);
    if (app->play.viewer) app_open_screen(app, &type, NEW(ViewerScreen));
    return app->play.viewer != NULL;
}
