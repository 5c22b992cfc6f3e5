#include <stdio.h>

#include "client/platform/search.h"
#include "client/screens/racer_row.h"
#include "client/screens/screens.h"
#include "protocol/message.h"
#include "shared/base/memory.h"
#include "shared/language/language.h"
#include "shared/language/retell.h"

enum { ADDRESS_CHARACTERS = sizeof(AddressText) };

typedef struct {
    char address[4 * ADDRESS_CHARACTERS + 1];
    ServerList *servers; /* NULL if there is no socket. */
    int server_count;
    List nearby, recent;
} JoinScreen;

static void join(App *app, const char *text) {
    Address address;
    Error error;
    if (address_parse(text, &address, &error)) {
        room_screen_open(app, visit_join(&app->play.locals, &address, ""), false);
        return;
    }
    toast_show(&app->toast, TOAST_WARNING, retell(error.text).text);
    app->ui.feedback = SOUND_MENU_REFUSE;
}

static void show_address(App *app, JoinScreen *screen, Rect space) {
    Rect button = cut_right(&space, page_is_narrow(app) ? 100 : 160, GAP);
    Field field = {page_is_narrow(app) ? _("An address or a link") : _("Type or paste an address or a link"),
                   screen->address, ADDRESS_CHARACTERS, false};
    bool submitted = ui_field(&app->ui, space, field) == FIELD_SUBMITTED;
    if (ui_button(&app->ui, button, NULL, _("Join")) || submitted) join(app, screen->address);
}

static void draw_server(App *app, const FoundServer *server, Rect row) {
    const ServerStatus *status = &server->status;
    char ping[32], players[32];
    snprintf(ping, sizeof ping, "%d ms", (int)ceil(server->ping_ms));
    snprintf(players, sizeof players, "%d/%d", status->players, status->max_players);
    bool speaks =
        status->oldest_protocol <= PROTOCOL_VERSION && status->newest_protocol >= PROTOCOL_VERSION_OLDEST;
    row_figure(app, &row, 76, ping, COLOR_GOOD);
    row_figure(app, &row, canvas_text_width(app->canvas, players, (TextStyle){.size = 20, .tabular = true}),
               players, COLOR_PAPER);
    row_icon(app, &row, "icon_person", COLOR_MUTED);
    if (status->needs_password) row_icon(app, &row, "icon_lock", COLOR_ACCENT);
    row = rect_inset(row, 4, 6);
    canvas_text(app->canvas, status->name, cut_top(&row, 27, 0), text_style(TEXT_BODY, COLOR_PAPER));
    canvas_text(app->canvas, speaks ? endpoint_text(server->endpoint).text : _("Needs another version"), row,
                text_style(TEXT_SMALL, speaks ? COLOR_MUTED : COLOR_BAD));
}

static void show_nearby(App *app, JoinScreen *screen, Rect space) {
    int count = screen->server_count;
    ui_heading(&app->ui, &space, _("On this network"));
    int chosen = ui_list(&app->ui, &screen->nearby, space, _("On this network"), count);
    for (int i = screen->nearby.first; i < screen->nearby.end; i++)
        draw_server(app, server_list_at(screen->servers, i), list_row(&screen->nearby, i));
    if (count == 0) {
        ui_spinner(&app->ui, rect_centre(rect_moved(space, 0, -48)), 20);
        ui_notice(&app->ui, rect_moved(space, 0, 24),
                  _("Looking for games.\nA friend can start one with \"Host a game\"."));
    }
    if (chosen != NO_ROW) join(app, endpoint_text(server_list_at(screen->servers, chosen)->endpoint).text);
}

static void show_recent(App *app, JoinScreen *screen, Rect space) {
    const Settings *settings = &app->profile.settings;
    ui_heading(&app->ui, &space, _("Recent"));
    int chosen = ui_list(&app->ui, &screen->recent, space, _("Recent"), settings->recent_count);
    for (int i = screen->recent.first; i < screen->recent.end; i++)
        canvas_text(app->canvas, settings->recent[i], list_row(&screen->recent, i),
                    text_style(20, COLOR_PAPER));
    if (settings->recent_count == 0)
        ui_notice(&app->ui, space, _("Servers that you join will be listed here."));
    if (chosen != NO_ROW) join(app, settings->recent[chosen]);
}

static void show(App *app, void *state) {
    static const Hint hints[] = {{"Enter", "A", N_("Join")}, {"Ctrl+V", NULL, N_("Paste")}, HINT_BACK, {0}};
    Rect space = page_column(page_begin(app, SHOWING_JOIN, _("Join a game")), 1000);
    show_address(app, state, ui_card(&app->ui, cut_top(&space, BUTTON_HEIGHT + 2 * CARD_MARGIN, GAP + 4)));
    space = page_at_least(app, space, page_is_narrow(app) ? 560 : 270);
    Rect recent = space;
    if (app->abilities.can_search) {
        recent = page_is_narrow(app) ? cut_bottom(&space, space.h / 2, GAP + 4) : cut_right(&space, 340, GAP);
        show_nearby(app, state, ui_card(&app->ui, space));
    }
    show_recent(app, state, ui_card(&app->ui, recent));
    if (page_end(app, hints)) app_close_screen(app);
}

/* Only while it shows: a race should not be disturbed by a search. */
static void update(App *app, void *state) {
    JoinScreen *screen = state;
    if (screen->servers && !app->play.visit) screen->server_count = server_list_update(screen->servers);
}

static void close_screen(App *app, void *state) {
    (void)app;
    JoinScreen *screen = state;
    server_list_destroy(screen->servers);
}

void join_screen_open(App *app) {
    static const ScreenType type = {.show = show, .update = update, .close = close_screen};
    JoinScreen *screen = NEW(JoinScreen);
    Error error;
    screen->nearby.row_height = 62;
    screen->recent.row_height = ROW_HEIGHT;
    if (app->abilities.can_search) {
        screen->servers = server_list_create(app->options.discover, &error);
        if (!screen->servers) app_warn(app, &error);
    }
    app_open_screen(app, &type, screen);
}
