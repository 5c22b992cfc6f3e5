#include <inttypes.h>
#include <stdio.h>

#include "client/screens/racer_row.h"
#include "client/screens/room/pages.h"
#include "client/screens/room/podium.h"
#include "client/screens/room/ready_button.h"
#include "client/screens/room/standings_page.h"

static void draw_cup_podium(App *app, const Cup *cup, const CupEntry *own, Rect space) {
    bool over = cup->races_run >= cup->races;
    char headline[48], detail[64];
    snprintf(headline, sizeof headline, over ? "The cup is won" : "Race %d of %d", cup->races_run,
             cup->races);
    snprintf(detail, sizeof detail, over ? "After %d races" : "%d to go",
             over ? cup->races : cup->races - cup->races_run);
    if (over && own) standings_write_place(headline, sizeof headline, own->place);
    if (over && own && own->place == 1) TEXT_COPY(headline, "Champion!");
    standings_draw_headline(app, &space, headline, detail, COLOR_PAPER);
    cut_bottom(&space, 24, 0);
    PodiumStep steps[PODIUM_STEPS] = {0};
    for (int i = 0; i < min_i32(cup->count, PODIUM_STEPS); i++)
        steps[i] = (PodiumStep){&cup->entries[i].entrant, cup->entries[i].place};
    podium_draw(app, space, steps, over);
}

static void draw_cup_entry(App *app, const CupEntry *entry, bool own, Rect row) {
    char gained[16];
    snprintf(gained, sizeof gained, "+%" PRIu32, entry->gained);
    row_place(app, &row, entry->place);
    row_number(app, &row, 52, entry->points, COLOR_PAPER);
    row_figure(app, &row, 52, entry->gained ? gained : "", COLOR_GOOD);
    row_entrant(app, row, &entry->entrant, own);
}

void cup_show(App *app, RoomScreen *screen) {
    const Cup *cup = &session_results(screen->session)->cup;
    const CupEntry *own = NULL;
    for (int i = 0; i < cup->count; i++)
        if (visit_is_self(screen->visit, &cup->entries[i].entrant)) own = &cup->entries[i];
    StandingsLayout layout =
        standings_lay_out(app, page_begin(app, "cup", "Cup"), cup->count, cup->races_run >= cup->races);
    if (app->screen_age == 0 && cup->races_run >= cup->races) audio_play(app->audio, SOUND_RECORD);
    ready_button_show(app, screen, layout.main_button, standings_again_label(cup));
    draw_cup_podium(app, cup, own, layout.podium);
    Rect titles = rect_inset((Rect){layout.table.x, layout.table.y, layout.table.w, 24}, 12, 0);
    ui_heading(&app->ui, &layout.table, "Standings");
    row_figure(app, &titles, 64, "Points", COLOR_MUTED);
    standings_show_list(app, screen, layout.table, cup->count, own ? (int)(own - cup->entries) : 0);
    for (int i = screen->standings.first; i < screen->standings.end; i++)
        draw_cup_entry(app, &cup->entries[i], &cup->entries[i] == own, list_row(&screen->standings, i));
    if (ui_button(&app->ui, column_of(layout.buttons, 0, 2), "icon_flag", "Last race"))
        screen->page = PAGE_RESULTS;
    if (ui_button(&app->ui, column_of(layout.buttons, 1, 2), "icon_person", "Lobby"))
        screen->page = PAGE_LOBBY;
    standings_end_page(app, screen, standings_again_label(cup));
}
