/* Seeded messages and documents come back from the wire field for field, and no cut one is accepted. */
#include "tests/unit/check.h"

#include "protocol/joining.h"
#include "protocol/lobby.h"
#include "protocol/message.h"
#include "protocol/results.h"
#include "protocol/transfer.h"
#include "shared/base/memory.h"
#include "shared/base/rng.h"
#include "shared/formats/level_text.h"

enum { SEEDS = 60 };

/* Small numbers as often as large ones, and the largest too. */
static uint32_t number(Rng *rng, uint32_t max) {
    if (rng_percent(rng, 10)) return max;
    return (uint32_t)((rng_next(rng) >> (32 + rng_below(rng, 32))) % ((uint64_t)max + 1));
}

static bool flag(Rng *rng) {
    return rng_percent(rng, 50);
}

static void fill_bytes(Rng *rng, uint8_t *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) bytes[i] = (uint8_t)rng_next(rng);
}

static void fill_text(Rng *rng, char *text, uint32_t characters) {
    static const char *const letters[] = {"a", "%", "\u00EB", "\u4E16", "\U0001F407"};
    for (uint32_t left = 1 + number(rng, characters - 1); left > 0; left--) {
        const char *letter = letters[rng_below(rng, COUNT_OF(letters))];
        memcpy(text + strlen(text), letter, strlen(letter) + 1);
    }
}

static void fill_entrant(Rng *rng, Entrant *entrant) {
    fill_bytes(rng, entrant->key.bytes, KEY_SIZE);
    fill_text(rng, entrant->name, NAME_CHARACTERS);
    entrant->character = number(rng, UINT8_MAX);
    entrant->bot = flag(rng);
}

static void fill_span(Rng *rng, InputSpan *span) {
    span->first_tick = 1 + number(rng, TIME_LIMIT_MAX);
    span->count = number(rng, INPUT_BATCH_MAX);
    for (uint32_t i = 0; i < span->count; i++) {
        Input input = {(int8_t)rng_between(rng, -ACCEL_MAX, ACCEL_MAX), flag(rng), flag(rng), flag(rng)};
        span->packed[i] = i > 0 && rng_percent(rng, 80) ? span->packed[i - 1] : input_pack(input);
    }
}

static void fill_board(Rng *rng, Board *board) {
    fill_bytes(rng, board->level.bytes, DIGEST_SIZE);
    board->rules = number(rng, RULES_COUNT - 1);
    board->rules_version = number(rng, UINT16_MAX);
}

static void fill_settings(Rng *rng, RoomSettings *settings) {
    settings->level.source = number(rng, SOURCE_COUNT - 1);
    settings->level.mode = number(rng, MODE_COUNT - 1);
    settings->level.length = number(rng, LENGTH_COUNT - 1);
    settings->level.seed = rng_next(rng);
    fill_text(rng, settings->level.name, NAME_CHARACTERS);
    settings->rules = number(rng, RULES_COUNT - 1);
    settings->bots = (int)number(rng, RACERS_MAX);
    settings->bot_skill = number(rng, SKILL_COUNT - 1);
    settings->cup_races = (int)number(rng, CUP_RACES_MAX);
}

/* Leaves the bytes in `out`, and what they read as in `copy`. */
static void send_through(WireFields *fields, void *record, void *copy, Buffer *out) {
    Wire writer = wire_writer(out);
    fields(&writer, record);
    Wire reader = wire_reader(buffer_bytes(out));
    fields(&reader, copy);
    assert_true(wire_ok(&writer) && wire_ok(&reader) && !wire_has_more(&reader));
}

/* Both records start with every byte 0, padding included, so they can be compared as bytes. */
static void assert_round_trips(WireFields *fields, void (*fill)(Rng *rng, void *record), size_t size) {
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Rng rng = {seed};
        void *record = memory_new(1, size), *copy = memory_new(1, size);
        Buffer bytes = {0};
        fill(&rng, record);
        send_through(fields, record, copy, &bytes);
        assert_memory_equal(record, copy, size);
        Wire cut = wire_reader((Bytes){bytes.data, rng_below(&rng, (uint32_t)bytes.size)});
        fields(&cut, memset(copy, 0, size));
        assert_false(wire_ok(&cut));
        buffer_free(&bytes);
        free(record);
        free(copy);
    }
}

