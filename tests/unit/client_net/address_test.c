#include "client/net/address.h"
#include "shared/base/memory.h"
#include "tests/unit/check.h"

TEST(addresses_are_read_as_people_paste_them) {
    static const struct {
        const char *typed, *host;
        uint16_t port;
        const char *room;
    } cases[] = {
        {"example.net", "example.net", 7460, ""},
        {" \t192.0.2.7:9000\r\n", "192.0.2.7", 9000, ""},
        {"\xC2\xA0my-host : 81\xE2\x80\x8B", "my-host", 81, ""},
        {"HopRace://example.net:1/7KQ-M4X", "example.net", 1, "7KQ-M4X"},
        {"hoprace://example.net/", "example.net", 7460, ""},
        {"example.net/back%20room/", "example.net", 7460, "back room"},
        {"example.net:7461/udp", "example.net", 7461, ""},
        {"hoprace://example.net:7461/udp", "example.net", 7461, "udp"},
        {"192.0.2.7.", "192.0.2.7", 7460, ""},
        {"example.net:7461.", "example.net", 7461, ""},
        {"hoprace://example.net/.", "example.net", 7460, ""},
        {"192。0。2。7：７４６１／屋！", "192.0.2.7", 7461, "屋！"},
        {"<udp://example.net:1>", "example.net", 1, ""},
        {"\"example.net\"", "example.net", 7460, ""},
        {"example.net/100%", "example.net", 7460, "100%"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Address address;
        Error error;
        if (!address_parse(cases[i].typed, &address, &error)) fail_msg("%s", error.text);
        assert_string_equal(address.host, cases[i].host);
        assert_int_equal(address.port, cases[i].port);
        assert_string_equal(address.room, cases[i].room);
    }
}

TEST(a_browsers_link_is_read_and_written_back) {
    static const struct {
        const char *typed, *link;
        uint16_t port;
    } cases[] = {
        {"http://example.net", "http://example.net/", 80},
        {"HTTPS://example.net:443/games/hop#7KQ-M4X.", "https://example.net/games/hop/#7KQ-M4X", 443},
        {"<https://example.net/hop/index.html?from=chat#back%20room>", "https://example.net/hop/#back%20room",
         443},
        {"http://[2001:DB8:0::7]:7460/#", "http://[2001:db8::7]:7460/", 7460},
        {"http://[::1]#屋！", "http://[::1]/#%E5%B1%8B%EF%BC%81", 80},
        {"http://192.0.2.7:7460/.", "http://192.0.2.7:7460/", 7460},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Address address;
        Error error;
        if (!address_parse(cases[i].typed, &address, &error)) fail_msg("%s", error.text);
        AddressText link = address_link(&address);
        assert_string_equal(link.text, cases[i].link);
        assert_int_equal(address.port, cases[i].port);
    }
}

TEST(a_bad_address_is_explained) {
    static const char *const cases[][2] = {
        {"  ", "empty"},
        {"host:", "no port follows"},
        {":7460", "host is missing"},
        {"host:0", "1 to 65535"},
        {"host:70000", "1 to 65535"},
        {"[::1]:7460", "IPv4 only"},
        {"fe80::1", "IPv4 only"},
        {"my host", "letters, digits"},
        {"ftp://host", "hoprace://, http:// or https://"},
        {"http://::1/", "in brackets"},
        {"http://[::1/", "in brackets"},
        {"http://ann@host/", "letters, digits"},
        {"http://host/a b/", "the path"},
        {"http://host/#replay=status/replays/a.hopreplay", "to a replay"},
        {"host/a room whose name is far too long", "limit of 24"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Address address;
        Error error;
        assert_false(address_parse(cases[i][0], &address, &error));
        assert_contains(error.text, cases[i][1]);
    }
}

TEST(a_link_carries_any_room_name) {
    Address address = {.host = "example.net", .port = 7461, .room = "屋 1/2%"}, again;
    Error error;
    AddressText link = address_link(&address);
    assert_string_equal(link.text, "hoprace://example.net:7461/%E5%B1%8B%201%2F2%25");
    assert_true(address_parse(link.text, &again, &error));
    assert_string_equal(again.room, address.room);
}

#define KEY "00112233445566778899aabbccddeeff"

TEST(a_link_carries_its_servers_key) {
    static const char *const links[] = {"hoprace://example.org:7460/?key=" KEY,
                                        "hoprace://example.org:7460/why%3F?key=" KEY,
                                        "https://example.org/hop/?key=" KEY "#den"};
    Address address;
    Error error;
    for (size_t i = 0; i < 3; i++) {
        assert_true(address_parse(links[i], &address, &error) && address.has_key);
        AddressText again = address_link(&address);
        assert_string_equal(again.text, links[i]);
    }
    assert_true(address_parse("http://example.org/?from=chat&key=" KEY "&x=1.", &address, &error) &&
                address.has_key);
    assert_true(address_parse("hoprace://example.org/a?key=b", &address, &error) && !address.has_key);
    assert_false(address_parse("http://example.org/?key=0011", &address, &error));
    assert_contains(error.text, "cut short");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_link_carries_its_servers_key),
        cmocka_unit_test(addresses_are_read_as_people_paste_them),
        cmocka_unit_test(a_browsers_link_is_read_and_written_back),
        cmocka_unit_test(a_bad_address_is_explained),
        cmocka_unit_test(a_link_carries_any_room_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
