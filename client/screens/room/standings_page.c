#include "client/screens/room/standings_page.h"

#include <stdio.h>

#include "client/view/confetti.h"
#include "client/view/hud_parts.h"

enum { PODIUM_WIDTH = 340, PODIUM_HEIGHT = 416, TABLE_ROWS_MAX = 8 };

/* On a handheld the buttons come first, where no scrolling is needed. */
static StandingsLayout cut_up(const App *app, Rect space, int rows) {
    StandingsLayout layout = {.buttons = on_handheld(app) ? cut_top(&space, 64, GAP)
                                                          : cut_bottom(&space, 64, GAP + 4)};
    if (page_is_narrow(app)) {
        layout.main_button = layout.buttons;
        layout.buttons = cut_top(&space, BUTTON_HEIGHT, GAP);
        layout.podium = cut_top(&space, PODIUM_HEIGHT, GAP + 4);
        space.h =
            list_height(&app->ui, &(List){0}, clamp_i32(rows, 1, TABLE_ROWS_MAX)) + 33 + 2 * CARD_MARGIN;
    } else {
        float width = fmaxf(PODIUM_WIDTH, space.w * 0.36F);
        layout.main_button = cut_left(&layout.buttons, width, GAP);
        layout.buttons = rect_inset(layout.buttons, 0, (64 - BUTTON_HEIGHT) / 2.0F);
        space = page_at_least(app, space, PODIUM_HEIGHT);
        layout.podium = cut_left(&space, width, GAP);
    }
    layout.table = space;
    return layout;
}

StandingsLayout standings_lay_out(App *app, Rect space, int rows, bool festive) {
    StandingsLayout layout = cut_up(app, space, rows);
    layout.podium = ui_card(&app->ui, layout.podium);
    /* Over the podium, but behind the table, which must stay readable. */
    if (festive && !app->profile.settings.reduced_motion)
        confetti_draw(app->canvas, canvas_bounds(app->canvas), app->screen_age);
    layout.table = ui_card(&app->ui, layout.table);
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
