/* Levels that hosts bring to their rooms. */
#include "client/session/uploads.h"
#include "protocol/upload.h"
#include "shared/base/compress.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "tests/network/scenario.h"

/* A floor to run along, under `rows` of noise that does not pack. */
static Level *course(int columns, int rows) {
    Level *level = level_create_course(columns, rows + 5, &(Error){""});
    Rng rng = {7};
    level->start = (Point){UNIT / 2, UNIT};
    for (int column = 0; column < columns; column++) {
        level_set_cell(level, column, 0, CELL_BLOCK);
        for (int row = 0; row < rows; row++)
            level_set_cell(level, column, row + 5, ".#=^"[rng_below(&rng, 4)]);
    }
    level_set_cell(level, min_i32(columns - 1, 40), 1, CELL_FINISH);
    assert_true(level_seal(level, &(Error){""}));
    return level;
}

static Tape holding_right(uint32_t ticks) {
    Tape tape = {0};
    tape_append(&tape, (Input){.accel = ACCEL_MAX}, ticks);
    return tape;
}

/* Takes over `level`. */
static void begin_offer(Client *host, Level *level, const char *name, uint32_t ticks) {
    Tape proof = holding_right(ticks);
    RUN_UNTIL(host->net, session_catalog(host->session), 10);
    session_offer_level(host->session, level, name, &proof);
    tape_free(&proof);
    level_destroy(level);
}

static const UploadStatus *await_verdict(Client *host) {
    RUN_UNTIL(host->net, session_upload(host->session)->state >= UPLOAD_ACCEPTED, 30);
    net_run(host->net, SECOND);
    return session_upload(host->session);
}

static const UploadStatus *offer(Client *host, Level *level, const char *name) {
    begin_offer(host, level, name, 1000);
    return await_verdict(host);
}

static void assert_refused(const UploadStatus *status, const char *words) {
    assert_int_equal(status->state, UPLOAD_REFUSED);
    assert_contains(status->reason, words);
}

static Client *join_with(Net *net, SessionOptions options) {
    Client *client = net_join(net, options, (Faults){0});
    client->script = holding_right(TIME_LIMIT_USUAL);
    client->stays_unready = true;
    RUN_UNTIL(net, session_self(client->session) && session_catalog(client->session), 2);
    return client;
}

static void note_upload(void *id, const HubUpload *upload) {
    *(uint64_t *)id = upload->id;
}

static uint64_t last_upload(const Net *net) {
    uint64_t id = 0;
    hub_visit_uploads(net->hub, note_upload, &id);
    return id;
}

TEST(a_level_is_raced_by_old_and_new_games_and_stays_in_its_room) {
    Net *net = corridor_net(9, settings_for(1));
    Client *host = join_waiter(net, "Host", (Faults){0});
    Client *old = join_with(net, (SessionOptions){.name = "Old", .newest_protocol = PROTOCOL_1});
    Client *stranger = join_with(net, (SessionOptions){.name = "Stranger", .room = "other"});
    assert_string_equal(offer(host, course(12, 0), "a/b.c\n<i>")->name, "a/b.c <i>");
    assert_true(client_has_read(old, "Host brought the level a/b.c <i>."));
    assert_true(session_catalog(host->session)->levels[0].uploaded);
    assert_int_equal(session_catalog(old->session)->count, 2);

    session_set_ready(host->session, true);
    session_set_ready(old->session, true);
    RUN_UNTIL(net, session_own_result(host->session) && session_own_result(old->session), 20);
    assert_int_equal(session_lineup(old->session)->stage->level->course.columns, 12);
    assert_true(session_own_result(old->session)->outcome.finish_tick > 0);
    assert_fair_result(host);

    assert_int_equal(session_catalog(stranger->session)->count, 1);
    session_request(stranger->session,
                    &(Request){.kind = REQUEST_SETTINGS, .settings = session_room(host->session)->settings});
    RUN_UNTIL(net, client_has_read(stranger, "no level called"), 2);
    session_request(stranger->session, &(Request){.kind = REQUEST_ENTER_ROOM, .text = DEFAULT_ROOM});
    RUN_UNTIL(net, session_level(stranger->session, 0) && session_level(stranger->session, 1), 3);
    assert_int_equal(session_level(stranger->session, 0)->level->course.columns, 12);
    assert_int_equal(session_level(stranger->session, 1)->level->course.columns, 9);

    Level *newer = course(12, 0);
    newer->format = 2;
    assert_refused(offer(host, newer, "Newer"), "a newer Hoprace than Old has");
    net_destroy(net);
}

