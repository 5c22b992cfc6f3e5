#include <stdio.h>
#include <time.h>

#include "client/profile/replays.h"
#include "client/screens/racer_row.h"
#include "client/screens/screens.h"
#include "client/view/level_title.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/language/language.h"

enum { READ_AHEAD = 16, READS_PER_FRAME = 8 };

/* A file is read only once its row is near, so that a thousand replays open as fast as ten. */
typedef struct {
    bool read, damaged;
    LevelOrigin origin;
    int64_t started_at;
    int racer_count;
    Entrant winner;
    uint32_t winning_tick;
} Summary;

typedef struct {
    ReplayList replays;
    Summary *summaries; /* By row. */
    List list;
} ReplaysScreen;

static const char *path_of_row(const ReplaysScreen *screen, int row) {
    return screen->replays.paths[screen->replays.count - 1 - row];
}

static Summary summarise(const char *path) {
    Replay replay;
    if (!replay_file_skim(&replay, path)) return (Summary){.read = true, .damaged = true};
    const ReplayRacer *winner = replay.racers;
    for (int i = 1; i < replay.racer_count; i++)
        if (replay.racers[i].outcome.place < winner->outcome.place) winner = &replay.racers[i];
    Summary summary = {.read = true,
                       .origin = replay.stage->origin,
                       .started_at = replay.started_at,
                       .racer_count = replay.racer_count,
                       .winner = winner->entrant,
                       .winning_tick = winner->outcome.finish_tick};
    replay_free(&replay);
    return summary;
}

static void update(App *app, void *state) {
    (void)app;
    ReplaysScreen *screen = state;
    int end = min_i32(screen->list.end + READ_AHEAD, screen->replays.count);
    for (int row = screen->list.first, reads = 0; row < end && reads < READS_PER_FRAME; row++) {
        if (screen->summaries[row].read) continue;
        screen->summaries[row] = summarise(path_of_row(screen, row));
        reads++;
    }
}

static void draw_summary(App *app, const Summary *summary, const char *path, Rect row) {
    if (!summary->read) return;
    if (summary->damaged) {
        row_figure(app, &row, 200, _("Cannot be played"), COLOR_BAD);
        canvas_text(app->canvas, path_name(path), row, text_style(20, COLOR_MUTED));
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
    const struct tm *moment = localtime(&started); /* Windows has none before 1970. */
    if (!moment || !strftime(date, sizeof date, "%Y-%m-%d %H:%M", moment)) date[0] = '\0';
    snprintf(details, sizeof details, P_("%s  ·  %d racer", "%s  ·  %d racers", summary->racer_count), date,
             summary->racer_count);
    row = rect_inset(row, 0, 7);
    canvas_text(app->canvas, level_title(&summary->origin).text, cut_top(&row, 27, 0),
                text_style(TEXT_BODY, COLOR_PAPER));
    canvas_text(app->canvas, details, row, text_style(TEXT_SMALL, COLOR_MUTED));
}

static void show(App *app, void *state) {
    static const Hint hints[] = {{"Enter", "A", N_("Watch")}, HINT_BACK, {0}};
    ReplaysScreen *screen = state;
    Rect space = ui_card(&app->ui, page_column(page_begin(app, SHOWING_REPLAYS, _("Replays")), 960));
    int chosen = ui_list(&app->ui, &screen->list, space, _("Replays"), screen->replays.count);
    for (int i = screen->list.first; i < screen->list.end; i++)
        draw_summary(app, &screen->summaries[i], path_of_row(screen, i), list_row(&screen->list, i));
    if (screen->replays.count == 0)
        ui_notice(&app->ui, space, _("No replays yet.\nEvery race that you finish or watch is kept here."));
    Error error;
    if (chosen != NO_ROW && !viewer_open_file(app, path_of_row(screen, chosen), &error))
        app_warn(app, &error);
    if (page_end(app, hints)) app_close_screen(app);
}

static void close_screen(App *app, void *state) {
    (void)app;
    ReplaysScreen *screen = state;
    replay_list_free(&screen->replays);
    free(screen->summaries);
}

void replays_screen_open(App *app) {
    static const ScreenType type = {.show = show, .update = update, .close = close_screen};
    ReplaysScreen *screen = NEW(ReplaysScreen);
    screen->list.row_height = 64;
    screen->replays = profile_list_replays(app->profile.folder.text);
    screen->summaries = NEW_ARRAY(Summary, screen->replays.count + 1);
    app_open_screen(app, &type, screen);
}
