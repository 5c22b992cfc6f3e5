/* hoprace-cli level solve: prints inputs that finish a level. */
#include "client/cli/commands.h"
#include "shared/formats/level_file.h"
#include "shared/pilot/solver.h"

static int run(Call *call) {
    if (!command_parse(call, NULL, NULL)) return call->exit_code;
    const char *path = call->arguments.operands[0];
    Error error;
    Tape route = {0};
    Buffer text = {0};
    Level *level = level_load_raceable(path, &error);
    bool solved = level && (solve_level(level, &route, &error) || fail(&error, "%s: %s", path, error.text));
    tape_write(&route, &text);
    tape_free(&route);
    level_destroy(level);
    return solved ? command_print(&text) : command_fail(&error);
}

const Command COMMAND_LEVEL_SOLVE = {
    "level solve", "LEVEL", 1, 1, "Print inputs that finish a level without dying", run};
