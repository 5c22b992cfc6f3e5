#include "server/config/settings.h"

#include <stdio.h>
#include <string.h>

#include "protocol/message.h"
#include "server/config/playlist.h"
#include "server/config/web_settings.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"

#define FIELD(name) offsetof(ServerSettings, name)

enum { PORT_MAX = 65535, HELP_COLUMN = 32 };

const Flag SETTING_FLAGS[] = {
    {"config", FLAG_TEXT, FIELD(config), "FILE", .help = "read settings from this INI file"},
    {"name", FLAG_TEXT, FIELD(name), "TEXT", .help = "what players see in server lists"},
    {"bind", FLAG_TEXT, FIELD(bind), "IP", .help = "the IPv4 address to listen on"},
    {"port", FLAG_INT, FIELD(port), .help = "the UDP port; 0 picks a free one", .max = PORT_MAX},
    {"upnp", FLAG_SWITCH, FIELD(upnp), .help = "ask the home router to forward the port"},
    {"password", FLAG_TEXT, FIELD(password), "TEXT", .help = "what players must know to join"},
    {"password-file", FLAG_TEXT, FIELD(password_file), "FILE", .help = "read the password from this file"},
    {"require-encryption", FLAG_SWITCH, FIELD(require_encryption),
     .help = "refuse players whose game is too old to encrypt"},
    {"max-players", FLAG_INT, FIELD(max_players),
     .help = "the most players on the server; over 4000 only on Linux", 1, SERVER_PLAYERS_MAX},
    {"max-per-address", FLAG_INT, FIELD(max_per_address),
     .help = "the most players from one address; 0 for no limit", 0, SERVER_PLAYERS_MAX},
    {"room-size", FLAG_INT, FIELD(room_size), .help = "the most players in a room", 1, RACERS_MAX},
    {"min-players", FLAG_INT, FIELD(min_players), .help = "how many players a room needs to start", 1,
     RACERS_MAX},
    {"mode", FLAG_CHOICE, FIELD(mode), .help = "the mode that rooms begin with", .choices = MODE_NAMES},
    {"length", FLAG_CHOICE, FIELD(length), .help = "the length of generated levels", .choices = LENGTH_NAMES},
    {"seed", FLAG_SEED, FIELD(seed), .help = "race on this seed's level, not on a new one each time"},
    {"daily", FLAG_SWITCH, FIELD(daily), .help = "race on the day's level, the same on every server"},
    {"generator", FLAG_INT, FIELD(generator), .max = GENERATOR_VERSION,
     .help = "which generator makes the levels; 0 leaves it to the room"},
    {"level", FLAG_TEXT, FIELD(level), "FILE", .help = "race on this level or Tiled map"},
    {"levels", FLAG_TEXT, FIELD(levels), "DIR",
     .help = "the levels that rooms can choose, in place of the shipped ones"},
    {"extra-levels", FLAG_TEXT, FIELD(extra_levels), "DIR",
     .help = "more levels that rooms can choose, beside those"},
    {"uploads", FLAG_SWITCH, FIELD(uploads), .help = "let a room's host bring a level of their own"},
    {"rules", FLAG_CHOICE, FIELD(rules), .help = "the rule set that rooms begin with",
     .choices = RULES_NAMES},
    {"cup", FLAG_INT, FIELD(cup), .help = "how many races make a cup; 0 for single races",
     .max = CUP_RACES_MAX},
    {"playlist", FLAG_TEXT, FIELD(playlist), "LIST",
     .help = "race these levels in turn, such as \"climb, run short, old-mine\""},
    {"vote", FLAG_SWITCH, FIELD(vote), .help = "let players vote among three random levels for each race"},
    {"teams", FLAG_INT, FIELD(teams), .help = "how many teams rooms race in; 0 for none", .max = TEAMS_MAX},
    {"time-attack", FLAG_INT, FIELD(time_attack), "MINUTES",
     .help = "make each race a time attack of this length; 0 for ordinary races", .max = ATTACK_MINUTES_MAX},
    {"bots", FLAG_INT, FIELD(bots), .help = "how many bots race in a room's free seats",
     .max = RACERS_MAX - 1},
    {"bot-skill", FLAG_CHOICE, FIELD(bot_skill), .help = "how well those bots play", .choices = SKILL_NAMES},
    {"ready-wait", FLAG_INT, FIELD(ready_wait), "SECONDS",
     .help = "how long a room waits for players who are not ready", 1, 3600},
    {"grace", FLAG_INT, FIELD(grace), "SECONDS", .help = "how late a player's inputs may arrive at no cost",
     1, GRACE_SECONDS_MAX},
    {"data", FLAG_TEXT, FIELD(data), "DIR",
     .help = "where to keep records, not in ~/.local/share/hoprace/server"},
    {"replay-limit", FLAG_INT, FIELD(replay_limit), "MIB", "the disk space for replays; 0 for no limit",
     .max = 1 << 30},
    {"http", FLAG_TEXT, FIELD(http), "IP:PORT", .help = "serve the read-only status page there, over TCP"},
    {"web", FLAG_TEXT, FIELD(web), "IP:PORT",
     .help = "serve the browser game there, over TCP; [::] is every address"},
    {"public-url", FLAG_TEXT, FIELD(public_url), "URL",
     .help = "the link to hand out, if a proxy or tunnel is in front"},
    {"trusted-proxy", FLAG_TEXT, FIELD(trusted_proxy), "LIST",
     .help = "the addresses and ranges whose X-Forwarded-For is believed"},
    {"qr", FLAG_SWITCH, FIELD(qr), .help = "print the link and its QR code even if not on a terminal"},
    {"log-format", FLAG_CHOICE, FIELD(log_format), .help = "how log lines are written",
     .choices = LOG_FORMAT_NAMES},
    {"stop-on-eof", FLAG_SWITCH, FIELD(stop_on_eof), .help = "stop when standard input ends"},
    {"check", FLAG_SWITCH, FIELD(check),
     .help = "check the settings and levels, print the settings and exit"},
    {0},
};

