#include "client/screens/room/standings_page.h"

#include <stdio.h>

#include "client/screens/room/chat.h"
#include "client/screens/room/dialogs.h"
#include "client/screens/room/ready_button.h"
#include "client/screens/room/room_tools.h"
#include "client/screens/screens.h"
#include "client/view/confetti.h"
#include "shared/base/text.h"
#include "shared/language/language.h"

enum { PODIUM_WIDTH = 340, PODIUM_HEIGHT = 440, TABLE_ROWS_MAX = 8, TABLE_ROW_HEIGHT = 38, TAB_HEIGHT = 44 };
enum { TOOL_REPLAY = ROOM_TOOL_COUNT, TOOL_RECORDS };

typedef struct {
    Rect ready, tools, tabs, chat;
    StandingsLayout cards;
} PageParts;

bool standings_has_page(const RoomScreen *screen, RoomPage page) {
    const Results *results = session_results(screen->session);
    const Tally *tally = session_tally(screen->session);
    if (page == PAGE_TALLY) return tally && tally->races > 0;
    if (page == PAGE_STORY) return results && screen->visit->log.story.racer_count > 0;
    return results && (page != PAGE_CUP || results->cup.races > 0);
}

static Toolbar tabs_of(const RoomScreen *screen) {
    Toolbar tabs = {{[PAGE_RESULTS] = {"icon_flag", _("Race"), false},
                     [PAGE_STORY] = {"icon_signal", _("Highlights"), false},
                     [PAGE_CUP] = {"icon_trophy", _("Cup"), false},
                     [PAGE_TALLY] = {"icon_star", _("Tally"), false}}};
    for (RoomPage page = PAGE_RESULTS; page < PAGE_COUNT; page++)
        if (!standings_has_page(screen, page)) tabs.tools[page].label = NULL;
    tabs.tools[screen->page].lit = true;
    return tabs;
}

static Toolbar tools_of(const RoomScreen *screen) {
    Toolbar bar = room_tools(screen);
    bar.tools[bar.tools[TOOL_HOLD].lit ? TOOL_HOLD : TOOL_START].label = NULL; /* The lobby has both. */
    bar.tools[TOOL_REPLAY] = (Tool){"icon_eye", session_results(screen->session) ? _("Replay") : NULL, false};
    bar.tools[TOOL_RECORDS] = (Tool){"icon_trophy", _("Records"), false};
    return bar;
}

static float table_height(const App *app, int rows) {
    return list_height(&app->ui, &(List){0}, clamp_i32(rows, 1, TABLE_ROWS_MAX)) + 33 + 2 * CARD_MARGIN;
}

/* The buttons come first, where no scrolling is needed. */
static PageParts cut_up_narrow(App *app, const RoomScreen *screen, const Toolbar *tools, Rect space,
                               int rows) {
    PageParts parts = {.ready = cut_top(&space, 64, GAP)};
    parts.tools = cut_top(&space, toolbar_height(&app->ui, tools, space.w, BUTTON_HEIGHT), GAP);
    if (room_is_shared(screen)) parts.chat = cut_top(&space, CHAT_STRIP_HEIGHT, GAP + 4);
    Toolbar tabs = tabs_of(screen);
    parts.tabs = cut_top(&space, toolbar_height(&app->ui, &tabs, space.w, TARGET_MIN), GAP);
    parts.cards.podium = cut_top(&space, PODIUM_HEIGHT, GAP + 4);
    parts.cards.table = cut_top(&space, table_height(app, rows), 0);
    return parts;
}

static PageParts cut_up_wide(App *app, const RoomScreen *screen, const Toolbar *tools, Rect space, int rows) {
    float left = fmaxf(PODIUM_WIDTH, space.w * 0.36F);
    float height = toolbar_height(&app->ui, tools, space.w - left - GAP, BUTTON_HEIGHT);
    bool handheld = on_handheld(app);
    Rect row = handheld ? cut_top(&space, height + 8, GAP) : cut_bottom(&space, height + 8, GAP + 4);
    PageParts parts = {.ready = cut_left(&row, left, GAP), .tools = rect_inset(row, 0, 4)};
    parts.ready.h = 64;
    parts.cards.podium = cut_left(&space, left, GAP);
    if (room_is_shared(screen))
        parts.chat =
            handheld ? cut_top(&space, CHAT_STRIP_HEIGHT, GAP) : cut_bottom(&space, CHAT_STRIP_HEIGHT, GAP);
    Toolbar tabs = tabs_of(screen);
    parts.tabs = cut_top(&space, toolbar_height(&app->ui, &tabs, space.w, TAB_HEIGHT), 8);
    parts.cards.table = space;
    if (!handheld) return parts;
    parts.cards.podium.h = PODIUM_HEIGHT;
    parts.cards.table.h = table_height(app, rows);
    return parts;
}

