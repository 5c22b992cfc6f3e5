/* The bytes of protocol 1. Released clients and servers speak these, so they may gain a tail but never
 * change. */
#include "protocol/identity.h"
#include "protocol/lobby.h"
#include "protocol/message.h"
#include "protocol/results.h"
#include "protocol/status.h"
#include "protocol/transfer.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/formats/level_text.h"
#include "tests/unit/check.h"

static const Entrant ADA = {{{1, 2, 3}}, "Ada", 4, true, 0, 0};
static const RoomSettings SETTINGS = {
    {SOURCE_SEED, MODE_RUN, LENGTH_LONG, 42, "x", 0}, RULES_CLASSIC, 3, SKILL_HARD, 5, {0}};
static const Board BOARD = {{{9, 8}}, RULES_CLASSIC, 1};

/* Short ones are pinned whole, long ones by their digest. */
static void assert_pinned(Buffer *bytes, const char *expected) {
    DigestText hex = digest_text(digest_of(buffer_bytes(bytes)));
    if (bytes->size < DIGEST_SIZE) text_write_hex(hex.text, bytes->data, bytes->size);
    buffer_free(bytes);
    assert_string_equal(hex.text, expected);
}

static void assert_message(MessageKind kind, void *message, const char *expected) {
    Buffer packet = {0};
    message_encode(&packet, PROTOCOL_1, kind, message);
    assert_pinned(&packet, expected);
}

static void assert_document(WireFields *fields, void *record, const char *expected) {
    Buffer contents = {0};
    Wire wire = wire_writer(&contents);
    fields(&wire, record);
    assert_true(wire_ok(&wire));
    assert_pinned(&contents, expected);
}

TEST(joining) {
    Challenge challenge = {1, true, {7}};
    Join join = {.entrant = ADA, .instance = 77, .resuming = true, .room = "den"};
    Identity identity = identity_from_seed((uint8_t[IDENTITY_SEED_SIZE]){5});
    join_sign(&join, &identity, &challenge, "sesame");
    assert_message(MESSAGE_HELLO, &(Hello){1, 2}, "00484f505201000200");
    assert_message(MESSAGE_REFUSAL, &(Refusal){REASON_VERSION, 1, 2, "no"}, "010201000200026e6f");
    assert_message(MESSAGE_CHALLENGE, &challenge, "124d35e44a193bee978bf96ae3c2d2e2");
    assert_message(MESSAGE_JOIN, &join, "9254de70556a3fa5e7b78f9f90b7eacf");
    assert_message(MESSAGE_WELCOME, &(Welcome){"Hi", {.port = 7460}}, "04024869");
}

TEST(racing) {
    Snapshot snapshot = {
        258, PHASE_RACING, 300, 1,
        .racers = {{298, {5 * UNIT, 20 * UNIT}, POSE_FALL, .facing_right = true, .odd_life = true}}};
    assert_message(MESSAGE_INPUTS, &(InputBatch){258, 3, 0xABC, {100, 4, {20, 20, 20, 42}}},
                   "05020103bc4a06000494032a");
    assert_message(MESSAGE_SNAPSHOT, &snapshot, "060201632980405a0828c057");
    assert_message(MESSAGE_CORRECTION, &(Correction){258, 200, 1, bytes_of_text("w")}, "070201c801010177");
    assert_message(MESSAGE_FEED, &(Feed){258, 7, {1, 1, {10}}}, "08020107010010a000");
    assert_message(MESSAGE_PULSE, &(Pulse){513, 258, true, false, 7, 900, 0}, "09010202013d201c00");
    assert_message(MESSAGE_ECHO, &(Echo){513, 9, 5}, "0a01020905");
}

TEST(transfers_requests_and_chat) {
    assert_message(MESSAGE_CHUNK, &(Chunk){DOCUMENT_ROOM, 2, 1025, 1, bytes_of_text("z")},
                   "0b010200810801017a");
    assert_message(MESSAGE_RECEIPT, &(Receipt){DOCUMENT_ROOM, 2, 3, 6}, "0c0102000306000000");
    assert_message(MESSAGE_REQUEST, &(Request){.kind = REQUEST_SAY, .number = 5, .text = "gg"},
                   "0d0005026767");
    assert_message(MESSAGE_REQUEST, &(Request){.kind = REQUEST_SETTINGS, .settings = SETTINGS},
                   "6800f5985c471125052e6430e11ccaaa");
    assert_message(MESSAGE_REQUEST, &(Request){.kind = REQUEST_OWN_GHOST, .board = BOARD},
                   "0dbcc7630117f9bba01811ba769ce269");
    assert_message(MESSAGE_CHAT, &(ChatLine){.name = "A", .text = "b"}, "0e01410162");
}