/* Told by its address from an empty name that someone gave. */
static const char NO_PASSWORD_FILE[] = "";

const ServerSettings DEFAULT_SETTINGS = {
    .config = "",
    .name = "Hoprace server",
    .bind = "0.0.0.0",
    .port = DEFAULT_PORT,
    .password = "",
    .password_file = NO_PASSWORD_FILE,
    .max_players = 256,
    .max_per_address = 32,
    .room_size = 16,
    .min_players = 1,
    .mode = MODE_CLIMB,
    .length = LENGTH_NORMAL,
    .level = "",
    .levels = "",
    .extra_levels = "",
    .uploads = true,
    .playlist = "",
    .rules = RULES_RACE,
    .bot_skill = SKILL_NORMAL,
    .ready_wait = 20,
    .grace = 5,
    .data = "",
    .replay_limit = 1024,
    .http = "",
    .web = "",
    .public_url = "",
    .trusted_proxy = "",
    .log_format = LOG_TEXT,
};

VariableName setting_variable(const Flag *flag) {
    VariableName name;
    snprintf(name.text, sizeof name.text, "HOPRACE_%s", flag->name);
    for (char *at = name.text; *at; at++) *at = *at == '-' ? '_' : *at >= 'a' ? *at - 'a' + 'A' : *at;
    return name;
}

SettingKey setting_key(const char *typed) {
    SettingKey key;
    TEXT_COPY(key.text, typed + strspn(typed, "-"));
    for (char *at = key.text; *at; at++)
        *at = *at == '_' || *at == ' ' ? '-' : *at >= 'A' && *at <= 'Z' ? *at - 'A' + 'a' : *at;
    return key;
}

bool setting_is_password(const Flag *flag) {
    return flag->offset == FIELD(password) || flag->offset == FIELD(password_file);
}

bool setting_needs_restart(const Flag *flag) {
    static const char *const fixed[] = {"config", "bind",       "port",        "upnp",       "max-players",
                                        "data",   "http",       "web",         "public-url", "trusted-proxy",
                                        "qr",     "log-format", "stop-on-eof", "check",      NULL};
    return text_find_word(flag->name, fixed) >= 0;
}

void setting_write_value(const Flag *flag, const ServerSettings *settings, Buffer *out) {
    const void *field = (const char *)settings + flag->offset;
    const OptionalSeed *seed = field;
    switch (flag->kind) {
    case FLAG_SWITCH: buffer_printf(out, "%s", *(const bool *)field ? "yes" : "no"); break;
    case FLAG_INT: buffer_printf(out, "%d", *(const int *)field); break;
    case FLAG_TEXT: buffer_printf(out, "%s", *(const char *const *)field); break;
    case FLAG_CHOICE: buffer_printf(out, "%s", flag->choices[*(const int *)field]); break;
    case FLAG_SEED:
        if (seed->given) buffer_printf(out, "%llu", (unsigned long long)seed->value);
        break;
    }
}

