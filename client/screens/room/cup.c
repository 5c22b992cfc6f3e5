#include <stdio.h>

#include "client/screens/racer_row.h"
#include "client/screens/room/pages.h"
#include "client/screens/room/podium.h"
#include "client/screens/room/standings_page.h"
#include "client/screens/room/verdict.h"
#include "shared/language/language.h"

static void draw_cup_podium(App *app, const Cup *cup, const CupEntry *own, Rect space) {
    bool over = cup->races_run >= cup->races;
    char headline[48], detail[64];
    int count = over ? cup->races : cup->races - cup->races_run;
    snprintf(headline, sizeof headline, _("Race %d of %d"), cup->races_run, cup->races);
    snprintf(detail, sizeof detail, over ? P_("After %d race", "After %d races", count) : _("%d to go"),
             count);
    if (over) TEXT_COPY(headline, _("The cup is won"));
    if (over && own) verdict_write_place(headline, sizeof headline, own->place);
    if (over && own && own->place == 1) TEXT_COPY(headline, _("Champion!"));
    standings_draw_headline(app, &space, headline, detail, COLOR_PAPER);
    cut_bottom(&space, 24, 0);
    PodiumStep steps[PODIUM_STEPS] = {0};
    for (int i = 0; i < min_i32(cup->count, PODIUM_STEPS); i++)
        steps[i] = (PodiumStep){&cup->entries[i].entrant, cup->entries[i].place};
    podium_draw(app, space, steps, over);
}

static void draw_cup_entry(App *app, const CupEntry *entry, bool own, Rect row) {
    row_place(app, &row, entry->place);
    row_points(app, &row, entry->points, entry->gained);
    row_entrant(app, row, &entry->entrant, own);
}

void cup_show(App *app, RoomScreen *screen) {
    const Cup *cup = &session_results(screen->session)->cup;
    const CupEntry *own = NULL;
    for (int i = 0; i < cup->count; i++)
        if (visit_is_self(screen->visit, &cup->entries[i].entrant)) own = &cup->entries[i];
    StandingsLayout layout =
        standings_begin(app, screen, SHOWING_CUP, _("Cup"), cup->count, cup->races_run >= cup->races);
    if (app->screen_age == 0 && cup->races_run >= cup->races) audio_play(app->audio, SOUND_RECORD);
    draw_cup_podium(app, cup, own, layout.podium);
    Rect titles = rect_inset((Rect){layout.table.x, layout.table.y, layout.table.w, 24}, 12, 0);
    ui_heading(&app->ui, &layout.table, _("Standings"));
    row_figure(app, &titles, 64, _("Points"), COLOR_MUTED);
    standings_show_list(app, screen, layout.table, cup->count, own ? (int)(own - cup->entries) : 0);
    for (int i = screen->standings.first; i < screen->standings.end; i++)
        draw_cup_entry(app, &cup->entries[i], &cup->entries[i] == own, list_row(&screen->standings, i));
}
