/* hoprace-cli: bots and file tools, without SDL. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "client/cli/commands.h"
#include "shared/base/memory.h"
#include "shared/os/process.h"

/* clang-format off */
static const Command *const COMMANDS[] = {
    &COMMAND_BOT,
    &COMMAND_STATUS,
    &COMMAND_DISCOVER,
    &COMMAND_ADMIN,
    &COMMAND_SIM,
    &COMMAND_LEVEL_GENERATE,
    &COMMAND_LEVEL_SOLVE,
    &COMMAND_LEVEL_PREVIEW,
    &COMMAND_LEVEL_CONVERT,
    &COMMAND_LEVEL_INSPECT,
    &COMMAND_ATLAS_INSPECT,
    &COMMAND_REPLAY_VERIFY,
};
/* clang-format on */

/* Whether `word` is the first word of the command's name. */
static bool begins_with(const Command *command, const char *word) {
    size_t length = strcspn(command->name, " ");
    return strlen(word) == length && strncmp(command->name, word, length) == 0;
}

static int print_help(void) {
    Buffer help = {0};
    buffer_printf(&help, "Usage: hoprace-cli COMMAND [FLAGS] [ARGUMENTS]\n\n"
                         "Bots and file tools for Hoprace. Each command has its own --help.\n\n");
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        char usage[64];
        snprintf(usage, sizeof usage, "%s %s", COMMANDS[i]->name, COMMANDS[i]->operands);
        buffer_printf(&help, "  %-26s  %s\n", usage, COMMANDS[i]->summary);
    }
    return command_print(&help);
}

static bool asks_for_help(const char *word) {
    return strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0 || strcmp(word, "help") == 0;
}

int main(int argc, char **argv) {
    process_start();
    const char *first = argc > 1 ? argv[1] : "", *second = argc > 2 ? argv[2] : "";
    bool is_group = false;
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        if (!begins_with(COMMANDS[i], first)) continue;
        const char *space = strchr(COMMANDS[i]->name, ' ');
        int skipped = space ? 3 : 2;
        if (!space || strcmp(space + 1, second) == 0)
            return COMMANDS[i]->run(
                &(Call){.command = COMMANDS[i], .argc = argc - skipped, .argv = argv + skipped});
        is_group = true;
    }
    if (asks_for_help(is_group ? second : first)) return print_help();
    if (strcmp(first, "--version") == 0) return puts("hoprace-cli " HOPRACE_VERSION) < 0;

    Error error;
    if (argc < 2)
        error_set(&error, "a command is needed; see --help");
    else
        error_set(&error, "unknown %s '%s%s%s'; see --help", *first == '-' ? "flag" : "command", first,
                  is_group && *second ? " " : "", is_group ? second : "");
    return command_misused(&error);
}