static bool read_ip(const char *text, Ip *ip, Error *error) {
    return (ip_parse(text_same_word(text, "localhost") ? "127.0.0.1" : text, ip) && ip_is_v4(*ip)) ||
           fail(error, "'%s' is not an IPv4 address such as 127.0.0.1, or 0.0.0.0 for all of them", text);
}

static bool read_bracketed_ip(char *text, Ip *ip, Error *error) {
    return (text_ends_with(text, "]") && ip_parse(text_trim_any(text, "[]"), ip)) ||
           fail(error, "'%s' is not an IPv6 address such as [::1], or [::] for all addresses", text);
}

/* Without an IP address it is the loopback one, so that nothing is published by accident. */
static bool read_endpoint(const char *text, Endpoint *address, Error *error) {
    const char *colon = strrchr(text, ':');
    char ip[64] = "127.0.0.1";
    if (colon && colon != text) snprintf(ip, sizeof ip, "%.*s", (int)(colon - text), text);
    int64_t port;
    if (!text_to_int(colon ? colon + 1 : text, 0, PORT_MAX, &port) || (*ip != '[' && strchr(ip, ':')))
        return fail(error, "'%s' is not an address and port such as 127.0.0.1:8080 or [::1]:8080", text);
    address->port = (uint16_t)port;
    return *ip == '[' ? read_bracketed_ip(ip, &address->ip, error) : read_ip(ip, &address->ip, error);
}

Endpoint settings_game_endpoint(const ServerSettings *settings) {
    Endpoint endpoint = {.port = (uint16_t)settings->port};
    read_ip(settings->bind, &endpoint.ip, &(Error){0});
    return endpoint;
}

Endpoint settings_http_endpoint(const ServerSettings *settings) {
    Endpoint endpoint = {0};
    read_endpoint(settings->http, &endpoint, &(Error){0});
    return endpoint;
}

Endpoint settings_web_endpoint(const ServerSettings *settings) {
    Endpoint endpoint = {0};
    read_endpoint(settings->web, &endpoint, &(Error){0});
    return endpoint;
}

HubSettings settings_for_hub(const ServerSettings *settings, const Stage *level) {
    HubSettings hub = {.require_encryption = settings->require_encryption,
                       .uploads = settings->uploads,
                       .max_players = settings->max_players,
                       .room_size = settings->room_size,
                       .min_players = settings->min_players,
                       .max_per_address = settings->max_per_address,
                       .grace_seconds = settings->grace,
                       .ready_wait_seconds = settings->ready_wait,
                       .room = {.rules = settings->rules,
                                .bots = settings->bots,
                                .bot_skill = settings->bot_skill,
                                .cup_races = settings->cup}};
    unicode_clean(hub.name, NAME_CHARACTERS, settings->name);
    TEXT_COPY(hub.password, settings->password);
    LevelSource source = settings->daily ? SOURCE_DAILY : settings->seed.given ? SOURCE_SEED : SOURCE_RANDOM;
    LevelOrigin generated = {.source = source,
                             .mode = settings->mode,
                             .length = settings->length,
                             .seed = settings->seed.value,
                             .generator = (uint32_t)settings->generator};
    hub.room.level = level ? level->origin : generated;
    Programme *programme = &hub.room.programme;
    playlist_parse(settings->playlist, &generated, &programme->playlist, &(Error){0});
    programme->pick = settings->vote ? PICK_VOTE : programme->playlist.count ? PICK_PLAYLIST : PICK_SETTINGS;
    programme->teams = settings->teams;
    programme->attack_minutes = settings->time_attack;
    return hub;
}

static bool check_name(const char *name, Error *error) {
    char clean[NAME_SIZE];
    if (!unicode_clean(clean, NAME_CHARACTERS, name))
        return fail(error, "longer than the limit of %d characters", NAME_CHARACTERS);
    return *clean || fail(error, "the server needs a name");
}

static bool check_password(const char *password, Error *error) {
    if (strpbrk(password, "\r\n")) return fail(error, "it holds a line end, which no player can type");
    return strlen(password) < PASSWORD_SIZE ||
           fail(error, "longer than the limit of %d bytes", PASSWORD_SIZE - 1);
}