TEST(a_large_level_gets_through_loss_and_a_change_of_link) {
    Net *net = corridor_net(9, settings_for(1));
    Client *host = join_waiter(net, "Host", (Faults){0});
    host->faults =
        (Faults){.round_trip_ms = 200, .jitter_ms = 50, .loss_percent = 25, .duplicate_percent = 10};
    begin_offer(host, course(1024, 123), "Large", 1000);
    RUN_UNTIL(net, session_upload(host->session)->progress > 0, 10);
    assert_int_equal(session_upload(host->session)->state, UPLOAD_SENDING);
    client_change_port(host);
    assert_int_equal(await_verdict(host)->state, UPLOAD_ACCEPTED);
    net_destroy(net);
}

TEST(a_false_proof_or_a_level_past_a_limit_is_refused_and_another_race_does_not_notice) {
    Net *net = corridor_net(40, settings_for(1));
    Client *racer = join_runner(net, "Racer", (Faults){0});
    Client *host = join_with(net, (SessionOptions){.name = "Host", .room = "other"});
    RUN_UNTIL(net, client_tick(racer) > 0, 10);
    begin_offer(host, course(30, 0), "Unproven", 100);
    assert_refused(await_verdict(host), "does not finish");
    assert_refused(offer(host, course(1024, 124), "Vast"), "at most 131072");
    begin_offer(host, course(30, 0), "Slow", UPLOAD_PROOF_TICKS_MAX + 1);
    assert_refused(await_verdict(host), "10 minutes");
    Level *crowded = level_create_tower();
    crowded->tower.castle = (Point){UNIT, 20 * UNIT};
    for (int i = 0; i <= UPLOAD_CROWD_MAX; i++)
        level_add_object(crowded, OBJECT_COIN, (Object){.x = UNIT, .y = 5 * UNIT}, &(Error){""});
    assert_true(level_seal(crowded, &(Error){""}));
    assert_refused(offer(host, crowded, "Crowded"), "128 objects");

    assert_int_equal(last_upload(net), 0);
    RUN_UNTIL(net, session_own_result(racer->session), 30);
    assert_fair_result(racer);
    net_destroy(net);
}

static bool note_verdict(Client *client, Bytes packet) {
    Chunk chunk = {0};
    Buffer contents = {0};
    if (message_kind(packet) == MESSAGE_CHUNK && message_decode(packet, PROTOCOL_2, &chunk) &&
        chunk.kind == DOCUMENT_VERDICT && decompress_bytes(&contents, chunk.data, 4096)) {
        Wire wire = wire_reader(buffer_bytes(&contents));
        verdict_serialize(&wire, client->notes);
    }
    buffer_free(&contents);
    return true;
}

/* As a game would that checks nothing itself. */
static void assert_forgery_refused(Client *client, uint16_t edition, uint32_t size, Bytes start,
                                   const char *words) {
    Verdict verdict = {0};
    client->notes = &verdict;
    client->on_receive = note_verdict;
    client_inject(client, MESSAGE_CHUNK, &(Chunk){DOCUMENT_UPLOAD, edition, size, 0, start});
    RUN_UNTIL(client->net, verdict.edition == edition, 2);
    client->on_receive = NULL;
    assert_false(verdict.accepted);
    assert_contains(verdict.text, words);
}

