#include "protocol/endpoint.h"
#include "tests/unit/check.h"

static Ip ip_of(const char *text) {
    Ip ip;
    assert_true(ip_parse(text, &ip));
    return ip;
}

TEST(both_families_are_written_as_people_know_them) {
    EndpointText v4 = endpoint_text((Endpoint){ip_of("::ffff:192.0.2.7"), 80});
    EndpointText v6 = endpoint_text((Endpoint){ip_of("2001:DB8:0::7"), 80});
    assert_string_equal(v4.text, "192.0.2.7:80");
    assert_string_equal(v6.text, "[2001:db8::7]:80");
}

TEST(a_range_holds_just_its_own_addresses) {
    IpRange range;
    assert_true(ip_range_parse("192.0.2.77/26", &range));
    EndpointText text = ip_range_text(range);
    assert_string_equal(text.text, "192.0.2.64/26");
    assert_true(ip_range_holds(range, ip_of("192.0.2.127")));
    assert_false(ip_range_holds(range, ip_of("192.0.2.128")));
    assert_true(ip_range_parse("0.0.0.0/0", &range));
    assert_false(ip_range_holds(range, ip_of("2001:db8::1")));
    assert_false(ip_range_parse("192.0.2.0/33", &range));
}

TEST(an_ipv6_home_counts_as_one_address) {
    assert_true(ip_equal(ip_household(ip_of("2001:db8::1")), ip_household(ip_of("2001:db8::ffff:2"))));
    assert_false(ip_equal(ip_household(ip_of("2001:db8::1")), ip_household(ip_of("2001:db8:0:1::1"))));
    assert_false(ip_equal(ip_household(ip_of("192.0.2.1")), ip_household(ip_of("192.0.2.2"))));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_families_are_written_as_people_know_them),
        cmocka_unit_test(a_range_holds_just_its_own_addresses),
        cmocka_unit_test(an_ipv6_home_counts_as_one_address),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
