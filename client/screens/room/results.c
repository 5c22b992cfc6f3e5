#include <inttypes.h>
#include <stdio.h>

#include "client/screens/racer_row.h"
#include "client/screens/room/pages.h"
#include "client/screens/room/podium.h"
#include "client/screens/room/standings_page.h"
#include "client/screens/room/verdict.h"
#include "client/view/level_title.h"
#include "shared/language/language.h"

enum { WIDE_TABLE = 600 };

static void draw_saved(App *app, SaveState saved, Rect line) {
    static const char *const texts[SAVE_STATES] = {N_("This race was not saved"), N_("Saving…"),
                                                   N_("Saved on the server"),
                                                   N_("The server could not save this")};
    canvas_text(app->canvas, _(texts[saved]), line,
                centred(text_style(TEXT_SMALL, saved == SAVE_FAILED ? COLOR_BAD
                                               : saved == SAVE_DONE ? COLOR_GOOD
                                                                    : COLOR_MUTED)));
}

/* The ghosts are still those from before the race. */
static void draw_feat(App *app, const RaceLog *log, const Results *results, const Result *own, Rect line) {
    const Result *setter = verdict_record_setter(results, ghost_finish_tick(&log->record));
    uint32_t tick = own ? own->outcome.finish_tick : 0;
    char text[NAME_SIZE + 64] = "";
    if (setter && setter == own)
        TEXT_COPY(text, _("A new record on this server!"));
    else if (setter)
        snprintf(text, sizeof text, _("New record by %s!"), setter->entrant.name);
    else if (tick && tick < ghost_finish_tick(&log->own_best))
        TEXT_COPY(text, _("Your best time yet!"));
    canvas_text(app->canvas, text, line, centred(text_style(20, COLOR_ACCENT)));
}

static void draw_race_podium(App *app, const RoomScreen *screen, const Results *results, Rect space) {
    const Result *own = session_own_result(screen->session);
    char headline[48], margin[NAME_SIZE + 64];
    verdict_write_headline(headline, sizeof headline, own);
    bool close = verdict_write_margin(margin, sizeof margin, results, own);
    standings_draw_headline(app, &space, headline, margin, close ? COLOR_GOOD : COLOR_PAPER);
    draw_feat(app, &screen->visit->log, results, own, cut_top(&space, 24, 0));
    draw_saved(app, results->saved, cut_bottom(&space, 24, 20));
    PodiumStep steps[PODIUM_STEPS] = {0};
    for (int i = 0; i < min_i32(results->count, PODIUM_STEPS); i++)
        steps[i] = (PodiumStep){&results->results[i].entrant, results->results[i].outcome.place};
    podium_draw(app, space, steps, false);
}

static void draw_result(App *app, const RoomScreen *screen, const Result *result, bool with_coins, Rect row) {
    uint32_t winning_tick = session_results(screen->session)->results[0].outcome.finish_tick;
    const Outcome *outcome = &result->outcome;
    char gap[24] = "";
    if (outcome->finish_tick > winning_tick)
        snprintf(gap, sizeof gap, "+%s", seconds_text(outcome->finish_tick - winning_tick).text);
    row_place(app, &row, outcome->place);
    if (with_coins) row_number(app, &row, 52, outcome->score / COIN_SCORE, COLOR_MUTED);
    if (!page_is_narrow(app)) row_figure(app, &row, 72, gap, COLOR_MUTED);
    if (outcome->finish_tick)
        row_figure(app, &row, 80, text_of_ticks(outcome->finish_tick).text, COLOR_PAPER);
    else
        row_figure(app, &row, 80, result->quit ? _("Gave up") : _("Out"), COLOR_MUTED);
    row_entrant(app, row, &result->entrant, visit_is_self(screen->visit, &result->entrant));
}

static void show_race_table(App *app, RoomScreen *screen, const Results *results, Rect space) {
    const Lineup *lineup = session_lineup(screen->session);
    const Result *own = session_own_result(screen->session);
    Rect titles = rect_inset((Rect){space.x, space.y, space.w, 24}, 12, 0);
    bool with_coins = space.w >= WIDE_TABLE;
    if (with_coins) row_figure(app, &titles, 56, _("Coins"), COLOR_MUTED);
    ui_heading(&app->ui, &space,
               lineup && lineup->race_number == results->race_number
                   ? level_title(&lineup->stage->origin).text
                   : "");
    standings_show_list(app, screen, space, results->count, own ? (int)(own - results->results) : 0);
    for (int i = screen->standings.first; i < screen->standings.end; i++)
        draw_result(app, screen, &results->results[i], with_coins, list_row(&screen->standings, i));
}

void results_show(App *app, RoomScreen *screen) {
    const Results *results = session_results(screen->session);
    StandingsLayout layout = standings_begin(app, screen, SHOWING_RESULTS, _("Results"), results->count,
                                             verdict_is_win(session_own_result(screen->session)));
    if (screen->display.view) audio_play(app->audio, SOUND_PODIUM);
    race_display_free(&screen->display);
    draw_race_podium(app, screen, results, layout.podium);
    show_race_table(app, screen, results, layout.table);
}