/* Opens the body that fills in `it`, and defines the test that sends it. */
#define ROUND_TRIP(test, Type, fields)                                                                       \
    static void fill_for_##test(Rng *rng, Type it[static 1]);                                                \
    static void fill_any_for_##test(Rng *rng, void *record) {                                                \
        fill_for_##test(rng, record);                                                                        \
    }                                                                                                        \
    TEST(test) {                                                                                             \
        assert_round_trips(fields, fill_any_for_##test, sizeof(Type));                                       \
    }                                                                                                        \
    static void fill_for_##test(Rng *rng, Type it[static 1])

ROUND_TRIP(hellos, Hello, hello_serialize) {
    it->oldest_version = number(rng, UINT16_MAX);
    it->newest_version = number(rng, UINT16_MAX);
}

ROUND_TRIP(refusals, Refusal, refusal_serialize) {
    it->reason = number(rng, UINT8_MAX);
    it->oldest_version = number(rng, UINT16_MAX);
    it->newest_version = number(rng, UINT16_MAX);
    fill_text(rng, it->text, CHAT_CHARACTERS);
}

ROUND_TRIP(challenges, Challenge, challenge_serialize) {
    it->version = number(rng, UINT16_MAX);
    it->needs_password = flag(rng);
    fill_bytes(rng, it->nonce, NONCE_SIZE);
}

ROUND_TRIP(joins, Join, join_serialize) {
    fill_entrant(rng, &it->entrant);
    it->instance = rng_next(rng);
    it->resuming = flag(rng);
    fill_text(rng, it->room, NAME_CHARACTERS);
    fill_bytes(rng, it->signature, SIGNATURE_SIZE);
    fill_bytes(rng, it->password_proof, PROOF_SIZE);
}

ROUND_TRIP(welcomes, Welcome, welcome_serialize) {
    fill_text(rng, it->server_name, NAME_CHARACTERS);
}

ROUND_TRIP(input_batches, InputBatch, input_batch_serialize) {
    it->race_number = number(rng, UINT16_MAX);
    it->epoch = number(rng, UINT8_MAX);
    it->hash = number(rng, INPUT_HASH_MASK);
    fill_span(rng, &it->inputs);
}

static void sealed_snapshot_serialize(Wire *wire, void *record) {
    wire->version = PROTOCOL_2;
    snapshot_serialize(wire, record);
}

ROUND_TRIP(snapshots_of_protocol_2, Snapshot, sealed_snapshot_serialize) {
    it->clock = (int32_t)number(rng, TIME_LIMIT_MAX);
    it->racer_count = 1 + (int)number(rng, RACERS_MAX - 1);
    it->distant = flag(rng) ? rng_next(rng) >> (64 - it->racer_count) : 0;
    it->turn = it->distant ? number(rng, SNAPSHOTS_PER_ROTA - 1) : 0;
    for (int seat = 0; seat < it->racer_count; seat++) {
        if (!snapshot_shows(it, seat)) continue;
        Sighting *racer = &it->racers[seat];
        bool distant = seat_set_has(it->distant, seat);
        uint32_t grain = distant ? DISTANT_POSITION_GRAIN : POSITION_GRAIN;
        racer->tick = (uint32_t)it->clock - number(rng, (uint32_t)it->clock);
        racer->at.x = (Fixed)(number(rng, COLUMNS_MAX * UNIT / grain) * grain);
        racer->at.y = (Fixed)(number(rng, TOWER_TOP / grain) * grain) - 3 * UNIT;
        racer->pose = number(rng, POSE_GONE);
        racer->furthest = distant ? (Fixed)number(rng, TOWER_TOP / POSITION_GRAIN) * POSITION_GRAIN : 0;
        racer->facing_right = !distant && flag(rng);
        racer->rushing = !distant && flag(rng);
        racer->odd_life = !distant && flag(rng);
        racer->aura = distant ? 0 : number(rng, AURA_COUNT - 1);
    }
}

ROUND_TRIP(snapshots, Snapshot, snapshot_serialize) {
    it->race_number = number(rng, UINT16_MAX);
    it->phase = number(rng, PHASE_COUNT - 1);
    it->clock = (int32_t)number(rng, TIME_LIMIT_MAX) - COUNTDOWN_TICKS;
    it->racer_count = (int)number(rng, RACERS_MAX);
    uint32_t clock = (uint32_t)max_i32(it->clock, 0);
    for (Sighting *racer = it->racers; racer < it->racers + it->racer_count; racer++) {
        racer->tick = clock - number(rng, clock);
        racer->at.x = (Fixed)number(rng, COLUMNS_MAX * 64) * POSITION_GRAIN;
        racer->at.y = (Fixed)number(rng, TOWER_TOP / POSITION_GRAIN) * POSITION_GRAIN - 3 * UNIT;
        racer->pose = number(rng, POSE_GONE);
        racer->facing_right = flag(rng);
        racer->rushing = flag(rng);
        racer->odd_life = flag(rng);
    }
}

ROUND_TRIP(feeds, Feed, feed_serialize) {
    it->race_number = number(rng, UINT16_MAX);
    it->seat = number(rng, RACERS_MAX - 1);
    fill_span(rng, &it->inputs);
}

ROUND_TRIP(pulses, Pulse, pulse_serialize) {
    it->stamp = number(rng, UINT16_MAX);
    it->race_number = number(rng, UINT16_MAX);
    it->holds_level = flag(rng);
    it->ready = flag(rng);
    it->watched_seat = flag(rng) ? NO_SEAT : number(rng, RACERS_MAX - 1);
    if (it->watched_seat != NO_SEAT) it->watched_ticks = number(rng, TIME_LIMIT_MAX);
}

ROUND_TRIP(echoes, Echo, echo_serialize) {
    it->stamp = number(rng, UINT16_MAX);
    it->held_ms = number(rng, UINT8_MAX);
    it->last_request = number(rng, INT32_MAX);
}

ROUND_TRIP(receipts, Receipt, receipt_serialize) {
    it->kind = number(rng, UINT8_MAX);
    it->edition = number(rng, UINT16_MAX);
    it->first_missing = number(rng, FILE_SIZE_MAX / CHUNK_SIZE);
    it->received = number(rng, UINT32_MAX);
}

ROUND_TRIP(requests, Request, request_serialize) {
    it->kind = rng_below(rng, REQUEST_OWN_GHOST + 1);
    it->number = number(rng, INT32_MAX);
    if (it->kind == REQUEST_SAY || it->kind == REQUEST_ENTER_ROOM) fill_text(rng, it->text, CHAT_CHARACTERS);
    if (it->kind == REQUEST_SETTINGS) fill_settings(rng, &it->settings);
    if (it->kind == REQUEST_REMOVE) fill_bytes(rng, it->key.bytes, KEY_SIZE);
    if (it->kind == REQUEST_QUIT_RACE) it->race_number = number(rng, UINT16_MAX);
    if (it->kind >= REQUEST_RECORDS) fill_board(rng, &it->board);
}

ROUND_TRIP(chat_lines, ChatLine, chat_line_serialize) {
    fill_text(rng, it->name, NAME_CHARACTERS);
    fill_text(rng, it->text, CHAT_CHARACTERS);
}

ROUND_TRIP(rooms, RoomView, room_view_serialize) {
    fill_text(rng, it->name, NAME_CHARACTERS);
    it->is_private = flag(rng);
    it->race_number = number(rng, UINT16_MAX);
    it->phase = number(rng, PHASE_COUNT - 1);
    it->capacity = (int)number(rng, RACERS_MAX);
    it->min_players = (int)number(rng, RACERS_MAX);
    it->starting = flag(rng);
    it->starts_in_ms = number(rng, UINT32_MAX);
    fill_settings(rng, &it->settings);
    it->member_count = (int)number(rng, RACERS_MAX);
    for (Member *member = it->members; member < it->members + it->member_count; member++) {
        fill_entrant(rng, &member->entrant);
        member->host = flag(rng);
        member->ready = flag(rng);
        member->away = flag(rng);
        member->house = flag(rng);
    }
}

ROUND_TRIP(room_lists, RoomList, room_list_serialize) {
    it->count = (int)number(rng, ROOM_LIST_MAX);
    for (RoomSummary *room = it->rooms; room < it->rooms + it->count; room++) {
        fill_text(rng, room->name, NAME_CHARACTERS);
        room->players = (int)number(rng, RACERS_MAX);
        room->capacity = (int)number(rng, RACERS_MAX);
        room->phase = number(rng, PHASE_COUNT - 1);
        room->mode = number(rng, MODE_COUNT - 1);
    }
}

ROUND_TRIP(catalogs, Catalog, catalog_serialize) {
    it->count = (int)number(rng, CATALOG_MAX);
    for (CatalogEntry *level = it->levels; level < it->levels + it->count; level++) {
        fill_text(rng, level->name, NAME_CHARACTERS);
        level->mode = number(rng, MODE_COUNT - 1);
        fill_bytes(rng, level->hash.bytes, DIGEST_SIZE);
        level->rules_version = 1;
    }
}

static void fill_record(Rng *rng, Record *record) {
    fill_entrant(rng, &record->entrant);
    record->rank = number(rng, INT32_MAX);
    record->finish_tick = number(rng, TIME_LIMIT_MAX);
    record->score = number(rng, INT32_MAX);
    record->deaths = number(rng, TIME_LIMIT_MAX);
    record->set_at = number(rng, UINT32_MAX);
}

ROUND_TRIP(leaderboards, Records, records_serialize) {
    fill_board(rng, &it->board);
    it->count = (int)number(rng, RECORDS_MAX);
    for (int i = 0; i < it->count; i++) fill_record(rng, &it->best[i]);
    it->has_own = flag(rng);
    if (it->has_own) fill_record(rng, &it->own);
}

ROUND_TRIP(results, Results, results_serialize) {
    it->race_number = number(rng, UINT16_MAX);
    it->saved = number(rng, SAVE_STATES - 1);
    it->count = (int)number(rng, RACERS_MAX);
    for (Result *result = it->results; result < it->results + it->count; result++) {
        fill_entrant(rng, &result->entrant);
        result->outcome =
            (Outcome){1 + number(rng, RACERS_MAX - 1), number(rng, TIME_LIMIT_MAX),
                      number(rng, OBJECTS_MAX * COIN_SCORE), number(rng, 1000), number(rng, TOWER_TOP)};
        result->corrections = number(rng, INT32_MAX);
        result->quit = flag(rng);
    }
    it->cup.races = (int)number(rng, CUP_RACES_MAX);
    it->cup.races_run = (int)number(rng, (uint32_t)it->cup.races);
    it->cup.count = (int)number(rng, RACERS_MAX);
    for (CupEntry *entry = it->cup.entries; entry < it->cup.entries + it->cup.count; entry++) {
        fill_entrant(rng, &entry->entrant);
        entry->place = number(rng, RACERS_MAX);
        entry->points = number(rng, INT32_MAX);
        entry->gained = number(rng, INT32_MAX);
    }
}

/* The rest hold pointers, so they are compared field by field. */

TEST(corrections_and_chunks) {
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Rng rng = {seed};
        uint8_t data[CHUNK_SIZE];
        fill_bytes(&rng, data, sizeof data);
        Correction sent = {number(&rng, UINT16_MAX),
                           number(&rng, UINT32_MAX),
                           number(&rng, UINT32_MAX),
                           {data, number(&rng, 600)}},
                   got = {0};
        Chunk chunk = {number(&rng, UINT8_MAX),
                       number(&rng, UINT16_MAX),
                       number(&rng, FILE_SIZE_MAX),
                       number(&rng, FILE_SIZE_MAX / CHUNK_SIZE),
                       {data, number(&rng, CHUNK_SIZE)}},
              copy = {0};
        Buffer first = {0}, second = {0};
        send_through(correction_serialize, &sent, &got, &first);
        assert_true(got.race_number == sent.race_number && got.epoch == sent.epoch &&
                    got.corrections == sent.corrections);
        assert_true(bytes_equal(got.world, sent.world));
        send_through(chunk_serialize, &chunk, &copy, &second);
        assert_true(copy.kind == chunk.kind && copy.edition == chunk.edition && copy.index == chunk.index);
        assert_true(copy.total_size == chunk.total_size && bytes_equal(copy.data, chunk.data));
        buffer_free(&first);
        buffer_free(&second);
    }
}

