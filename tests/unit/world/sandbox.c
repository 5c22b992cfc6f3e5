#include "tests/unit/world/sandbox.h"

#include "shared/formats/level_text.h"
#include "shared/world/climb.h"

enum { AWAIT_TICKS_MAX = 2000 };

/* Frees `text`. */
static Sandbox open_sandbox(Rules rules, Buffer *text) {
    Error error;
    Level *level = level_parse(buffer_bytes(text), "test", &error);
    buffer_free(text);
    if (!level) fail_msg("%s", error.text);
    return (Sandbox){level, world_start(level, rules)};
}

Sandbox sandbox_tower_in(int format, Rules rules, const char *objects) {
    Buffer text = {0};
    buffer_printf(&text, "hoprace-level %d\nmode climb\n%s\n%s", format, objects,
                  strstr(objects, "castle") ? "" : "castle 5 1000");
    return open_sandbox(rules, &text);
}

Sandbox sandbox_course_in(int format, Rules rules, const char *start, const char *grid) {
    Buffer text = {0};
    buffer_printf(&text, "hoprace-level %d\nmode run\nstart %s\ngrid\n%s", format, start, grid);
    return open_sandbox(rules, &text);
}

Sandbox sandbox_tower(Rules rules, const char *objects) {
    return sandbox_tower_in(1, rules, objects);
}

Sandbox sandbox_course(Rules rules, const char *start, const char *grid) {
    return sandbox_course_in(1, rules, start, grid);
}

void sandbox_free(Sandbox *box) {
    level_destroy(box->level);
}

unsigned sandbox_play(Sandbox *box, Input input, int ticks) {
    unsigned events = 0;
    for (int i = 0; i < ticks; i++) events |= world_step(&box->world, box->level, input).events;
    return events;
}

uint32_t sandbox_await(Sandbox *box, Input input, unsigned events) {
    for (int i = 0; i < AWAIT_TICKS_MAX; i++)
        if (sandbox_play(box, input, 1) & events) return box->world.tick;
    fail_msg("no event of %#x came", events);
    return 0;
}

unsigned sandbox_arrive(Sandbox *box, Fixed x, Fixed y, Fixed vy) {
    box->world.at = (Point){x, y - vy};
    box->world.velocity.y = vy + CLIMB_GRAVITY;
    return sandbox_play(box, NEUTRAL, 1);
}
