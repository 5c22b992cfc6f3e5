#include "client/screens/room/standings_page.h"

#include <stdio.h>

#include "client/view/confetti.h"
#include "client/view/hud_parts.h"

enum { PODIUM_WIDTH = 340 };

StandingsLayout standings_lay_out(App *app, Rect space, bool festive) {
    StandingsLayout layout = {.buttons = cut_bottom(&space, 64, GAP + 4)};
    float width = fmaxf(PODIUM_WIDTH, space.w * 0.36F);
    layout.main_button = cut_left(&layout.buttons, width, GAP);
    layout.buttons = rect_inset(layout.buttons, 0, (64 - BUTTON_HEIGHT) / 2.0F);
    layout.podium = ui_card(&app->ui, cut_left(&space, width, GAP));
    /* Over the podium, but behind the table, which must stay readable. */
    if (festive && !app->profile.settings.reduced_motion)
        confetti_draw(app->canvas, canvas_bounds(app->canvas), app->screen_age);
    layout.table = ui_card(&app->ui, space);
    return layout;
}

void standings_draw_headline(App *app, Rect *space, const char *headline, const char *detail, Color color) {
    canvas_text(app->canvas, headline, cut_top(space, 52, 0), centred(text_style(40, COLOR_ACCENT)));
    canvas_paragraph(app->canvas, detail, cut_top(space, 56, 0), centred(text_style(20, color)));
}

void standings_write_place(char *out, size_t size, uint32_t place) {
    snprintf(out, size, "You came %s", hud_place_text((int)place).text);
}

void standings_show_list(App *app, RoomScreen *screen, Rect space, int count, int own_row) {
    if (app->screen_age == 0) screen->standings = (List){.row_height = 44, .selected = own_row};
    ui_list(&app->ui, &screen->standings, space, "Standings", count);
}

void standings_end_page(App *app, RoomScreen *screen, const char *again) {
    Hint hints[] = {HINT_SELECT, {"R", "X", again}, {"Esc", "B", "Lobby"}, {0}};
    if (take_again(app)) visit_toggle_ready(screen->visit);
    if (page_end(app, hints)) screen->page = PAGE_LOBBY;
}

const char *standings_again_label(const Cup *cup) {
    return cup->races == 0 ? "Rematch" : cup->races_run < cup->races ? "Next race" : "New cup";
}
