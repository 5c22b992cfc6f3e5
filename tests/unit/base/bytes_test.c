/* Buffers, compression, digests and random numbers. */
#include "tests/unit/check.h"

#include "shared/base/compress.h"
#include "shared/base/digest.h"
#include "shared/base/fixed.h"
#include "shared/base/rng.h"

TEST(a_buffer_is_always_text) {
    Buffer buffer = {0};
    assert_string_equal(buffer_text(&buffer), "");
    for (int i = 0; i < 1000; i++) buffer_printf(&buffer, "%03d", i);
    assert_int_equal(buffer.size, 3000);
    assert_string_equal(buffer_text(&buffer) + 2994, "998999");
    buffer_truncate(&buffer, 4);
    buffer_truncate(&buffer, 100);
    buffer_append_byte(&buffer, '!');
    assert_string_equal(buffer_text(&buffer), "0000!");
    buffer_free(&buffer);
    assert_null(buffer.data);
}

TEST(any_bytes_survive_compression) {
    Rng rng = {1};
    for (int round = 0; round < 100; round++) {
        Buffer plain = {0}, packed = {0}, unpacked = {0};
        uint32_t variety = 1 + rng_below(&rng, 256);
        for (int i = 0; i < round * round; i++) buffer_append_byte(&plain, rng_below(&rng, variety));
        compress_bytes(&packed, buffer_bytes(&plain));
        assert_true(decompress_bytes(&unpacked, buffer_bytes(&packed), plain.size));
        assert_true(bytes_equal(buffer_bytes(&plain), buffer_bytes(&unpacked)));
        buffer_free(&plain);
        buffer_free(&packed);
        buffer_free(&unpacked);
    }
}

TEST(oversized_or_cut_frames_leave_the_output_alone) {
    Buffer packed = {0}, out = {0};
    Bytes plain = bytes_of_text("hop hop hop hop hop hop hop hop");
    compress_bytes(&packed, plain);
    buffer_printf(&out, "kept");
    assert_false(decompress_bytes(&out, buffer_bytes(&packed), plain.size - 1));
    for (size_t size = 0; size < packed.size; size++)
        assert_false(decompress_bytes(&out, (Bytes){packed.data, size}, plain.size));
    assert_string_equal(buffer_text(&out), "kept");
    buffer_free(&packed);
    buffer_free(&out);
}

TEST(a_digest_is_blake2b_of_16_bytes) {
    Digest digest = digest_of(bytes_of_text("abc"));
    assert_string_equal(digest_text(digest).text, "cf4ab791c62b8d2b2109c90275287816"); /* b2sum -l 128 */
    assert_false(digest_equal(digest, digest_of(bytes_of_text("abd"))));
}

TEST(the_random_sequence_is_splitmix64) {
    Rng rng = {0};
    assert_true(rng_next(&rng) == 0xE220A8397B1DCDAFU);
    assert_true(rng_next(&rng) == 0x6E789E6AA1B965F4U);
}

TEST(a_random_range_includes_both_ends_and_nothing_else) {
    Rng rng = {7};
    int seen[5] = {0};
    for (int i = 0; i < 5000; i++) {
        int value = rng_between(&rng, -2, 2) + 2;
        assert_in_range(value, 0, 4);
        seen[value]++;
    }
    for (int i = 0; i < 5; i++) assert_in_range(seen[i], 900, 1100);
}

TEST(floor_division_rounds_down) {
    assert_int_equal(floor_div(7, 4), 1);
    assert_int_equal(floor_div(-1, 4), -1);
    assert_int_equal(floor_div(-4, 4), -1);
    assert_int_equal(floor_div(-5, 4), -2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_buffer_is_always_text),
        cmocka_unit_test(any_bytes_survive_compression),
        cmocka_unit_test(oversized_or_cut_frames_leave_the_output_alone),
        cmocka_unit_test(a_digest_is_blake2b_of_16_bytes),
        cmocka_unit_test(the_random_sequence_is_splitmix64),
        cmocka_unit_test(a_random_range_includes_both_ends_and_nothing_else),
        cmocka_unit_test(floor_division_rounds_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
