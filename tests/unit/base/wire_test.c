#include "tests/unit/check.h"

#include "shared/base/rng.h"
#include "shared/base/wire.h"

/* Writes, or reads and compares, the fields that `seed` picks. Stops comparing once the stream has failed. */
static void random_fields(Wire *wire, uint64_t seed) {
    Rng rng = {seed};
    bool reading = wire_reading(wire);
    for (int i = 0; i < 20; i++) {
        unsigned width = rng_below(&rng, 33);
        uint64_t large = rng_next(&rng);
        uint32_t value = (uint32_t)(large & (((uint64_t)1 << width) - 1)), given = reading ? 0 : value;
        Bytes blob = {(const uint8_t *)&large, width / 4};
        bool same;
        switch (rng_below(&rng, 5)) {
        case 0: same = wire_bits(wire, "bits", given, width) == value; break;
        case 1: same = wire_varint(wire, "varint", given, UINT32_MAX) == value; break;
        case 2: same = wire_int(wire, "int", (int32_t)given, INT32_MIN, INT32_MAX) == (int32_t)value; break;
        case 3: same = wire_u64(wire, "u64", reading ? 0 : large) == large; break;
        default: same = bytes_equal(wire_blob(wire, "blob", reading ? (Bytes){0} : blob, 8), blob);
        }
        assert_true(same || !wire_ok(wire));
    }
}

TEST(any_fields_read_back_and_any_cut_is_noticed) {
    for (uint64_t seed = 0; seed < 300; seed++) {
        Buffer out = {0};
        Wire writer = wire_writer(&out);
        random_fields(&writer, seed);
        assert_true(wire_ok(&writer));
        for (size_t size = 0; size <= out.size; size++) {
            Wire reader = wire_reader((Bytes){out.data, size});
            random_fields(&reader, seed);
            assert_int_equal(wire_ok(&reader), size == out.size);
        }
        buffer_free(&out);
    }
}

TEST(the_bit_order_is_pinned) {
    Buffer out = {0};
    Wire wire = wire_writer(&out);
    char text[8] = "hi";
    wire_flag(&wire, "flag", true);
    wire_bits(&wire, "bits", 0x123, 12);
    WIRE_TEXT(&wire, "text", text);
    wire_varint(&wire, "varint", 300, 300);
    wire_int(&wire, "int", -2, -2, 0);
    assert_int_equal(out.size, 11);
    assert_memory_equal(out.data, "\x47\x02\x02hi\xAC\x02\xFE\xFF\xFF\xFF", 11);
    buffer_free(&out);
}

TEST(the_first_failure_sticks) {
    Wire wire = wire_reader(bytes_of_text("\x09\x01"));
    assert_int_equal(wire_up_to(&wire, "first", 0, 8, 8), 0);
    assert_int_equal(wire_bits(&wire, "second", 0, 8), 0);
    assert_string_equal(wire.field, "first");
    assert_string_equal(wire.cause, "out of range");
}

TEST(values_that_do_not_fit_fail) {
    Buffer out = {0};
    Wire writer = wire_writer(&out);
    wire_bits(&writer, "wide", 16, 4);
    assert_false(wire_ok(&writer));
    buffer_free(&out);
    Wire endless = wire_reader(bytes_of_text("\x80\x80\x80\x80\x80\x01"));
    wire_varint(&endless, "varint", 0, UINT32_MAX);
    assert_false(wire_ok(&endless));
}

TEST(text_arrives_printable_and_within_its_array) {
    char text[4];
    Wire wire = wire_reader(bytes_of_text("\x03x\ny\x04long"));
    WIRE_TEXT(&wire, "text", text);
    assert_string_equal(text, "x?y");
    WIRE_TEXT(&wire, "text", text);
    assert_false(wire_ok(&wire));
    assert_string_equal(text, "");
}

static void one_byte(Wire *wire, void *record) {
    *(uint32_t *)record = wire_bits(wire, "byte", *(uint32_t *)record, 8);
}

TEST(a_record_hides_the_fields_of_later_versions) {
    uint32_t first = 0, second = 0;
    Wire wire = wire_reader(bytes_of_text("\x03\x07zz\x01\x08"));
    wire_record(&wire, "record", one_byte, &first);
    assert_true(wire_has_more(&wire));
    wire_record(&wire, "record", one_byte, &second);
    assert_true(wire_ok(&wire) && !wire_has_more(&wire));
    assert_true(first == 7 && second == 8);
}

TEST(a_writer_refuses_what_a_reader_would) {
    Buffer out = {0};
    int count = 5;
    Wire list = wire_writer(&out);
    assert_int_equal(wire_count(&list, "count", &count, 4), 0);
    assert_true(!wire_ok(&list) && count == 5);

    char endless[4] = {'l', 'o', 'n', 'g'};
    Wire text = wire_writer(&out);
    WIRE_TEXT(&text, "text", endless);
    assert_false(wire_ok(&text));

    /* Its size is 1 in the lowest 32 bits. */
    Wire blob = wire_writer(&out);
    wire_blob(&blob, "blob", (Bytes){(const uint8_t *)endless, SIZE_MAX - UINT32_MAX + 1}, 4);
    assert_false(wire_ok(&blob));
    buffer_free(&out);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_fields_read_back_and_any_cut_is_noticed),
        cmocka_unit_test(the_bit_order_is_pinned),
        cmocka_unit_test(the_first_failure_sticks),
        cmocka_unit_test(values_that_do_not_fit_fail),
        cmocka_unit_test(text_arrives_printable_and_within_its_array),
        cmocka_unit_test(a_record_hides_the_fields_of_later_versions),
        cmocka_unit_test(a_writer_refuses_what_a_reader_would),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