TEST(the_server_trusts_no_client_with_its_limits) {
    static const uint8_t zeros[UPLOAD_UNPACKED_MAX + 1];
    Bytes junk = {zeros, CHUNK_SIZE};
    HubSettings settings = settings_for(1);
    Net *net = corridor_net(9, settings);
    Client *host = join_waiter(net, "Host", (Faults){0}), *guest = join_waiter(net, "Guest", (Faults){0});
    assert_forgery_refused(guest, 1, CHUNK_SIZE, junk, "Only the room's host");
    assert_forgery_refused(host, 1, UPLOAD_SIZE_MAX + 1, junk, "64 KiB");
    Buffer bomb = {0};
    compress_bytes(&bomb, (Bytes){zeros, sizeof zeros});
    for (uint16_t edition = 2; edition < 8; edition++)
        assert_forgery_refused(host, edition, (uint32_t)bomb.size, buffer_bytes(&bomb), "512 KiB unpacked");
    buffer_free(&bomb);
    assert_forgery_refused(host, 8, CHUNK_SIZE, junk, "Too many levels");
    settings.uploads = false;
    hub_configure(net->hub, &settings);
    net_run(net, SECOND);
    assert_forgery_refused(host, 9, CHUNK_SIZE, junk, "does not take");
    assert_false(session_may_offer_level(host->session, &(Error){""}));
    net_destroy(net);
}

TEST(drafts_replace_each_other_and_a_room_keeps_the_latest_eight) {
    Net *net = corridor_net(9, settings_for(1));
    Client *host = join_waiter(net, "Host", (Faults){0});
    assert_string_equal(offer(host, course(10, 0), "test")->name, "test (2)");
    assert_string_equal(offer(host, course(11, 0), "test")->name, "test (2)");
    assert_int_equal(session_catalog(host->session)->count, 2);
    for (int i = 0; i < 8; i++) {
        net_run(net, 10 * SECOND);
        assert_int_equal(offer(host, course(12 + i, 0), (char[]){(char)('a' + i), 0})->state,
                         UPLOAD_ACCEPTED);
    }
    assert_int_equal(session_catalog(host->session)->count, 9);
    assert_string_equal(session_catalog(host->session)->levels[0].name, "a");
    assert_string_equal(session_room(host->session)->settings.level.name, "h");

    session_leave(host->session);
    RUN_UNTIL(net, last_upload(net) == 0, 2);
    net_destroy(net);
}

TEST(a_removed_level_ends_its_race_and_does_not_come_back) {
    Net *net = corridor_net(9, settings_for(1));
    Client *host = join_waiter(net, "Host", (Faults){0});
    offer(host, course(12, 0), "Rude");
    session_set_ready(host->session, true);
    RUN_UNTIL(net, client_tick(host) > 0, 10);
    assert_true(hub_remove_upload(net->hub, last_upload(net)));
    RUN_UNTIL(net, session_own_result(host->session), 10);
    net_run(net, SECOND);
    assert_fair_result(host);
    assert_true(client_has_read(host, "removed the level Rude"));
    assert_int_equal(session_room(host->session)->settings.level.source, SOURCE_RANDOM);
    assert_false(session_room(host->session)->agenda.can_repeat);
    assert_refused(offer(host, course(12, 0), "Polite"), "has removed that level");
    net_destroy(net);
}

TEST(a_new_draft_or_level_is_raced_although_the_last_was_wished_for_again) {
    Net *net = corridor_net(9, settings_for(1));
    Client *host = join_waiter(net, "Host", (Faults){0});
    for (int i = 0; i < 3; i++) {
        offer(host, course(10 + i, 0), i < 2 ? "Draft" : "Other");
        race_once(net);
        assert_int_equal(session_lineup(host->session)->stage->level->course.columns, 10 + i);
        client_ask(host, (Request){.kind = REQUEST_AGAIN, .value = 1});
        assert_true(session_room(host->session)->agenda.repeats);
    }
    net_destroy(net);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_level_is_raced_by_old_and_new_games_and_stays_in_its_room),
        cmocka_unit_test(a_large_level_gets_through_loss_and_a_change_of_link),
        cmocka_unit_test(a_false_proof_or_a_level_past_a_limit_is_refused_and_another_race_does_not_notice),
        cmocka_unit_test(the_server_trusts_no_client_with_its_limits),
        cmocka_unit_test(drafts_replace_each_other_and_a_room_keeps_the_latest_eight),
        cmocka_unit_test(a_removed_level_ends_its_race_and_does_not_come_back),
        cmocka_unit_test(a_new_draft_or_level_is_raced_although_the_last_was_wished_for_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
