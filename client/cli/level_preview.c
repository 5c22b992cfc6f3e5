/* hoprace-cli level preview: prints a picture of a level with a way through it. */
#include <stdio.h>

#include "client/cli/commands.h"
#include "client/cli/level_picture.h"
#include "shared/formats/level_file.h"
#include "shared/pilot/solver.h"

static int run(Call *call) {
    if (!command_parse(call, NULL, NULL)) return call->exit_code;
    const char *path = call->arguments.operands[0];
    Error error;
    Level *level = level_load(path, &error);
    if (!level) return command_fail(&error);

    /* A level that cannot be finished is the one that its maker most needs to see. */
    Tape route = {0};
    if (!solve_level(level, &route, &error)) {
        error_set(&error, "%s: drawn without a route: %s", path, error.text);
        fprintf(stderr, "hoprace-cli: %s\n", error.text);
    }
    Buffer picture = {0};
    level_picture_write(level, &route, &picture);
    tape_free(&route);
    level_destroy(level);
    return command_print(&picture);
}

const Command COMMAND_LEVEL_PREVIEW = {
    "level preview", "LEVEL", 1, 1, "Print an SVG picture of a level with a solved route", run};
