#include "client/cli/command.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int command_fail(const Error *error) {
    fprintf(stderr, "hoprace-cli: %s\n", error->text);
    return EXIT_FAILURE;
}

int command_misused(const Error *error) {
    command_fail(error);
    return EXIT_USAGE;
}

int command_print(Buffer *text) {
    bool written = fwrite(buffer_text(text), 1, text->size, stdout) == text->size && fflush(stdout) == 0;
    int cause = errno;
    buffer_free(text);
    if (written) return EXIT_SUCCESS;
    if (cause == EPIPE) return EXIT_FAILURE; /* The reader, such as `head`, has all it wants. */
    Error error;
    error_set(&error, "cannot write the output: %s", strerror(cause));
    return command_fail(&error);
}

int command_print_json(json_t *value) {
    Buffer line = {0};
    char *text = json_dumps(value, JSON_REAL_PRECISION(10));
    buffer_printf(&line, "%s\n", text ? text : "null");
    free(text);
    json_decref(value);
    return command_print(&line);
}

static int print_help(const Command *command, const Flag flags[]) {
    Buffer help = {0};
    buffer_printf(&help, "Usage: hoprace-cli %s%s%s%s\n\n%s.\n%s", command->name,
                  flags[0].name ? " [FLAGS]" : "", *command->operands ? " " : "", command->operands,
                  command->summary, flags[0].name ? "\n" : "");
    flags_write_help(flags, &help);
    return command_print(&help);
}

bool command_parse(Call *call, const Flag flags[], void *values) {
    static const Flag no_flags[] = {{0}};
    const Command *command = call->command;
    const Arguments *arguments = &call->arguments;
    Error error;
    if (!flags) flags = no_flags;
    if (!flags_parse(flags, values, call->argc, call->argv, &call->arguments, &error)) {
        call->exit_code = command_misused(&error);
    } else if (arguments->help) {
        call->exit_code = print_help(command, flags);
    } else if (arguments->version) {
        puts("hoprace-cli " HOPRACE_VERSION);
        call->exit_code = EXIT_SUCCESS;
    } else if (arguments->operand_count < command->min_operands) {
        error_set(&error, "%s needs %s; see --help", command->name, command->operands);
        call->exit_code = command_misused(&error);
    } else if (arguments->operand_count > command->max_operands) {
        error_set(&error, "unexpected argument '%s'; see --help", arguments->operands[command->max_operands]);
        call->exit_code = command_misused(&error);
    } else {
        return true;
    }
    return false;
}
