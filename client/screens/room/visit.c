#include "client/screens/room/visit.h"

#include <stdio.h>
#include <string.h>

#include "client/platform/report.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/os/process.h"

#define LOOPBACK "127.0.0.1"
#define QUICK_RACE_BOTS "5"

void visit_connect(App *app, Visit *visit) {
    const Settings *settings = &app->profile.settings;
    SessionOptions player = {.identity = app->identity,
                             .name = settings->name,
                             .character = (uint8_t)settings->character,
                             .password = visit->password};
    server_link_close(visit->link);
    visit->link = server_link_open(&visit->address, &player);
    visit->session = NULL;
    visit->state = SESSION_JOINING;
    visit->problem.text[0] = '\0';
    visit->page = PAGE_LOBBY;
    visit->dialog = DIALOG_NONE;
}

void visit_toggle_ready(Visit *visit) {
    room_settings_send(visit, 0, true);
    session_set_ready(visit->session, !session_is_ready(visit->session));
}

bool visit_is_in_race(const Visit *visit) {
    Phase phase = session_phase(visit->session);
    return phase == PHASE_COUNTDOWN || phase == PHASE_RACING;
}

bool visit_is_self(const Visit *visit, const Entrant *entrant) {
    const Member *self = session_self(visit->session);
    return self && player_key_equal(&self->entrant.key, &entrant->key);
}

static void end_stay(App *app, Visit *visit, const char *problem) {
    error_set(&visit->problem, "%s", problem);
    visit->wants_password = visit->session && session_reason(visit->session) == REASON_PASSWORD;
    report("disconnected reason=%s", problem);
    app_close_screens_over(app, visit);
    if (visit->essential && !visit->wants_password) app_fail(app, &visit->problem);
    visit->essential = false;
}

static void follow_child(App *app, Visit *visit) {
    RouterState router = visit->child_status ? visit->child_status->router : ROUTER_UNTOUCHED;
    const HostingStatus *status = visit->child_status = hosting_poll(visit->child);
    if (status->router != router)
        report("router opened=%s text=%s", status->router == ROUTER_OPENED ? "yes" : "no",
               status->router_text);
    if (*visit->problem.text) return;
    if (status->state == HOSTING_STOPPED) end_stay(app, visit, status->error.text);
    if (status->state == HOSTING_LISTENING && !visit->link) {
        visit->address.port = (uint16_t)status->port;
        report("hosting port=%d", status->port);
        visit_connect(app, visit);
    }
}

static void update(App *app, void *state) {
    Visit *visit = state;
    if (visit->child) follow_child(app, visit);
    if (!visit->link || *visit->problem.text) return;
    server_link_update(visit->link, app->now_us, steer_by_controls, app);
    visit->session = server_link_session(visit->link);
    if (visit->session) {
        visit_take_news(app, visit);
        room_settings_send(visit, app->now_us, false);
    }
    const char *problem = server_link_problem(visit->link);
    if (problem) end_stay(app, visit, problem);
}

static void draw_dropout(App *app, const Visit *visit) {
    char text[64];
    snprintf(text, sizeof text, "Reconnecting… (%d s)",
             (int)(session_network(visit->session).silence_ms / 1000));
    banner_draw(app, text,
                session_is_racing(visit->session) ? "Keep racing: your moves are saved up and sent"
                                                  : "The server has gone quiet",
                COLOR_BAD);
}

static void show(App *app, void *state) {
    Visit *visit = state;
    if (*visit->problem.text || !visit->session || !session_self(visit->session)) {
        doorway_show(app, visit);
        return;
    }
    bool celebrating = visit->display.view && app->now_us < visit->results_at_us;
    RoomPage page = session_results(visit->session) ? visit->page : PAGE_LOBBY;
    if (visit_is_in_race(visit) || celebrating)
        race_show(app, visit);
    else if (page == PAGE_RESULTS)
        results_show(app, visit);
    else if (page == PAGE_CUP)
        cup_show(app, visit);
    else
        lobby_show(app, visit);
    if (visit->session && visit->state == SESSION_REJOINING) draw_dropout(app, visit);
}

static void close_screen(App *app, void *state) {
    (void)app;
    Visit *visit = state;
    race_display_free(&visit->display);
    race_log_free(&visit->log);
    server_link_close(visit->link);
    hosting_stop(visit->child);
}

static Visit *open_visit(App *app, const char *password) {
    static const ScreenType type = {show, update, close_screen};
    Visit *visit = NEW(Visit);
    visit->roster.row_height = 40;
    visit->standings.row_height = 44;
    TEXT_COPY(visit->password, password ? password : "");
    app_open_screen(app, &type, visit);
    return visit;
}

void joined_game_open(App *app, const Address *address, bool essential) {
    Visit *visit = open_visit(app, essential ? app->options.password : NULL);
    visit->address = *address;
    visit->essential = essential;
    visit_connect(app, visit);
}

static void start_child(Visit *visit, const char *ip, const char *const flags[]) {
    Path program = process_sibling_path("hoprace-server");
    TEXT_COPY(visit->address.host, strcmp(ip, EVERY_ADDRESS) == 0 ? LOOPBACK : ip);
    visit->child = child_server_start(program.text, flags, visit->password);
}

void quick_race_open(App *app) {
    Path data = profile_path(&app->profile, "server");
    const char *flags[] = {"--data", data.text,    "--bind", LOOPBACK,        "--port", "0",
                           "--name", "Quick race", "--bots", QUICK_RACE_BOTS, NULL};
    start_child(open_visit(app, NULL), LOOPBACK, flags);
}

void hosted_game_open(App *app, const HostPlan *plan) {
    Path data = profile_path(&app->profile, "server");
    const char *ip = app->options.bind ? app->options.bind : EVERY_ADDRESS;
    char port[8], name[NAME_SIZE];
    snprintf(port, sizeof port, "%d", app->options.port);
    unicode_clean(name, NAME_CHARACTERS, plan->name);
    const char *flags[] = {"--data",
                           data.text,
                           "--bind",
                           ip,
                           "--port",
                           port,
                           "--name",
                           *name ? name : "Hoprace",
                           plan->upnp ? "--upnp" : NULL,
                           NULL};
    Visit *visit = open_visit(app, plan->password);
    visit->hosting = true;
    visit->upnp = plan->upnp;
    start_child(visit, ip, flags);
}
