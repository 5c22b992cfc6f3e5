/* hoprace-cli level convert: prints a Tiled map as level text. */
#include <stdio.h>

#include "client/cli/commands.h"
#include "shared/formats/level_file.h"
#include "shared/formats/level_text.h"

static int run(Call *call) {
    if (!command_parse(call, NULL, NULL)) return call->exit_code;
    Error error;
    TiledReport report = {0};
    Level *level = level_load_reporting(call->arguments.operands[0], &report, &error);
    if (!level) return command_fail(&error);
    for (int i = 0; i < report.warning_count; i++)
        fprintf(stderr, "hoprace-cli: warning: %s\n", report.warnings[i].text);
    Buffer text = {0};
    level_write(level, &text);
    level_destroy(level);
    return command_print(&text);
}

const Command COMMAND_LEVEL_CONVERT = {"level convert", "MAP", 1, 1, "Print a Tiled map as level text", run};
