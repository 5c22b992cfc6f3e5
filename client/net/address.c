#include "client/net/address.h"

#include <sodium.h>
#include <stdio.h>
#include <string.h>

#include "protocol/message.h"
#include "shared/base/text.h"

#define SCHEME "hoprace://"
#define LETTERS_AND_DIGITS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"

enum { TYPED_SIZE = sizeof(AddressText) };

/* Undoes a link's %XX escapes, in place. */
static void unescape(char *text) {
    char *out = text;
    for (; *text; text++) {
        uint8_t byte = 0;
        bool escaped =
            text[0] == '%' && text[1] && sodium_hex2bin(&byte, 1, text + 1, 2, NULL, NULL, NULL) == 0 && byte;
        *out++ = escaped ? (char)byte : *text;
        if (escaped) text += 2;
    }
    *out = '\0';
}

static bool parse_room(char *room, Address *address, Error *error) {
    if (text_ends_with(room, "/")) room[strlen(room) - 1] = '\0';
    unescape(room);
    return unicode_clean(address->room, NAME_CHARACTERS, room) ||
           fail(error, "the room's name is over the limit of %d characters", NAME_CHARACTERS);
}

static bool parse_host_and_port(char *text, Address *address, Error *error) {
    char *colon = strchr(text, ':');
    if (*text == '[' || (colon && strchr(colon + 1, ':')))
        return fail(
            error,
            "this looks like IPv6, and Hoprace speaks IPv4 only; use the server's IPv4 address or name");
    if (colon) {
        int64_t port;
        const char *digits = text_trim(colon + 1);
        *colon = '\0';
        if (!*digits)
            return fail(error, "no port follows the colon; give one, or leave it out for %d", DEFAULT_PORT);
        if (!text_to_int(digits, 1, UINT16_MAX, &port))
            return fail(error, "the port must be a number from 1 to 65535");
        address->port = (uint16_t)port;
    }
    const char *host = text_trim(text);
    if (!*host) return fail(error, "the host is missing; write host or host:port");
    if (strlen(host) >= HOST_SIZE)
        return fail(error, "the host is over the limit of %d characters", HOST_SIZE - 1);
    if (host[strspn(host, LETTERS_AND_DIGITS ".-_")])
        return fail(error, "a host has only letters, digits, dots and dashes");
    TEXT_COPY(address->host, host);
    return true;
}

static bool parse_trimmed(char *text, Address *address, Error *error) {
    char *scheme_end = strstr(text, "://");
    if (scheme_end) {
        *scheme_end = '\0';
        if (!text_same_word(text, "hoprace")) return fail(error, "a link must begin with " SCHEME);
        text = scheme_end + strlen("://");
    }
    char *slash = strchr(text, '/');
    if (slash) *slash = '\0';
    return parse_host_and_port(text, address, error) && (!slash || parse_room(slash + 1, address, error));
}

bool address_parse(const char *text, Address *address, Error *error) {
    /* Pasted text brings line ends, no-break spaces and invisible marks with it. */
    char typed[4 * TYPED_SIZE + 1];
    *address = (Address){.port = DEFAULT_PORT};
    if (!unicode_clean(typed, TYPED_SIZE, text)) return fail(error, "the address is too long");
    if (!*typed) return fail(error, "the address is empty; write host or host:port");
    return parse_trimmed(typed, address, error) || fail(error, "bad address '%.100s': %s", text, error->text);
}

AddressText address_text(const Address *address) {
    AddressText whole;
    snprintf(whole.text, sizeof whole.text, "%s:%u", address->host, address->port);
    return whole;
}

AddressText address_link(const Address *address) {
    AddressText link;
    size_t length = (size_t)snprintf(link.text, sizeof link.text, SCHEME "%s:%u%s", address->host,
                                     address->port, *address->room ? "/" : "");
    for (const char *at = address->room; *at; at++)
        length += (size_t)snprintf(link.text + length, sizeof link.text - length,
                                   strchr(LETTERS_AND_DIGITS "-._~", *at) ? "%c" : "%%%02X", (uint8_t)*at);
    return link;
}
