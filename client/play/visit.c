#include "client/play/visit.h"

#include <string.h>

#include "client/net/dial.h"
#include "client/platform/report.h"
#include "client/play/known_servers.h"
#include "client/play/own_levels.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/language/language.h"

#define LOOPBACK "127.0.0.1"
#define DATA_FOLDER "server"

/* Holding an arrow key makes one request, not thirty a second. */
enum { DRAFT_REST_US = 250000, DRAFT_ANSWER_US = 1500000 };

static Visit *create(const Locals *locals, VisitKind kind, const char *password) {
    Visit *visit = NEW(Visit);
    visit->locals = locals;
    visit->kind = kind;
    TEXT_COPY(visit->password, password);
    return visit;
}

Visit *visit_join(const Locals *locals, const Address *address, const char *password) {
    Visit *visit = create(locals, VISIT_JOINED, password);
    visit->address = *address;
    if (!address->has_key)
        visit->address.has_key = known_server_find(locals->profile.text, address, &visit->address.key);
    return visit;
}

Visit *visit_host(const Locals *locals, HostingPlan plan) {
    Visit *visit = create(locals, VISIT_HOSTED, plan.password);
    Path data = path_join(locals->profile.text, DATA_FOLDER);
    Path levels = own_levels_folder(locals->profile.text);
    plan.data = data.text;
    plan.levels = levels.text;
    visit->upnp = plan.upnp;
    TEXT_COPY(visit->address.host, strcmp(plan.ip, EVERY_ADDRESS) == 0 ? LOOPBACK : plan.ip);
    visit->hosting = hosting_start(&plan);
    return visit;
}

Visit *visit_quick_race(const Locals *locals) {
    Visit *visit = create(locals, VISIT_QUICK, "");
    Path data = path_join(locals->profile.text, DATA_FOLDER);
    TEXT_COPY(visit->address.host, LOOPBACK);
    visit->own_hub = own_hub_open(data.text, &visit->host.error);
    visit->host.state = visit->own_hub ? HOSTING_LISTENING : HOSTING_STOPPED;
    if (visit->own_hub) visit->host.port = own_hub_port(visit->own_hub);
    return visit;
}

static void hang_up(Visit *visit) {
    for (int i = 0; i < visit->visitor_count; i++) {
        time_attack_free(&visit->visitors[i].attack);
        session_destroy(visit->visitors[i].session);
    }
    visit->talk.heard = 0;
    memset(visit->visitors, 0, sizeof visit->visitors);
    visit->visitor_count = 0;
    if (!visit->own_hub) transport_destroy(visit->transport);
    visit->transport = NULL;
}

void visit_destroy(Visit *visit) {
    race_log_free(&visit->log);
    hang_up(visit);
    own_hub_close(visit->own_hub);
    hosting_stop(visit->hosting);
    free(visit);
}

void visit_add_visitor(Visit *visit) {
    const LocalPlayer *player = &visit->locals->players[visit->visitor_count];
    Visitor *visitor = &visit->visitors[visit->visitor_count++];
    AddressText address = address_text(&visit->address);
    SessionOptions options = {.identity = player->identity,
                              .name = player->entrant.name,
                              .character = player->entrant.character,
                              .room = visit->address.room,
                              .password = visit->password,
                              .address = address.text,
                              .server_key = visit->address.has_key ? &visit->address.key : NULL};
    visitor->key = player->identity.key;
    visitor->announced = player->entrant;
    visitor->session = session_create(&options, visit->transport, visit->now_us);
}

static void call(Visit *visit) {
    if (visit->host.port && visit->address.port == 0) {
        visit->address.port = (uint16_t)visit->host.port;
        report("hosting port=%d", visit->host.port);
    }
    visit->transport =
        visit->own_hub ? own_hub_transport(visit->own_hub) : dial_address(&visit->address, LOCAL_PLAYERS_MAX);
    visit_add_visitor(visit);
    visit->state = SESSION_JOINING;
}

static void end_stay(Visit *visit, const char *problem, Reason reason) {
    error_set(&visit->problem, "%s", problem);
    visit->wants_password = reason == REASON_PASSWORD;
    visit->news |= NEWS_ENDED;
    report("disconnected reason=%s", problem);
}

static void follow_hosting(Visit *visit) {
    const HostingStatus *status = hosting_poll(visit->hosting);
    if (status->router != visit->host.router)
        report("router opened=%s text=%s", status->router == ROUTER_OPENED ? "yes" : "no",
               status->router_text);
    if (strcmp(status->link, visit->host.link) != 0) report("invitation link=%s", status->link);
    visit->host = *status;
}

/* One who loses the server takes the others along, since they share a screen. */
static void look_for_problem(Visit *visit) {
    if (visit->host.state == HOSTING_STOPPED) end_stay(visit, visit->host.error.text, REASON_STOPPING);
    for (int i = 0; i < visit->visitor_count && !*visit->problem.text; i++) {
        const Session *session = visit->visitors[i].session;
        visit->distrusts = i == 0 && session_state(session) == SESSION_DISTRUSTED;
        if (session_is_over(session) && !visit_has_turned_away(visit, i))
            end_stay(visit, session_problem(session), session_reason(session));
    }
}

