#include <stdio.h>
#include <time.h>

#include "client/profile/replays.h"
#include "client/screens/racer_row.h"
#include "client/screens/screens.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"

/* A file is read only once its row shows, so that a thousand replays open as fast as ten. */
typedef struct {
    char *path;
    bool read, damaged;
    LevelOrigin origin;
    int64_t started_at;
    int racer_count;
    Entrant winner;
    uint32_t winning_tick;
} Summary;

typedef struct {
    Summary *summaries; /* The oldest first. */
    int count;
    List list;
} ReplaysScreen;

static void add_path(void *state, const char *path) {
    ReplaysScreen *screen = state;
    screen->summaries = memory_resize(screen->summaries, (size_t)screen->count + 1, sizeof(Summary));
    screen->summaries[screen->count++] = (Summary){.path = memory_copy_text(path)};
}

static void summarise(Summary *summary) {
    Replay replay;
    summary->read = true;
    summary->damaged = !replay_file_load(&replay, summary->path, &(Error){0});
    if (summary->damaged) return;
    const ReplayRacer *winner = replay.racers;
    while (winner->outcome.place != 1) winner++;
    summary->origin = replay.stage->origin;
    summary->started_at = replay.started_at;
    summary->racer_count = replay.racer_count;
    summary->winner = winner->entrant;
    summary->winning_tick = winner->outcome.finish_tick;
    replay_free(&replay);
}

static void draw_summary(App *app, Summary *summary, Rect row) {
    if (!summary->read) summarise(summary);
    if (summary->damaged) {
        row_figure(app, &row, 200, "Cannot be played", COLOR_BAD);
        canvas_text(app->canvas, path_name(summary->path), row, text_style(20, COLOR_MUTED));
        return;
    }
    bool wide = !page_is_narrow(app);
    if (wide)
        canvas_sprite(app->canvas, mode_sprite(summary->origin.mode), 0,
                      rect_inset(cut_left(&row, 72, GAP), 0, 8), (SpriteStyle){0});
    row_figure(app, &row, 100, summary->winning_tick ? text_of_ticks(summary->winning_tick).text : "–",
               COLOR_PAPER);
    if (wide) row_entrant(app, cut_right(&row, 300, GAP), &summary->winner, false);

    char date[32], details[96];
    time_t started = (time_t)summary->started_at;
    strftime(date, sizeof date, "%Y-%m-%d %H:%M", localtime(&started));
    snprintf(details, sizeof details, "%s  ·  %d racer%s", date, summary->racer_count,
             summary->racer_count == 1 ? "" : "s");
    row = rect_inset(row, 0, 7);
    canvas_text(app->canvas, origin_title(&summary->origin).text, cut_top(&row, 27, 0),
                text_style(TEXT_BODY, COLOR_PAPER));
    canvas_text(app->canvas, details, row, text_style(TEXT_SMALL, COLOR_MUTED));
}

static void show(App *app, void *state) {
    static const Hint hints[] = {{"Enter", "A", "Watch"}, HINT_BACK, {0}};
    ReplaysScreen *screen = state;
    Rect space = ui_card(&app->ui, page_column(page_begin(app, "replays", "Replays"), 960));
    int chosen = ui_list(&app->ui, &screen->list, space, "Replays", screen->count);
    for (int i = screen->list.first; i < screen->list.end; i++)
        draw_summary(app, &screen->summaries[screen->count - 1 - i], list_row(&screen->list, i));
    if (screen->count == 0)
        ui_notice(&app->ui, space, "No replays yet.\nEvery race that you finish or watch is kept here.");
    Error error;
    if (chosen != NO_ROW &&
        !viewer_open_file(app, screen->summaries[screen->count - 1 - chosen].path, &error))
        app_warn(app, &error);
    if (page_end(app, hints)) app_close_screen(app);
}

static void close_screen(App *app, void *state) {
    (void)app;
    ReplaysScreen *screen = state;
    for (int i = 0; i < screen->count; i++) free(screen->summaries[i].path);
    free(screen->summaries);
}

void replays_screen_open(App *app) {
    static const ScreenType type = {.show = show, .close = close_screen};
    ReplaysScreen *screen = NEW(ReplaysScreen);
    screen->list.row_height = 64;
    profile_list_replays(app->profile.folder.text, add_path, screen);
    app_open_screen(app, &type, screen);
}
