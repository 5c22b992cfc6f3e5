/* The check at the door, against a plain search of the list. */
#include "tests/unit/check.h"

#include "server/store/bans.h"
#include "shared/base/rng.h"
#include "shared/base/text.h"

static void ban(Bans *bans, const char *target) {
    Ban added = {0};
    TEXT_COPY(added.target, target);
    bans_add(bans, &added);
}

static bool keeps_out(const Bans *bans, const char *key, const char *address) {
    Ip ip;
    assert_true(ip_parse(address, &ip));
    return bans_keep_out(bans, key, ip);
}

TEST(keys_addresses_and_ranges_of_both_families_keep_out) {
    Bans bans = {0};
    assert_false(keeps_out(&bans, "aa", "192.0.2.7"));
    ban(&bans, "bb");
    ban(&bans, "192.0.2.7");
    ban(&bans, "192.0.2.0/24");
    ban(&bans, "2001:db8:1:2::/64");
    assert_true(keeps_out(&bans, "bb", "198.51.100.1"));
    assert_true(keeps_out(&bans, "aa", "192.0.2.255"));
    assert_true(keeps_out(&bans, "aa", "2001:db8:1:2:ffff::1"));
    assert_false(keeps_out(&bans, "aa", "2001:db8:1:3::"));
    bans_remove(&bans, "192.0.2.0/24");
    assert_false(keeps_out(&bans, "aa", "192.0.2.255"));
    assert_true(keeps_out(&bans, "aa", "192.0.2.7"));
    bans_free(&bans);
}

TEST(nested_ranges_give_what_a_plain_search_gives) {
    Rng rng = {7};
    Bans bans = {0};
    IpRange ranges[40];
    for (int count = 1; count <= 40; count++) {
        Ip first = {{0x20, [15] = (uint8_t)rng_below(&rng, 256)}};
        EndpointText text = ip_range_text((IpRange){first, 128 - (int)rng_below(&rng, 5)});
        assert_true(ip_range_parse(text.text, &ranges[count - 1]));
        ban(&bans, text.text);
        for (int last = 0; last < 256; last++) {
            Ip ip = {{0x20, [15] = (uint8_t)last}};
            bool held = false;
            for (int i = 0; i < count; i++) held |= ip_range_holds(ranges[i], ip);
            assert_int_equal(bans_keep_out(&bans, "", ip), held);
        }
    }
    bans_free(&bans);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_addresses_and_ranges_of_both_families_keep_out),
        cmocka_unit_test(nested_ranges_give_what_a_plain_search_gives),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
