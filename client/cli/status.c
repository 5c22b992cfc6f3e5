/* hoprace-cli status: asks a server how it is, without joining. */
#include "client/cli/commands.h"
#include "client/cli/server_json.h"
#include "client/net/lookup.h"
#include "shared/os/process.h"

enum { ASKS_MAX = 12, ASK_INTERVAL_MS = 250 };

typedef struct {
    bool json;
} StatusOptions;

static const Flag FLAGS[] = {
    {"json", FLAG_SWITCH, offsetof(StatusOptions, json), .help = "print one line of JSON"},
    {0},
};

static bool ask(const Address *address, FoundServer *found, Error *error) {
    Endpoint endpoint;
    Finder *finder = lookup_now(address, &endpoint, error) ? finder_create(error) : NULL;
    if (!finder) return false;
    for (int asks = 0; asks < ASKS_MAX && !finder_server(finder, 0); asks++) {
        finder_ask(finder, endpoint, process_now_us());
        finder_wait(finder, ASK_INTERVAL_MS);
        finder_receive(finder, process_now_us());
    }
    const FoundServer *first = finder_server(finder, 0);
    if (first) *found = *first;
    finder_destroy(finder);
    AddressText where = address_text(address);
    return first || fail(error, "%s: " NO_ANSWER_ADVICE, where.text);
}

static int print_status(const FoundServer *server, bool json) {
    const ServerStatus *status = &server->status;
    if (json) return command_print_json(server_json(server));
    Buffer text = {0};
    buffer_printf(
        &text,
        "name: %s\nversion: %s\nplayers: %d\nmax_players: %d\nrooms: %d\nping_ms: %.1f\nneeds_password: %s\n",
        status->name, status->version, status->players, status->max_players, status->rooms, server->ping_ms,
        status->needs_password ? "yes" : "no");
    return command_print(&text);
}

static int run(Call *call) {
    StatusOptions options = {0};
    if (!command_parse(call, FLAGS, &options)) return call->exit_code;
    Address address;
    FoundServer server;
    Error error;
    if (!address_parse(call->arguments.operands[0], &address, &error)) return command_misused(&error);
    return ask(&address, &server, &error) ? print_status(&server, options.json) : command_fail(&error);
}

const Command COMMAND_STATUS = {"status", "ADDRESS", 1, 1, "Ask a server for its name, players and ping",
                                run};
