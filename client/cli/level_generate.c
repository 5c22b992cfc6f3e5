/* hoprace-cli level generate: prints the level that a server makes from a seed. */
#include "client/cli/commands.h"
#include "shared/formats/level_text.h"
#include "shared/level/generate/generate.h"

typedef struct {
    Mode mode;
    OptionalSeed seed;
    Length length;
    int generator;
} GenerateOptions;

static const Flag FLAGS[] = {
    {"mode", FLAG_CHOICE, offsetof(GenerateOptions, mode), .choices = MODE_NAMES,
     .help = "the mode (default: climb)"},
    {"seed", FLAG_SEED, offsetof(GenerateOptions, seed), "N",
     .help = "which level; the same number gives the same one"},
    {"length", FLAG_CHOICE, offsetof(GenerateOptions, length), .choices = LENGTH_NAMES,
     .help = "how long a race on it takes (default: normal)"},
    {"generator", FLAG_INT, offsetof(GenerateOptions, generator), "N", .min = 1, .max = GENERATOR_VERSION,
     .help = "which generator: 2 has forks, themes and more moves (default: 1)"},
    {0},
};

static int run(Call *call) {
    GenerateOptions options = {.mode = MODE_CLIMB, .length = LENGTH_NORMAL};
    if (!command_parse(call, FLAGS, &options)) return call->exit_code;
    if (!options.seed.given) {
        Error error;
        error_set(&error, "level generate needs --seed N; see --help");
        return command_misused(&error);
    }
    Buffer text = {0};
    Level *level = level_generate_from(&(LevelOrigin){.mode = options.mode,
                                                      .length = options.length,
                                                      .seed = options.seed.value,
                                                      .generator = (uint32_t)options.generator});
    level_write(level, &text);
    level_destroy(level);
    return command_print(&text);
}

const Command COMMAND_LEVEL_GENERATE = {"level generate", "", 0, 0, "Print the level that a seed gives", run};
