/* Console lines, and whom they mean. */
#include "server/console/commands.h"
#include "server/console/target.h"
#include "shared/base/memory.h"
#include "tests/fuzz/fuzz.h"

static void try_as_target(char *operands) {
    static const char *const names[] = {"Red", "Red Fox", "Red (2)", "1", "\"Zo\u00EB\" 'Z'"};
    Overview overview = {.players = NEW_ARRAY(PlayerOverview, COUNT_OF(names)),
                         .player_count = COUNT_OF(names)};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        overview.players[i].id = overview.players[i].entrant.key.bytes[0] = (uint8_t)(i + 1);
        TEXT_COPY(overview.players[i].entrant.name, names[i]);
    }
    Target target;
    Error error;
    char again[BAN_TARGET_SIZE];
    if (target_find(&overview, operands, &target, &error))
        REQUIRE(target_spell(target.text, again) && strcmp(again, target.text) == 0 && target.reason);
    else
        require_clear_error(&error, "");
    overview_free(&overview);
}

/* Any text in double quotes, with its own doubled, comes back as it was. */
static void require_quoting_holds(const char *text) {
    Buffer quoted = {0};
    text_append_quoted(&quoted, text);
    char *rest, *word = target_take_quoted((char *)quoted.data, &rest);
    REQUIRE(word && strcmp(word, text) == 0 && !*rest);
    buffer_free(&quoted);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Buffer line = {0};
    Error error;
    char *operands;
    buffer_append(&line, data, size);
    require_quoting_holds(buffer_text(&line));
    if (commands_parse((char *)line.data, &operands, &error))
        try_as_target(operands);
    else
        require_clear_error(&error, "");
    buffer_free(&line);
    return 0;
}