TEST(documents) {
    Record record = {ADA, 1, 900, 20, 2, 1798156800};
    assert_document(room_view_serialize,
                    &(RoomView){"den",
                                true,
                                258,
                                PHASE_RESULTS,
                                16,
                                2,
                                true,
                                999,
                                SETTINGS,
                                1,
                                {{ADA, true, false, true, false, {0}, 0}},
                                {0}},
                    "9e8a83f35957afde6b3156ee1fc126ee");
    assert_document(
        results_serialize,
        &(Results){258, SAVE_DONE, 1, {{ADA, {1, 900, 20, 2, UNIT}, 3, true}}, {1, 3, 1, {{ADA, 1, 15, 15}}}},
        "00d1e8b054582f9d5b289c8e0ba9f733");
    assert_document(room_list_serialize, &(RoomList){1, {{"den", 2, 16, PHASE_RACING, MODE_RUN}}},
                    "01080364656e02100301");
    assert_document(catalog_serialize, &(Catalog){1, {{"cave", MODE_RUN, BOARD.level, false, 1}}, false},
                    "8487d003690270471f2387115371363a");
    assert_document(records_serialize, &(Records){BOARD, 1, {record}, true, record, false},
                    "4c57d21dae04ebce7b4ab8fcfac3f000");
}

TEST(worlds_and_level_hashes) {
    static const char *const cases[][3] = {
        {"hoprace-level 1\nmode climb\nplatform 5 3 moving crumbles 1\ncoin 5 2\ncastle 5 30\n",
         "351a41d7b3c3a618d1c9c5becbf49df8", "99979842ce492e4bc763d1c924b7291b"},
        {"hoprace-level 1\nmode run\nstart 0 1\ngrid\n.oC.F\n#####\n", "febcdc822143e25a44b26bf29d8bfe58",
         "4202e1e3dfc241d88443c8b4db0f192e"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Error error;
        Buffer text = {0}, fields = {0};
        Level *level = level_parse(bytes_of_text(cases[i][0]), "test", &error);
        World world = world_start(level, RULES_RACE);
        while (world.tick < 40) world_step(&world, level, (Input){.accel = i ? ACCEL_MAX : 1});
        Wire wire = wire_writer(&fields);
        world_serialize(&wire, &world, level);
        wire_bits(&wire, "hash", world_hash(&world), 32);
        level_write(level, &text);
        level_destroy(level);
        assert_pinned(&text, cases[i][1]);
        assert_pinned(&fields, cases[i][2]);
    }
}

TEST(status_and_key_files) {
    Buffer query = {0}, reply = {0};
    Identity identity;
    Error error;
    status_write_query(&query, 0x04030201);
    status_write_reply(&reply, 0x04030201, &(ServerStatus){1, 1, 3, 256, 2, true, "Hi", "1.0.0"});
    assert_pinned(&query, "3848f78068bd4411b9c1d02330a352ba");
    assert_pinned(&reply, "485db3309c7f7ad8c3b630d4619dd913");
    /* The first test vector of RFC 8032. */
    assert_true(identity_parse(
        &identity,
        bytes_of_text("hoprace-key 1\n9d61b19deffd5a60ba844af492ec2cc44449c5697b326919703bac031cae7f60\n"),
        "key", &error));
    assert_memory_equal(identity.key.bytes, "\xd7\x5a\x98\x01\x82\xb1\x0a\xb7", 8);
}

TEST(later_fields_and_kinds_are_ignored) {
    Echo echo = {0};
    assert_true(message_decode(bytes_of_text("\x0a\x01\x02\x09 and a later field"), PROTOCOL_1, &echo));
    assert_int_equal(echo.held_ms, 9);
    assert_int_equal(message_kind(bytes_of_text("\xc8 a later kind")), MESSAGE_KINDS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(joining),
        cmocka_unit_test(racing),
        cmocka_unit_test(transfers_requests_and_chat),
        cmocka_unit_test(documents),
        cmocka_unit_test(worlds_and_level_hashes),
        cmocka_unit_test(status_and_key_files),
        cmocka_unit_test(later_fields_and_kinds_are_ignored),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