static void send_draft(Visit *visit) {
    if (!visit->draft.unsent) return;
    session_request(visit_session(visit),
                    &(Request){.kind = REQUEST_SETTINGS, .settings = visit->draft.settings});
    visit->draft.unsent = false;
}

static void follow_draft(Visit *visit) {
    SettingsDraft *draft = &visit->draft;
    const Member *self = session_self(visit_session(visit));
    if (visit->now_us >= draft->changed_at_us + DRAFT_REST_US) send_draft(visit);
    if (self &&
        (!self->host || !draft->changed_at_us || visit->now_us > draft->changed_at_us + DRAFT_ANSWER_US))
        draft->settings = session_room(visit_session(visit))->settings;
}

bool visit_receive(Visit *visit, uint64_t now_us) {
    visit->now_us = now_us;
    visit->news = 0;
    if (visit->hosting) follow_hosting(visit);
    if (visit->own_hub) own_hub_update(visit->own_hub, now_us);
    if (!*visit->problem.text) look_for_problem(visit);
    if (*visit->problem.text || !visit_can_reconnect(visit)) return false;
    if (!visit->transport) call(visit);
    visit_lead_guests(visit);
    sessions_receive(visit->transport, now_us);
    follow_draft(visit);
    return true;
}

Session *visit_session(const Visit *visit) {
    return visit->visitors[0].session;
}

/* The best that the server has told of: a browser's link is one that every friend can open. */
static Address invitation_to_joined(const Visit *visit) {
    const BrowserLink *browser = session_browser_link(visit_session(visit));
    Address link = visit->address, public;
    if (address_parse(browser->public_url, &public, &(Error){0})) {
        link = public;
    } else if (browser->port && link.scheme == SCHEME_HOPRACE) {
        link.scheme = SCHEME_HTTP;
        link.port = browser->port;
        TEXT_COPY(link.path, "/");
    }
    return link;
}

Address visit_invitation(const Visit *visit) {
    Address link;
    if (visit->kind == VISIT_JOINED)
        link = invitation_to_joined(visit);
    else if (!address_parse(visit->host.link, &link, &(Error){0}))
        return visit->address;
    TEXT_COPY(link.room, visit->address.room);
    link.has_key = visit->address.has_key;
    link.key = visit->address.key;
    return link;
}

bool visit_can_reconnect(const Visit *visit) {
    return visit->kind == VISIT_JOINED || visit->host.state == HOSTING_LISTENING;
}

void visit_reconnect(Visit *visit) {
    hang_up(visit);
    visit->problem.text[0] = '\0';
    visit->distrusts = false;
}

void visit_trust(Visit *visit) {
    visit_take_server_key(visit);
    visit_reconnect(visit);
}

void visit_take_server_key(Visit *visit) {
    const Digest *key = session_server_key(visit_session(visit));
    visit->address.has_key = key && !visit->own_hub;
    if (key) visit->address.key = *key;
}

void visit_toggle_ready(Visit *visit) {
    send_draft(visit);
    session_set_ready(visit_session(visit), !session_is_ready(visit_session(visit)));
}

void visit_note_draft(Visit *visit) {
    if (visit->draft.settings.rules == RULES_PARTY) visit->draft.settings.programme.attack_minutes = 0;
    visit->draft.changed_at_us = visit->now_us;
    visit->draft.unsent = true;
}

void visit_start_now(Visit *visit) {
    Session *session = visit_session(visit);
    send_draft(visit);
    /* The server would leave out a guest who has been away. */
    for (int i = 0; i < visit->visitor_count; i++) session_set_ready(visit->visitors[i].session, true);
    session_request(session, &(Request){.kind = REQUEST_START, .race_number = session_race_number(session)});
}

void visit_announce_looks(Visit *visit) {
    for (int i = 0; i < visit->visitor_count; i++) {
        Visitor *visitor = &visit->visitors[i];
        const Entrant *entrant = &visit->locals->players[i].entrant;
        if (entrant->character == visitor->announced.character &&
            strcmp(entrant->name, visitor->announced.name) == 0)
            continue;
        visitor->announced = *entrant;
        Request request = {.kind = REQUEST_RENAME, .value = entrant->character};
        TEXT_COPY(request.text, entrant->name);
        session_request(visitor->session, &request);
        if (session_protocol(visitor->session) < PROTOCOL_2)
            talk_notice(&visit->talk, visit->now_us, "%s",
                        _("This server is an older one: the change shows when you next join."));
    }
}

bool visitor_is_racing(const Visitor *visitor) {
    return visitor->attack.running || session_is_racing(visitor->session);
}

bool visit_is_racing(const Visit *visit) {
    for (int i = 0; i < visit->visitor_count; i++)
        if (visitor_is_racing(&visit->visitors[i])) return true;
    return false;
}

void visit_give_up(Visit *visit) {
    for (int i = 0; i < visit->visitor_count; i++)
        time_attack_give_up(&visit->visitors[i].attack, visit->visitors[i].session);
}

bool visit_is_in_race(const Visit *visit) {
    Phase phase = session_phase(visit_session(visit));
    return phase == PHASE_COUNTDOWN || phase == PHASE_RACING;
}

bool visit_is_self(const Visit *visit, const Entrant *entrant) {
    for (int i = 0; i < visit->visitor_count; i++)
        if (player_key_equal(&visit->visitors[i].key, &entrant->key)) return true;
    return false;
}
