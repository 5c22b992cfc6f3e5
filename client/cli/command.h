/* What every hoprace-cli command shares: parsing, help, output and exit codes. */
#pragma once

#include <jansson.h>

#include "shared/base/flags.h"

typedef struct Call Call;

typedef struct {
    const char *name;     /* One or two words. */
    const char *operands; /* Such as "LEVEL INPUTS". */
    int min_operands, max_operands;
    const char *summary;
    int (*run)(Call *call); /* Returns the exit code. */
} Command;

struct Call {
    const Command *command;
    int argc; /* After the command's name. */
    char **argv;
    Arguments arguments; /* Set by command_parse(). */
    int exit_code;
};

/* Fills `values` from `flags`, which may be NULL. False means that the command is over: return
 * call->exit_code. */
bool command_parse(Call *call, const Flag flags[], void *values);
/* Each prints one line on standard error, and returns the exit code: 1 for a failure, 2 for wrong usage. */
int command_fail(const Error *error);
int command_misused(const Error *error);
/* Prints and frees `text`. Returns the exit code, since writing can fail. */
int command_print(Buffer *text);
/* The same for a JSON value, on one line. */
int command_print_json(json_t *value);
