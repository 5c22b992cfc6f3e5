/* hoprace-cli replay verify: simulates a replay again and compares the results. */
#include <stdlib.h>

#include "client/cli/commands.h"
#include "client/cli/outcome_line.h"
#include "shared/os/file.h"
#include "shared/race/replay.h"

typedef struct {
    bool json;
} VerifyOptions;

static const Flag FLAGS[] = {
    {"json", FLAG_SWITCH, offsetof(VerifyOptions, json), .help = "print a line of JSON for each racer"},
    {0},
};

static int print_racer(const ReplayRacer *racer, bool json) {
    if (json) return command_print_json(outcome_json(racer->entrant.name, &racer->outcome));
    Buffer line = {0};
    outcome_write(racer->entrant.name, &racer->outcome, &line);
    buffer_append_byte(&line, '\n');
    return command_print(&line);
}

static int print_by_place(const Replay *replay, bool json) {
    for (uint32_t place = 1; place <= RACERS_MAX; place++)
        for (int i = 0; i < replay->racer_count; i++)
            if (replay->racers[i].outcome.place == place &&
                print_racer(&replay->racers[i], json) != EXIT_SUCCESS)
                return EXIT_FAILURE;
    return EXIT_SUCCESS;
}

static int run(Call *call) {
    VerifyOptions options = {0};
    if (!command_parse(call, FLAGS, &options)) return call->exit_code;
    const char *path = call->arguments.operands[0];
    Error error;
    Buffer bytes = {0};
    Replay replay = {0};
    bool verified =
        file_read(path, &bytes, &error) &&
        ((replay_decode(&replay, buffer_bytes(&bytes), &error) && replay_verify(&replay, &error)) ||
         fail(&error, "%s: %s", path, error.text));
    int exit_code = verified ? print_by_place(&replay, options.json) : command_fail(&error);
    replay_free(&replay);
    buffer_free(&bytes);
    return exit_code;
}

const Command COMMAND_REPLAY_VERIFY = {
    "replay verify", "FILE", 1, 1, "Simulate a replay again and check its results", run};
