/* hoprace-cli discover: lists the servers that answer on the local network. */
#include <stdlib.h>

#include "client/cli/commands.h"
#include "client/cli/server_json.h"
#include "client/net/lookup.h"
#include "shared/os/process.h"

enum { ASKS = 4, ASK_INTERVAL_US = 250000 };

typedef struct {
    bool json;
} DiscoverOptions;

static const Flag FLAGS[] = {
    {"json", FLAG_SWITCH, offsetof(DiscoverOptions, json), .help = "print a line of JSON for each server"},
    {0},
};

static void gather(Finder *finder, Endpoint to) {
    for (int asks = 0; asks < ASKS; asks++) {
        uint64_t now_us = process_now_us(), until_us = now_us + ASK_INTERVAL_US;
        finder_ask(finder, to, now_us);
        while (now_us < until_us) {
            finder_wait(finder, (uint32_t)(until_us - now_us) / 1000 + 1);
            now_us = process_now_us();
            finder_receive(finder, now_us);
        }
    }
}

static int print_server(const FoundServer *server, bool json) {
    const ServerStatus *status = &server->status;
    EndpointText address = endpoint_text(server->endpoint);
    if (json) {
        json_t *line = server_json(server);
        json_object_set_new(line, "address", json_string(address.text));
        return command_print_json(line);
    }
    Buffer line = {0};
    buffer_printf(&line, "%-21s  %d/%d players  %.1f ms  %s%s\n", address.text, status->players,
                  status->max_players, server->ping_ms, status->name,
                  status->needs_password ? " (password)" : "");
    return command_print(&line);
}

static int print_servers(const Finder *finder, const Address *asked, bool json) {
    if (!finder_server(finder, 0)) {
        Error error;
        AddressText where = address_text(asked);
        error_set(&error, "%s: " NO_ANSWER_ADVICE, where.text);
        return command_fail(&error);
    }
    for (int i = 0; finder_server(finder, i); i++)
        if (print_server(finder_server(finder, i), json) != EXIT_SUCCESS) return EXIT_FAILURE;
    return EXIT_SUCCESS;
}

static int run(Call *call) {
    DiscoverOptions options = {0};
    if (!command_parse(call, FLAGS, &options)) return call->exit_code;
    Address address;
    Endpoint to;
    Error error;
    const char *target = call->arguments.operand_count ? call->arguments.operands[0] : LAN_BROADCAST;
    if (!address_parse(target, &address, &error)) return command_misused(&error);
    Finder *finder = lookup_now(&address, &to, &error) ? finder_create(&error) : NULL;
    if (!finder) return command_fail(&error);

    gather(finder, to);
    int exit_code = print_servers(finder, &address, options.json);
    finder_destroy(finder);
    return exit_code;
}

const Command COMMAND_DISCOVER = {
    "discover", "[ADDRESS]", 0, 1, "List the servers on the local network, or at a broadcast address", run};