static void open_replay(App *app, const RaceLog *log) {
    Error error;
    if (!*log->replay_path.text)
        toast_show(&app->toast, TOAST_NEWS, _("The replay has not arrived yet"));
    else if (!viewer_open_file(app, log->replay_path.text, &error))
        app_warn(app, &error);
    else
        viewer_take_colors(app->play.viewer, log->story.entrants, log->story.racer_count);
}

static void show_tools(App *app, RoomScreen *screen, Rect box, const Toolbar *tools) {
    int pressed = room_tools_show(app, screen, box, tools);
    if (pressed == TOOL_REPLAY) open_replay(app, &screen->visit->log);
    if (pressed == TOOL_RECORDS) leaderboard_screen_open(app, screen->session);
}

static void write_ready_label(char *out, size_t size, const RoomScreen *screen) {
    const Agenda *agenda = &session_room(screen->session)->agenda;
    const Results *results = session_results(screen->session);
    const Cup *cup = results ? &results->cup : &(Cup){0};
    if (agenda->race > 1)
        snprintf(out, size, _("Race %d of %d"), agenda->race, agenda->races);
    else
        text_copy(out, size,
                  cup->races == 0               ? _("Rematch")
                  : cup->races_run < cup->races ? _("Next race")
                                                : _("New cup"));
}

StandingsLayout standings_begin(App *app, RoomScreen *screen, Showing name, const char *title, int rows,
                                bool festive) {
    Ui *ui = &app->ui;
    Rect space = page_begin(app, room_dialog_name(screen, name), title);
    Toolbar tools = tools_of(screen), tabs = tabs_of(screen);
    PageParts parts = (page_is_narrow(app) ? cut_up_narrow : cut_up_wide)(app, screen, &tools, space, rows);
    char ready[64];
    write_ready_label(ready, sizeof ready, screen);
    parts.cards.podium = ui_card(ui, parts.cards.podium);
    /* Over the podium, but behind the table, which must stay readable. */
    if (festive && !app->profile.settings.reduced_motion && screen->dialog == DIALOG_NONE)
        confetti_draw(app->canvas, canvas_bounds(app->canvas), app->screen_age);
    parts.cards.table = rect_inset(ui_card(ui, parts.cards.table), -6, -6);
    ready_button_show(app, screen, parts.ready, ready);
    show_tools(app, screen, parts.tools, &tools);
    int tab = ui_toolbar(ui, parts.tabs, &tabs);
    if (tab != NO_TOOL) screen->page = (RoomPage)tab;
    if (room_is_shared(screen)) chat_show_strip(app, screen, parts.chat);
    if (room_page_end(app, screen, ready, _("Lobby"))) screen->page = PAGE_LOBBY;
    return parts.cards;
}

void standings_draw_headline(App *app, Rect *space, const char *headline, const char *detail, Color color) {
    canvas_text(app->canvas, headline, cut_top(space, 52, 0), centred(text_style(40, COLOR_ACCENT)));
    canvas_paragraph(app->canvas, detail, cut_top(space, 56, 0), centred(text_style(20, color)));
}

int standings_rows_fitting(const App *app, Rect space) {
    int rows = 1;
    while (list_height(&app->ui, &(List){.row_height = TABLE_ROW_HEIGHT}, rows + 1) <= space.h) rows++;
    return rows;
}

void standings_show_list(App *app, RoomScreen *screen, Rect space, int count, int own_row) {
    if (app->screen_age == 0 || screen->standings.row_height == 0)
        screen->standings = (List){.row_height = TABLE_ROW_HEIGHT, .selected = own_row};
    ui_list(&app->ui, &screen->standings, space, _("Standings"), count);
}
