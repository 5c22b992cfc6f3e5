#include "client/net/address.h"

#include <sodium.h>
#include <stdio.h>
#include <string.h>
#include <utf8proc.h>

#include "protocol/endpoint.h"
#include "protocol/message.h"
#include "shared/base/text.h"
#include "shared/language/language.h"

#define LETTERS_AND_DIGITS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"

#define KEY_FIELD "key="

enum { TYPED_SIZE = sizeof(AddressText) };

static const char *const SCHEME_NAMES[] = {"hoprace", "http", "https", NULL};
static const uint16_t USUAL_PORTS[] = {DEFAULT_PORT, 80, 443};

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
        if (code == '#' || (code == '/' && before != ':' && before != '/')) break;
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
           fail(error, N_("the room's name is over the limit of %d characters"), NAME_CHARACTERS);
}

static bool parse_port(char *text, Address *address, Error *error) {
    int64_t port;
    const char *digits = text_trim(text);
    if (!*digits)
        return fail(error, N_("no port follows the colon; give one, or leave it out for %d"), address->port);
    if (!text_to_int(digits, 1, UINT16_MAX, &port))
        return fail(error, N_("the port must be a number from 1 to 65535"));
    address->port = (uint16_t)port;
    return true;
}

static bool parse_ipv6_and_port(char *text, Address *address, Error *error) {
    if (address->scheme == SCHEME_HOPRACE)
        return fail(error,
                    N_("this looks like IPv6, and UDP is IPv4 only; use the server's IPv4 address or name, "
                       "or its http:// link"));
    char *end = strchr(text, ']');
    Ip ip;
    if (end) *end++ = '\0';
    if (*text != '[' || !end || (*end && *end != ':') || !ip_parse(text + 1, &ip))
        return fail(error, N_("an IPv6 address goes in brackets, as in http://[2001:db8::7]:7460/"));
    EndpointText host = ip_text(ip);
    TEXT_COPY(address->host, host.text);
    return !*end || parse_port(end + 1, address, error);
}

static bool parse_host_and_port(char *text, Address *address, Error *error) {
    cut_full_stop(text);
    char *colon = strchr(text, ':');
    if (*text == '[' || (colon && strchr(colon + 1, ':'))) return parse_ipv6_and_port(text, address, error);
    if (colon) *colon = '\0';
    if (colon && !parse_port(colon + 1, address, error)) return false;
    char *host = text_trim_any(text, " .");
    if (!*host) return fail(error, N_("the host is missing; write host or host:port"));
    if (strlen(host) >= HOST_SIZE)
        return fail(error, N_("the host is over the limit of %d characters"), HOST_SIZE - 1);
    if (host[strspn(host, LETTERS_AND_DIGITS ".-_")])
        return fail(error, N_("a host has only letters, digits, dots and dashes"));
    TEXT_COPY(address->host, host);
    return true;
}

static bool parse_path(char *path, Address *address, Error *error) {
    if (text_ends_with(path, "/index.html") || strcmp(path, "index.html") == 0)
        path[strlen(path) - strlen("index.html")] = '\0';
    if (path[strspn(path, LETTERS_AND_DIGITS "-._~!$&'()*+,;=:@%/")])
        return fail(error, N_("the path has a character that a link cannot; copy the link from a browser"));
    int length = snprintf(address->path, sizeof address->path, "/%s%s", path,
                          !*path || text_ends_with(path, "/") ? "" : "/");
    return length < LINK_PATH_SIZE ||
           fail(error, N_("the path is over the limit of %d characters"), LINK_PATH_SIZE - 1);
}

/* Cuts the query off `text`. Chat programs add fields of their own, which mean nothing to a server. */
static bool parse_query(char *text, Address *address, Error *error) {
    char *field = strchr(text, '?');
    while (field) {
        *field++ = '\0';
        char *next = strchr(field, '&');
        if (next) *next = '\0';
        if (text_starts_with(field, KEY_FIELD) &&
            !(address->has_key = digest_parse(field + strlen(KEY_FIELD), &address->key)))
            return fail(error, N_("the link's key is damaged or cut short; copy the whole link"));
        field = next;
    }
    return true;
}

