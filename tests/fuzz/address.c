/* Addresses and links, as typed or pasted. */
#include "client/net/address.h"
#include "protocol/endpoint.h"
#include "tests/fuzz/fuzz.h"

static void require_round_trip(const Address *address) {
    Address copy;
    Error error;
    REQUIRE(address_parse(address_link(address).text, &copy, &error));
    REQUIRE(!strcmp(copy.host, address->host) && copy.port == address->port &&
            !strcmp(copy.room, address->room));
    REQUIRE(address_parse(address_text(address).text, &copy, &error));
    REQUIRE(!strcmp(copy.host, address->host) && copy.port == address->port);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Buffer text = {0};
    Address address;
    Error error;
    Ip ip, again;
    buffer_append(&text, data, size);
    if (address_parse(buffer_text(&text), &address, &error))
        require_round_trip(&address);
    else
        require_clear_error(&error, "");
    if (ip_parse(buffer_text(&text), &ip)) {
        REQUIRE(ip_parse(ip_text(ip).text, &again) && ip_equal(ip, again));
        REQUIRE(strchr(buffer_text(&text), ':') || !strcmp(ip_text(ip).text, buffer_text(&text)));
    }
    buffer_free(&text);
    return 0;
}
