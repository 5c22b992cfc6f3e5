/* A party race's mail from a server that sends what it likes, and a World that reads it. */
#include "client/session/mailbox.h"
#include "protocol/message.h"
#include "shared/formats/level_text.h"
#include "tests/fuzz/fuzz.h"
#include "tests/fuzz/play.h"
#include "tests/fuzz/script.h"

enum { TICKS_MAX = 12 * TICKS_PER_SECOND };

/* Doing nothing climbs the tower, and holding right runs the course, past two gates each. */
static const char *const LEVELS[MODE_COUNT] = {
    "hoprace-level 1\nmode climb\nplatform 5 4 static\nplatform 5 8 static\nplatform 5 12 static\n"
    "platform 5 16 static\nplatform 5 20 static\nplatform 5 24 static\nplatform 5 28 static\n"
    "platform 5 32 moving\ncastle 5 38\n",
    "hoprace-level 1\nmode run\nstart 0 1\ngrid\n..................C....................F\n"
    "########################################\n",
};

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Bytes script = {data, size};
    uint8_t options = script_byte(&script);
    Level *level = level_parse(bytes_of_text(LEVELS[options & 1]), "level", &(Error){""});
    Mailbox mailbox = {.mail = {.salt = script_byte(&script), .seat_count = 1 + (options >> 1 & 7)}};
    while (script.size > 0) {
        MailBatch batch = {0};
        Bytes packet = script_blob(&script);
        if (message_kind(packet) == MESSAGE_MAIL && message_decode(packet, PROTOCOL_VERSION, &batch))
            mailbox_take(&mailbox, &batch);
    }
    World world = mail_start_world(&mailbox.mail, level, RULES_PARTY, 0);
    Input input = {.accel = level->mode == MODE_RUN ? ACCEL_MAX : 0, .item = options & 16};
    while (world.tick < min_u32(mail_horizon(&mailbox.mail), TICKS_MAX) && !world_is_over(&world)) {
        Step step = mail_step_world(&mailbox.mail, &world, level, input);
        if (step.events >= EVENT_ITEM_GOT) require_world_round_trip(world, level);
    }
    require_world_round_trip(world, level);
    mailbox_free(&mailbox);
    level_destroy(level);
    return 0;
}
