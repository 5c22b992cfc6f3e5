/* A person for end-to-end tests: a real client that, unlike a bot, sets records, chats and opens rooms.
 *
 *     hoprace-puppet IP:PORT NAME KEY_FILE
 *
 * It prints a line of JSON for each piece of news, and obeys lines of JSON such as ["say", "hello"]. */
#include <jansson.h>
#include <poll.h>
#include <string.h>

#include "client/net/dial.h"
#include "client/session/session.h"
#include "protocol/seal/key_file.h"
#include "shared/base/text.h"
#include "shared/os/process.h"

typedef struct {
    Session *session;
    Stage *stage; /* The pilot's. */
    Pilot *pilot;
} Puppet;

static void tell(json_t *news) {
    json_dumpf(news, stdout, JSON_COMPACT);
    putchar('\n');
    fflush(stdout);
    json_decref(news);
}

static void dismiss_pilot(Puppet *puppet) {
    pilot_destroy(puppet->pilot);
    stage_release(puppet->stage);
}

static Input steer(void *context, const Stage *stage, const World *world) {
    Puppet *puppet = context;
    if (puppet->stage != stage) {
        dismiss_pilot(puppet);
        puppet->stage = stage_retain(session_lineup(puppet->session)->stage);
        puppet->pilot = pilot_create(stage->level, SKILL_HARD, 1);
    }
    return pilot_steer(puppet->pilot, world);
}

static void obey(Session *session, const char *verb, const char *text) {
    static const char *const verbs[] = {"say", "private", "records", "record_ghost", "own_ghost", NULL};
    static const RequestKind kinds[] = {REQUEST_SAY, REQUEST_OPEN_PRIVATE, REQUEST_RECORDS,
                                        REQUEST_RECORD_GHOST, REQUEST_OWN_GHOST};
    int index = text_find_word(verb, verbs);
    if (index < 0) {
        session_set_ready(session, strcmp(verb, "ready") == 0);
        return;
    }
    Request request = {.kind = (uint8_t)kinds[index]};
    TEXT_COPY(request.text, text);
    if (session_lineup(session)) request.board = board_of(session_lineup(session)->stage);
    session_request(session, &request);
}

/* Waits a few milliseconds for orders. False at their end. */
static bool take_orders(Session *session) {
    for (int wait_ms = 8; poll(&(struct pollfd){.events = POLLIN}, 1, wait_ms) > 0; wait_ms = 0) {
        char line[4096];
        const char *verb, *text = "";
        if (!fgets(line, sizeof line, stdin)) return false;
        json_t *order = json_loads(line, 0, NULL);
        if (json_unpack(order, json_array_size(order) > 1 ? "[ss]" : "[s]", &verb, &text) == 0)
            obey(session, verb, text);
        json_decref(order);
    }
    return true;
}

static void tell_results(const Session *session) {
    const Results *results = session_results(session);
    const Outcome *own = &session_own_result(session)->outcome;
    json_t *cup = json_object();
    for (int i = 0; i < results->cup.count; i++)
        json_object_set_new(cup, results->cup.entries[i].entrant.name,
                            json_integer(results->cup.entries[i].points));
    tell(json_pack("{ss sb si si si so}", "news", "results", "saved", results->saved == SAVE_DONE, "place",
                   own->place, "finish_tick", own->finish_tick, "cup_races_run", results->cup.races_run,
                   "cup", cup));
}

static void tell_records(const Records *records) {
    if (records->failed) {
        tell(json_pack("{ss sb}", "news", "records", "failed", true));
        return;
    }
    json_t *best = json_array();
    for (int i = 0; i < records->count; i++)
        json_array_append_new(best,
                              json_pack("[si]", records->best[i].entrant.name, records->best[i].finish_tick));
    tell(json_pack("{ss so si}", "news", "records", "best", best, "own_rank",
                   records->has_own ? records->own.rank : 0));
}

static void tell_ghost(const char *kind, Bytes file) {
    Replay ghost = {0};
    Error error;
    if (replay_decode(&ghost, file, &error) && replay_verify(&ghost, &error))
        tell(json_pack("{ss ss si}", "news", kind, "name", ghost.racers[0].entrant.name, "finish_tick",
                       ghost.racers[0].outcome.finish_tick));
    else
        tell(json_pack("{ss sn}", "news", kind, "name"));
    replay_free(&ghost);
}

static void tell_news(Session *session) {
    unsigned news = session_take_news(session);
    const RoomView *room = session_room(session);
    const ChatLine *chat = session_chat(session, 0);
    if (news & NEWS_ROOM && room)
        tell(json_pack("{ss sb ss}", "news", "room", "private", room->is_private, "name", room->name));
    if (news & NEWS_LINEUP) tell(json_pack("{ss}", "news", "lineup"));
    if (news & NEWS_CHAT)
        tell(json_pack("{ss ss ss}", "news", "chat", "name", chat->name, "text", chat->text));
    if (news & NEWS_SAVED && session_own_result(session)) tell_results(session);
    if (news & NEWS_RECORDS) tell_records(session_records(session));
    if (news & NEWS_RECORD_GHOST) tell_ghost("record_ghost", session_record_ghost(session));
    if (news & NEWS_OWN_GHOST) tell_ghost("own_ghost", session_own_ghost(session));
}

int main(int argc, char **argv) {
    process_start();
    setvbuf(stdin, NULL, _IONBF, 0); /* So that poll() knows of every line. */
    Address address;
    Error error = {"usage: hoprace-puppet IP:PORT NAME KEY_FILE"};
    SessionOptions options = {.headless = true};
    if (argc != 4 || !address_parse(argv[1], &address, &error) ||
        !key_file_load(argv[3], &options.identity, &error)) {
        fprintf(stderr, "%s\n", error.text);
        return 1;
    }
    options.address = argv[1];
    options.name = argv[2];
    Transport *transport = dial_address(&address, 1);
    Puppet puppet = {.session = session_create(&options, transport, process_now_us())};
    while (!session_is_over(puppet.session) && take_orders(puppet.session)) {
        uint64_t now_us = process_now_us();
        sessions_receive(transport, now_us);
        session_advance(puppet.session, now_us, steer, &puppet);
        tell_news(puppet.session);
        transport_flush(transport);
    }
    if (session_is_over(puppet.session))
        tell(json_pack("{ss ss}", "news", "over", "problem", session_problem(puppet.session)));
    dismiss_pilot(&puppet);
    session_destroy(puppet.session);
    transport_destroy(transport);
    return 0;
}