bool setting_check(const Flag *flag, const ServerSettings *settings, Error *error) {
    Endpoint address;
    switch (flag->offset) {
    case FIELD(name): return check_name(settings->name, error);
    case FIELD(bind): return read_ip(settings->bind, &address.ip, error);
    case FIELD(http): return !*settings->http || read_endpoint(settings->http, &address, error);
    case FIELD(web): return !*settings->web || read_endpoint(settings->web, &address, error);
    case FIELD(public_url):
        return !*settings->public_url || web_url_parse(settings->public_url, &(WebUrl){0}, error);
    case FIELD(trusted_proxy):
        return trusted_proxies_parse(settings->trusted_proxy, &(TrustedProxies){0}, error);
    case FIELD(playlist): return playlist_parse(settings->playlist, &(LevelOrigin){0}, &(Playlist){0}, error);
    case FIELD(teams):
        return settings->teams != 1 ||
               fail(error, "one team has nobody to race; give 0 for none, or 2 to %d", TEAMS_MAX);
    case FIELD(password): return check_password(settings->password, error);
    case FIELD(password_file):
        return *settings->password_file || settings->password_file == NO_PASSWORD_FILE ||
               fail(error, "the file's name is empty; for an open server, leave this setting out");
    default: return true;
    }
}

bool setting_set(const Flag *flag, ServerSettings *settings, const char *value, Error *error) {
    settings->texts = memory_resize(settings->texts, settings->text_count + 1, sizeof *settings->texts);
    char *kept = settings->texts[settings->text_count++] = memory_copy_text(value);
    return flag_set(flag, settings, kept, error) && setting_check(flag, settings, error);
}

bool settings_check_together(const ServerSettings *settings, Error *error) {
    if (settings->vote && *settings->playlist)
        return fail(error, "vote and playlist both choose the levels; set only one of them");
    if (settings->time_attack && settings->rules == RULES_PARTY)
        return fail(error, "a time attack cannot have party rules; change rules or time-attack");
    if (settings->min_players > settings->room_size)
        return fail(error, "min-players is %d, so no race could start; raise room-size from %d",
                    settings->min_players, settings->room_size);
    if (settings->min_players > settings->max_players)
        return fail(error, "min-players is %d, so no race could start; raise max-players from %d",
                    settings->min_players, settings->max_players);
    return true;
}

void settings_write_help(Buffer *out) {
    buffer_printf(out, "Usage: hoprace-server [FLAGS]\n\n"
                       "The dedicated server of Hoprace. Type `help` into it for its console commands.\n\n");
    for (const Flag *flag = SETTING_FLAGS; flag->name; flag++) {
        Buffer usage = {0}, usual = {0};
        buffer_printf(&usage, "  --%s ", flag->name);
        flag_write_placeholder(flag, &usage);
        if (flag->kind != FLAG_SWITCH) setting_write_value(flag, &DEFAULT_SETTINGS, &usual);
        buffer_printf(out, "%-*s%s", HELP_COLUMN, buffer_text(&usage), flag->help);
        if (usual.size > 0) buffer_printf(out, " (default: %s)", buffer_text(&usual));
        buffer_append_byte(out, '\n');
        buffer_free(&usage);
        buffer_free(&usual);
    }
    buffer_printf(out, "%-*sprint this help\n%-*sprint the version\n", HELP_COLUMN, "  --help", HELP_COLUMN,
                  "  --version");
    buffer_printf(
        out, "\nA flag such as --max-players 8 is also the variable HOPRACE_MAX_PLAYERS=8, and the line\n"
             "`max-players = 8` in a settings file. Flags override variables, which override the file.\n");
}

void settings_write(const ServerSettings *settings, Buffer *out) {
    for (const Flag *flag = SETTING_FLAGS; flag->name; flag++) {
        Buffer value = {0};
        setting_write_value(flag, settings, &value);
        const char *quote = flag->kind == FLAG_TEXT ? "\"" : "";
        if (flag->offset == FIELD(password) && value.size > 0)
            buffer_printf(out, "# password is set\n");
        else if (flag->offset != FIELD(config) && flag->offset != FIELD(check) && value.size > 0)
            buffer_printf(out, "%s = %s%s%s\n", flag->name, quote, buffer_text(&value), quote);
        buffer_free(&value);
    }
}
