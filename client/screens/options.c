#include "client/screens/options.h"

#include "client/controls/intent.h"
#include "client/net/address.h"
#include "protocol/endpoint.h"
#include "protocol/message.h"

#define TEXT(flag, field, value, text)                                                                       \
    {                                                                                                        \
        .name = (flag), .kind = FLAG_TEXT, .offset = offsetof(GameOptions, field), .placeholder = (value),   \
        .help = (text)                                                                                       \
    }

static const Flag flags[] = {
    TEXT("name", name, "NAME", "race under this name, and remember it"),
    TEXT("room", room, "ROOM", "the room to enter: its name, or a private room's code"),
    TEXT("password", password, "TEXT", "the server's password"),
    TEXT("replay", replay, "FILE", "watch a replay"),
    TEXT("skin", skin, "ATLAS", "draw with the regions of a libGDX texture atlas"),
    TEXT("export-skin", export_skin, "DIR", "write the built-in art as a skin, and exit"),
    TEXT("profile", profile, "DIR", "keep settings, key and replays here"),
    TEXT("discover", discover, "ADDRESS", "where to look for servers (default: the local network)"),
    TEXT("bind", bind, "IP", "where \"Host a game\" listens (default: every address)"),
    {"port", FLAG_INT, offsetof(GameOptions, port), "N",
     "the UDP port of \"Host a game\" (default 7460; 0 picks one)", .max = UINT16_MAX},
    {"players", FLAG_INT, offsetof(GameOptions, players), "N", "split the screen among N on one keyboard",
     .min = 1, .max = LOCAL_PLAYERS_MAX},
    {"upnp", FLAG_SWITCH, offsetof(GameOptions, upnp), .help = "have \"Host a game\" open the router's port"},
    {"touch", FLAG_SWITCH, offsetof(GameOptions, touch),
     .help = "lay the screens out for a small touch screen"},
    {0},
};

static bool check(const GameOptions *options, Error *error) {
    char name[NAME_SIZE];
    Ip ip;
    Address address;
    if (options->address && !address_parse(options->address, &address, error)) return false;
    if (options->discover && !address_parse(options->discover, &address, error))
        return fail(error, "--discover: %s", error->text);
    if (options->name && (!unicode_clean(name, NAME_CHARACTERS, options->name) || !*name))
        return fail(error, "--name: a name has 1 to %d characters", NAME_CHARACTERS);
    if (options->bind && !(ip_parse(options->bind, &ip) && ip_is_v4(ip)))
        return fail(error, "--bind: '%s' is not an IPv4 address", options->bind);
    if (options->address && options->replay) return fail(error, "give an address or --replay, not both");
    return options->address || !options->room || fail(error, "--room needs a server's address too");
}

bool options_parse(GameOptions *options, int argc, char *const argv[], Error *error) {
    *options = (GameOptions){.port = DEFAULT_PORT};
    Arguments arguments = {0};
    if (!flags_parse(flags, options, argc, argv, &arguments, error)) return false;
    if (arguments.operand_count > 1)
        return fail(error, "unexpected '%s' after the address; see --help", arguments.operands[1]);
    options->address = arguments.operand_count ? arguments.operands[0] : NULL;
    options->help = arguments.help;
    options->version = arguments.version;
    return options->help || options->version || check(options, error);
}

void options_write_help(Buffer *out) {
    buffer_printf(
        out, "Usage: hoprace [ADDRESS] [FLAGS]\n\n"
             "Opens the game. ADDRESS is a server to join: HOST, HOST:PORT or hoprace://HOST:PORT/ROOM.\n\n");
    flags_write_help(flags, out);
}
