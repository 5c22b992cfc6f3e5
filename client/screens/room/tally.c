/* The page of the evening's points. */
#include <stdio.h>

#include "client/screens/racer_row.h"
#include "client/screens/room/pages.h"
#include "client/screens/room/podium.h"
#include "client/screens/room/standings_page.h"
#include "client/view/racer_colors.h"
#include "shared/language/language.h"

enum { POINTS_WIDTH = 72 };

static void draw_team(App *app, const Tally *tally, int team, uint32_t place, Rect row) {
    const TeamScore *score = &tally->teams[team - 1];
    ui_draw_row(&app->ui, row, COLOR_RAISED, false);
    row = rect_inset(row, 10, 0);
    row_place(app, &row, place);
    row_points(app, &row, score->points, score->gained);
    canvas_icon(app->canvas, team_icon(team), rect_centre(cut_left(&row, 26, 6)), 26, COLOR_PAPER);
    canvas_text(app->canvas, team_name(team), row, text_style(TEXT_BODY, COLOR_PAPER));
}

static void draw_teams(App *app, const Tally *tally, Rect space) {
    for (uint32_t place = 1; place <= (uint32_t)tally->team_count; place++) {
        for (int team = 1; team <= tally->team_count; team++) {
            uint32_t ahead = 0;
            for (int other = 0; other < tally->team_count; other++)
                ahead += tally->teams[other].points > tally->teams[team - 1].points;
            if (ahead + 1 == place) draw_team(app, tally, team, place, cut_top(&space, 52, 6));
        }
    }
}

static void draw_leaders(App *app, const Tally *tally, Rect space) {
    char detail[64];
    snprintf(detail, sizeof detail, P_("After %d race", "After %d races", tally->races), (int)tally->races);
    standings_draw_headline(app, &space, _("The evening"), detail, COLOR_PAPER);
    if (tally->team_count) {
        draw_teams(app, tally, space);
        return;
    }
    PodiumStep steps[PODIUM_STEPS] = {0};
    for (int i = 0; i < min_i32(tally->count, PODIUM_STEPS); i++)
        steps[i] = (PodiumStep){&tally->entries[i].entrant, tally->entries[i].place};
    podium_draw(app, space, steps, false);
}

static void show_table(App *app, RoomScreen *screen, const Tally *tally, Rect space) {
    int own = 0;
    for (int i = 0; i < tally->count; i++)
        if (visit_is_self(screen->visit, &tally->entries[i].entrant)) own = i;
    Rect titles = rect_inset((Rect){space.x, space.y, space.w, 24}, 12, 0);
    ui_heading(&app->ui, &space, _("Standings"));
    if (tally->count > standings_rows_fitting(app, space)) cut_right(&titles, GAP, 0);
    row_figure(app, &titles, POINTS_WIDTH, _("Points"), COLOR_MUTED);
    row_icon(app, &titles, "icon_trophy", COLOR_MUTED);
    standings_show_list(app, screen, space, tally->count, own);
    for (int i = screen->standings.first; i < screen->standings.end; i++) {
        const TallyEntry *entry = &tally->entries[i];
        Rect row = list_row(&screen->standings, i);
        row_place(app, &row, entry->place);
        row_number(app, &row, POINTS_WIDTH, entry->points, COLOR_PAPER);
        row_number(app, &row, 28, entry->wins, COLOR_MUTED);
        row_entrant(app, row, &entry->entrant, visit_is_self(screen->visit, &entry->entrant));
    }
}

void tally_show(App *app, RoomScreen *screen) {
    const Tally *tally = session_tally(screen->session);
    StandingsLayout layout = standings_begin(app, screen, SHOWING_TALLY, _("Tally"), tally->count, false);
    Rect clear = session_self(screen->session)->host ? cut_bottom(&layout.podium, ui_target(&app->ui, 44), 8)
                                                     : (Rect){0};
    draw_leaders(app, tally, layout.podium);
    if (clear.h > 0 && ui_button(&app->ui, clear, NULL, _("Count anew"))) screen->dialog = DIALOG_CLEAR_TALLY;
    show_table(app, screen, tally, layout.table);
}