static void lineup_fields(Wire *wire, void *lineup) {
    assert_true(lineup_serialize(wire, lineup, &(Error){""}));
}

TEST(lineups) {
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Rng rng = {seed};
        Level *level =
            level_parse(bytes_of_text("hoprace-level 1\nmode climb\ncastle 5 9"), "", &(Error){""});
        Lineup *sent = NEW(Lineup), *got = NEW(Lineup);
        Buffer bytes = {0};
        sent->stage =
            stage_create(level, &(LevelOrigin){.seed = rng_next(&rng)}, flag(&rng), TIME_LIMIT_USUAL);
        sent->race_number = number(&rng, UINT16_MAX);
        sent->cup_races = (int)number(&rng, CUP_RACES_MAX);
        sent->cup_race = (int)number(&rng, (uint32_t)sent->cup_races);
        sent->racer_count = 1 + (int)number(&rng, RACERS_MAX - 1);
        for (int i = 0; i < sent->racer_count; i++) fill_entrant(&rng, &sent->racers[i]);
        send_through(lineup_fields, sent, got, &bytes);
        Board sent_board = board_of(sent->stage), got_board = board_of(got->stage);
        assert_true(board_equal(&sent_board, &got_board) &&
                    got->stage->origin.seed == sent->stage->origin.seed);
        stage_release(sent->stage);
        stage_release(got->stage);
        sent->stage = got->stage = NULL;
        assert_memory_equal(sent, got, sizeof(Lineup));
        buffer_free(&bytes);
        free(sent);
        free(got);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hellos),     cmocka_unit_test(refusals),
        cmocka_unit_test(challenges), cmocka_unit_test(joins),
        cmocka_unit_test(welcomes),   cmocka_unit_test(input_batches),
        cmocka_unit_test(snapshots),  cmocka_unit_test(snapshots_of_protocol_2),
        cmocka_unit_test(feeds),      cmocka_unit_test(pulses),
        cmocka_unit_test(echoes),     cmocka_unit_test(receipts),
        cmocka_unit_test(requests),   cmocka_unit_test(chat_lines),
        cmocka_unit_test(rooms),      cmocka_unit_test(room_lists),
        cmocka_unit_test(catalogs),   cmocka_unit_test(leaderboards),
        cmocka_unit_test(results),    cmocka_unit_test(corrections_and_chunks),
        cmocka_unit_test(lineups),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
