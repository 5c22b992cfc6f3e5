/* Options described in one table, which parses the command line, sets values by name and writes the help. */
#pragma once

#include "shared/base/buffer.h"

enum { EXIT_USAGE = 2, OPERANDS_MAX = 16 };

/* Each kind names the type of the field that it sets. */
typedef enum {
    FLAG_SWITCH, /* bool: `--name`, or `--name=no`. */
    FLAG_INT,    /* int, from `min` to `max`. */
    FLAG_SEED,   /* OptionalSeed. */
    FLAG_TEXT,   /* const char *, which borrows the value. */
    FLAG_CHOICE, /* int or an enum: the index in `choices`. */
} FlagKind;

typedef struct {
    bool given;
    uint64_t value;
} OptionalSeed;

/* A table ends with {0}. */
typedef struct {
    const char *name; /* Without the dashes. */
    FlagKind kind;
    size_t offset;           /* Of its field in the caller's struct. */
    const char *placeholder; /* "FILE", in the help; choices list themselves. */
    const char *help;
    int min, max;
    const char *const *choices; /* NULL-ended. */
} Flag;

/* What a command line holds besides the table's flags. */
typedef struct {
    const char *operands[OPERANDS_MAX];
    int operand_count;
    bool help, version;
} Arguments;

/* `argv` does not include the program's name. Takes `--name value` and `--name=value`, anywhere before `--`.
 */
bool flags_parse(const Flag flags[], void *values, int argc, char *const argv[], Arguments *arguments,
                 Error *error);
/* The flag of that name, or NULL. */
const Flag *flags_find(const Flag flags[], const char *name);
/* The flag whose name is a likely meaning of a mistyped one, or NULL. */
const Flag *flags_suggest(const Flag flags[], const char *name);
/* Whether its placeholder is FILE or DIR. */
bool flag_is_path(const Flag *flag);
/* The error says what is wrong with the value; the caller adds where it came from. */
bool flag_set(const Flag *flag, void *values, const char *text, Error *error);
/* "FILE" or "climb|run". */
void flag_write_placeholder(const Flag *flag, Buffer *out);
/* A line for each flag. */
void flags_write_help(const Flag flags[], Buffer *out);
