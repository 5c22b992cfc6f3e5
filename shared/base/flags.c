#include "shared/base/flags.h"

#include <string.h>

#include "shared/base/text.h"

enum { HELP_COLUMN = 30 };

const Flag *flags_find(const Flag flags[], const char *name) {
    for (const Flag *flag = flags; flag->name; flag++)
        if (strcmp(flag->name, name) == 0) return flag;
    return NULL;
}

const Flag *flags_suggest(const Flag flags[], const char *name) {
    const Flag *best = NULL;
    int best_distance = (int)strlen(name) / 3 + 2;
    for (const Flag *flag = flags; flag->name; flag++) {
        int distance = text_distance(name, flag->name);
        if (distance < best_distance) {
            best = flag;
            best_distance = distance;
        }
    }
    return best;
}

void flag_write_placeholder(const Flag *flag, Buffer *out) {
    if (flag->kind == FLAG_CHOICE)
        for (int i = 0; flag->choices[i]; i++) buffer_printf(out, "%s%s", i ? "|" : "", flag->choices[i]);
    else if (flag->kind != FLAG_SWITCH)
        buffer_printf(out, "%s", flag->placeholder ? flag->placeholder : "N");
}

static bool set_switch(bool *field, const char *text, Error *error) {
    static const char *const words[] = {"no", "yes", "false", "true", "off", "on", "0", "1", NULL};
    int index = text_find_word(text, words);
    if (index < 0) return fail(error, "'%s' is not yes or no", text);
    *field = index % 2;
    return true;
}

static bool set_choice(const Flag *flag, int *field, const char *text, Error *error) {
    int index = text_find_word(text, flag->choices);
    if (index >= 0) {
        *field = index;
        return true;
    }
    Buffer choices = {0};
    flag_write_placeholder(flag, &choices);
    error_set(error, "'%s' is not one of %s", text, buffer_text(&choices));
    buffer_free(&choices);
    return false;
}

bool flag_is_path(const Flag *flag) {
    return flag->placeholder &&
           (strcmp(flag->placeholder, "FILE") == 0 || strcmp(flag->placeholder, "DIR") == 0);
}

/* A shell leaves the ~ of --data=~/races alone, and no shell sees a settings file or an env file. */
static bool check_path(const char *path, Error *error) {
    size_t first_part = strcspn(path, "/\\");
    bool unexpanded = first_part > 0 && strchr("~$%", *path) && (path[first_part] || strcmp(path, "~") == 0);
    return !unexpanded ||
           fail(error, "only a shell knows what %.*s means; write the whole path", (int)first_part, path);
}

bool flag_set(const Flag *flag, void *values, const char *text, Error *error) {
    void *field = (char *)values + flag->offset;
    int64_t number;
    uint64_t seed;
    switch (flag->kind) {
    case FLAG_SWITCH: return set_switch(field, text, error);
    case FLAG_CHOICE: return set_choice(flag, field, text, error);
    case FLAG_TEXT:
        if (flag_is_path(flag) && !check_path(text, error)) return false;
        *(const char **)field = text;
        break;
    case FLAG_INT:
        if (!text_to_int(text, flag->min, flag->max, &number))
            return fail(error, "'%s' is not a whole number from %d to %d", text, flag->min, flag->max);
        *(int *)field = (int)number;
        break;
    case FLAG_SEED:
        if (!text_to_u64(text, &seed))
            return fail(error, "'%s' is not a whole number from 0 to 18446744073709551615", text);
        *(OptionalSeed *)field = (OptionalSeed){true, seed};
        break;
    }
    return true;
}

/* Reads the flag at argv[*at], and its value if that is the next word. */
static bool parse_flag(const Flag flags[], void *values, int argc, char *const argv[], int *at,
                       Error *error) {
    const char *word = argv[*at], *start = word + strspn(word, "-"), *value = strchr(word, '=');
    char name[64];
    size_t size = strcspn(start, "=") + 1;
    text_copy(name, size < sizeof name ? size : sizeof name, start);

    const Flag *flag = start == word + 2 ? flags_find(flags, name) : NULL;
    if (!flag) {
        const Flag *likely = flags_suggest(flags, name);
        int shown = (int)strcspn(word, "=");
        if (likely) return fail(error, "unknown flag %.*s; did you mean --%s?", shown, word, likely->name);
        return fail(error, "unknown flag %.*s; see --help", shown, word);
    }
    if (value)
        value++;
    else if (flag->kind == FLAG_SWITCH)
        value = "yes";
    else if (*at + 1 < argc)
        value = argv[++*at];
    else
        return fail(error, "--%s needs a value", name);
    return flag_set(flag, values, value, error) || fail(error, "--%s: %s", name, error->text);
}

bool flags_parse(const Flag flags[], void *values, int argc, char *const argv[], Arguments *arguments,
                 Error *error) {
    *arguments = (Arguments){0};
    bool flags_ended = false;
    for (int at = 0; at < argc; at++) {
        const char *word = argv[at];
        if (flags_ended || word[0] != '-' || word[1] == '\0') {
            if (arguments->operand_count == OPERANDS_MAX)
                return fail(error, "too many arguments; see --help");
            arguments->operands[arguments->operand_count++] = word;
        } else if (strcmp(word, "--") == 0) {
            flags_ended = true;
        } else if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0) {
            arguments->help = true;
        } else if (strcmp(word, "--version") == 0) {
            arguments->version = true;
        } else if (!parse_flag(flags, values, argc, argv, &at, error)) {
            return false;
        }
    }
    return true;
}

void flags_write_help(const Flag flags[], Buffer *out) {
    for (const Flag *flag = flags; flag->name; flag++) {
        size_t start = out->size;
        buffer_printf(out, "  --%s ", flag->name);
        flag_write_placeholder(flag, out);
        int padding = HELP_COLUMN - (int)(out->size - start);
        buffer_printf(out, "%*s%s\n", padding > 1 ? padding : 2, "", flag->help);
    }
}
