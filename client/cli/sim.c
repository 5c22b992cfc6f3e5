/* hoprace-cli sim: plays inputs on a level, and prints the player after every tick. */
#include <inttypes.h>
#include <stdlib.h>

#include "client/cli/commands.h"
#include "client/cli/inputs_file.h"
#include "shared/base/text.h"
#include "shared/formats/level_file.h"
#include "shared/world/world.h"

enum { PRINT_BATCH = 64 << 10 };

typedef struct {
    Rules rules;
} SimOptions;

static const Flag FLAGS[] = {
    {"rules", FLAG_CHOICE, offsetof(SimOptions, rules), .choices = RULES_NAMES,
     .help = "the rule set (default: race)"},
    {0},
};

/* `value` / `scale`, rounded to four decimals. */
static void write_measure(Buffer *out, Fixed value, int64_t scale) {
    buffer_append_byte(out, ',');
    text_append_decimal(out, ((int64_t)value * 10000 + (value < 0 ? -scale : scale) / 2) / scale, 4);
}

static int print_trace(const Level *level, Rules rules, const Tape *inputs) {
    Buffer out = {0};
    World world = world_start(level, rules);
    buffer_printf(&out, "tick,x,y,vx,vy,state,score,status\n");
    while (world.tick < tape_ticks(inputs) && !world_is_over(&world)) {
        world_step(&world, level, tape_at(inputs, world.tick + 1));
        buffer_printf(&out, "%" PRIu32, world.tick);
        write_measure(&out, world.at.x, UNIT);
        write_measure(&out, world.at.y, UNIT);
        write_measure(&out, world.velocity.x, UNIT_PER_SECOND);
        write_measure(&out, world.velocity.y, UNIT_PER_SECOND);
        buffer_printf(&out, ",%s,%" PRIu32 ",%s\n", STATE_NAMES[world.state], world.score,
                      STATUS_NAMES[world.status]);
        if (out.size > PRINT_BATCH && command_print(&out) != EXIT_SUCCESS) return EXIT_FAILURE;
    }
    return command_print(&out);
}

static int run(Call *call) {
    SimOptions options = {RULES_RACE};
    if (!command_parse(call, FLAGS, &options)) return call->exit_code;
    Error error;
    Tape inputs = {0};
    Level *level = level_load(call->arguments.operands[0], &error);
    bool loaded = level && inputs_file_load(call->arguments.operands[1], &inputs, &error);
    int exit_code = loaded ? print_trace(level, options.rules, &inputs) : command_fail(&error);
    tape_free(&inputs);
    level_destroy(level);
    return exit_code;
}

const Command COMMAND_SIM = {
    "sim", "LEVEL INPUTS", 2, 2, "Play inputs on a level and print every tick as CSV", run};
