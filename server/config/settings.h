/* Everything a host can set, in one table that gives the flags, the HOPRACE_* variables, the keys of the
 * settings file, --help and docs/settings.md. */
#pragma once

#include "server/log/log.h"
#include "shared/base/flags.h"

enum { SERVER_PLAYERS_MAX = 8000 };

/* An empty text means that there is none. */
typedef struct {
    const char *config, *name, *bind, *data, *password, *password_file, *level, *levels, *extra_levels, *http;
    const char *web, *public_url, *trusted_proxy;
    int port, max_players, max_per_address, room_size, min_players;
    const char *playlist;
    int teams, time_attack;
    bool vote;
    int cup, bots, grace, ready_wait, replay_limit;
    Mode mode;
    Length length;
    OptionalSeed seed;
    int generator;
    Rules rules;
    Skill bot_skill;
    LogFormat log_format;
    bool require_encryption, uploads, daily, upnp, qr, stop_on_eof, check;

    bool file_empty; /* The settings file has no bytes, as while it is being saved. */
    bool reloaded;   /* Read while the server runs. */
    Buffer ignored;  /* Owned: the names of the HOPRACE_* variables that set nothing. */
    char **texts;    /* Owned: what the texts above point to, unless that is the command line. */
    size_t text_count;
} ServerSettings;

extern const Flag SETTING_FLAGS[];
extern const ServerSettings DEFAULT_SETTINGS;

typedef struct {
    char text[48];
} VariableName;

typedef struct {
    char text[64];
} SettingKey;

VariableName setting_variable(const Flag *flag);
/* "Max_Players" and "--max-players" are both max-players. */
SettingKey setting_key(const char *typed);
/* Whether it is `password` or `password-file`. */
bool setting_is_password(const Flag *flag);
/* Whether `reload` cannot change it. */
bool setting_needs_restart(const Flag *flag);
/* As it would be typed. */
void setting_write_value(const Flag *flag, const ServerSettings *settings, Buffer *out);
/* Checks what its kind alone does not: that an address is one, for instance. */
bool setting_check(const Flag *flag, const ServerSettings *settings, Error *error);
/* Sets and checks it, keeping a copy of `value`. */
bool setting_set(const Flag *flag, ServerSettings *settings, const char *value, Error *error);
/* Checks the settings that bound each other. */
bool settings_check_together(const ServerSettings *settings, Error *error);

/* These take checked settings. `level` is the loaded --level, or NULL. */
Endpoint settings_game_endpoint(const ServerSettings *settings);
Endpoint settings_http_endpoint(const ServerSettings *settings);
Endpoint settings_web_endpoint(const ServerSettings *settings);
HubSettings settings_for_hub(const ServerSettings *settings, const Stage *level);

void settings_write_help(Buffer *out);
/* As a settings file, but for the password. */
void settings_write(const ServerSettings *settings, Buffer *out);
