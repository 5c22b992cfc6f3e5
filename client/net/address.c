#include "client/net/address.h"

#include <sodium.h>
#include <stdio.h>
#include <string.h>
#include <utf8proc.h>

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

/* Chinese and Japanese keyboards type full-width forms. A room's name keeps its own. */
static void narrow_host_and_port(char *text) {
    char *out = text;
    for (int32_t code = 0, before = 0; *text; before = code) {
        text += utf8proc_iterate((const uint8_t *)text, -1, &code);
        if (code >= 0xFF01 && code <= 0xFF5E) code -= 0xFF01 - '!';
        if (code == 0x3002) code = '.';
        out += utf8proc_encode_char(code, (uint8_t *)out);
        if (code == '/' && before != ':' && before != '/') break;
    }
    memmove(out, text, strlen(text) + 1);
}

/* What a sentence or a chat program puts around an address. */
static char *strip_wrapping(char *text) {
    if (*text == '<' && text_ends_with(text, ">")) return text_trim_any(text, "<>");
    return text_unquote(text);
}

static void cut_full_stop(char *text) {
    if (text_ends_with(text, ".")) text[strlen(text) - 1] = '\0';
}

static bool parse_room(char *room, Address *address, Error *error) {
    if (text_ends_with(room, "/")) room[strlen(room) - 1] = '\0';
    unescape(room);
    return unicode_clean(address->room, NAME_CHARACTERS, room) ||
           fail(error, "the room's name is over the limit of %d characters", NAME_CHARACTERS);
}

static bool parse_host_and_port(char *text, Address *address, Error *error) {
    cut_full_stop(text);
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
    char *host = text_trim_any(text, " .");
    if (!*host) return fail(error, "the host is missing; write host or host:port");
    if (strlen(host) >= HOST_SIZE)
        return fail(error, "the host is over the limit of %d characters", HOST_SIZE - 1);
    if (host[strspn(host, LETTERS_AND_DIGITS ".-_")])
        return fail(error, "a host has only letters, digits, dots and dashes");
    TEXT_COPY(address->host, host);
    return true;
}

static bool parse_trimmed(char *text, Address *address, Error *error) {
    /* Firewalls, Docker and the console write a port as 7460/udp. Only a link means a room by that. */
    static const char *const no_room[] = {".", "udp", "udp.", NULL};
    narrow_host_and_port(text);
    char *scheme_end = strstr(text, "://");
    if (scheme_end) {
        *scheme_end = '\0';
        if (!text_same_word(text, "hoprace") && !text_same_word(text, "udp"))
            return fail(error, "a link must begin with " SCHEME);
        text = scheme_end + strlen("://");
    }
    char *room = strchr(text, '/');
    if (room) *room++ = '\0';
    if (room && (scheme_end ? strcmp(room, ".") == 0 : text_find_word(room, no_room) >= 0)) room = NULL;
    return parse_host_and_port(text, address, error) && (!room || parse_room(room, address, error));
}

bool address_parse(const char *text, Address *address, Error *error) {
    /* Pasted text brings line ends, no-break spaces and invisible marks with it. */
    char typed[4 * TYPED_SIZE + 1];
    *address = (Address){.port = DEFAULT_PORT};
    if (!unicode_clean(typed, TYPED_SIZE, text)) return fail(error, "the address is too long");
    if (!*typed) return fail(error, "the address is empty; write host or host:port");
    return parse_trimmed(strip_wrapping(typed), address, error) ||
           fail(error, "bad address '%.100s': %s", text, error->text);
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
    /* A last dot is escaped, or it would be taken for the end of a sentence. */
    for (const char *at = address->room; *at; at++)
        length += (size_t)snprintf(
            link.text + length, sizeof link.text - length,
            strchr(LETTERS_AND_DIGITS "-_~", *at) || (*at == '.' && at[1]) ? "%c" : "%%%02X", (uint8_t)*at);
    return link;
}