static bool parse_browser_link(char *text, Address *address, Error *error) {
    cut_full_stop(text);
    char *room = strchr(text, '#');
    if (room) *room++ = '\0';
    if (room && text_starts_with(room, "replay="))
        return fail(error, N_("this link is to a replay; open it in a browser"));
    if (!parse_query(text, address, error)) return false;
    char *path = text + strcspn(text, "/");
    if (*path) *path++ = '\0';
    return parse_host_and_port(text, address, error) && parse_path(path, address, error) &&
           (!room || parse_room(room, address, error));
}

static bool parse_trimmed(char *text, Address *address, Error *error) {
    /* Firewalls, Docker and the console write a port as 7460/udp. Only a link means a room by that. */
    static const char *const no_room[] = {".", "udp", "udp.", NULL};
    narrow_host_and_port(text);
    char *scheme_end = strstr(text, "://");
    if (scheme_end) {
        *scheme_end = '\0';
        int scheme = text_same_word(text, "udp") ? SCHEME_HOPRACE : text_find_word(text, SCHEME_NAMES);
        if (scheme < 0) return fail(error, N_("a link must begin with hoprace://, http:// or https://"));
        address->scheme = scheme;
        address->port = USUAL_PORTS[scheme];
        text = scheme_end + strlen("://");
    }
    if (address->scheme != SCHEME_HOPRACE) return parse_browser_link(text, address, error);
    /* A room's name may have a question mark too. */
    char *query = scheme_end ? strstr(text, "?" KEY_FIELD) : NULL;
    if (query && strlen(query) > NAME_CHARACTERS) {
        cut_full_stop(query);
        if (!parse_query(query, address, error)) return false;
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
    if (!unicode_clean(typed, TYPED_SIZE, text)) return fail(error, N_("the address is too long"));
    if (!*typed) return fail(error, N_("the address is empty; write host or host:port"));
    return parse_trimmed(strip_wrapping(typed), address, error) ||
           fail(error, N_("bad address '%.100s': %s"), text, error->text);
}

AddressText address_authority(const Address *address) {
    AddressText whole;
    int length =
        snprintf(whole.text, sizeof whole.text, strchr(address->host, ':') ? "[%s]" : "%s", address->host);
    if (address->scheme == SCHEME_HOPRACE || address->port != USUAL_PORTS[address->scheme])
        snprintf(whole.text + length, sizeof whole.text - (size_t)length, ":%u", address->port);
    return whole;
}

static AddressText link_to_server(const Address *address) {
    AddressText link, authority = address_authority(address);
    snprintf(link.text, sizeof link.text, "%s://%.*s%s", SCHEME_NAMES[address->scheme], HOST_SIZE + 8,
             authority.text, address->path);
    return link;
}

AddressText address_text(const Address *address) {
    return address->scheme == SCHEME_HOPRACE ? address_authority(address) : link_to_server(address);
}

/* A last dot is escaped, or it would be taken for the end of a sentence. */
static void append_room(Buffer *link, const char *room) {
    for (const char *at = room; *at; at++)
        buffer_printf(link, strchr(LETTERS_AND_DIGITS "-_~", *at) || (*at == '.' && at[1]) ? "%c" : "%%%02X",
                      (uint8_t)*at);
}

AddressText address_link(const Address *address) {
    AddressText whole = link_to_server(address);
    DigestText key = digest_text(address->key);
    bool room_is_path = address->scheme == SCHEME_HOPRACE;
    Buffer link = {0};
    buffer_printf(&link, "%s%s", whole.text, room_is_path && (*address->room || address->has_key) ? "/" : "");
    if (room_is_path) append_room(&link, address->room);
    if (address->has_key) buffer_printf(&link, "?" KEY_FIELD "%s", key.text);
    if (!room_is_path && *address->room) {
        buffer_append_byte(&link, '#');
        append_room(&link, address->room);
    }
    TEXT_COPY(whole.text, buffer_text(&link));
    buffer_free(&link);
    return whole;
}
