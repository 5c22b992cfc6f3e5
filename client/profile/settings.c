#include "client/profile/settings.h"

#include <string.h>

#include "shared/base/fixed.h"
#include "shared/base/flags.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/formats/ini.h"
#include "shared/language/language.h"

enum { SETTINGS_VERSION = 1 };

#define SWITCH(key, field)                                                                                   \
    { .name = (key), .kind = FLAG_SWITCH, .offset = offsetof(Settings, field) }
#define NUMBER(key, field, low, high)                                                                        \
    { .name = (key), .kind = FLAG_INT, .offset = offsetof(Settings, field), .min = (low), .max = (high) }
#define CHOICE(key, field, names)                                                                            \
    { .name = (key), .kind = FLAG_CHOICE, .offset = offsetof(Settings, field), .choices = (names) }

static const char *const languages[] = {"auto", "en", "de", "es", NULL};
static const char *const text_sizes[TEXT_SIZES + 1] = {"normal", "large", "largest"};
_Static_assert(COUNT_OF(languages) == LANGUAGE_COUNT + 2, "each Language needs its code here, in order");

static const Flag plain_settings[] = {
    NUMBER("character", character, 0, 255),
    NUMBER("effects-volume", volumes.effects, 0, 100),
    NUMBER("music-volume", volumes.music, 0, 100),
    SWITCH("mute", volumes.muted),
    SWITCH("fullscreen", fullscreen),
    NUMBER("window-width", width, WINDOW_WIDTH_MIN, WINDOW_SIDE_MAX),
    NUMBER("window-height", height, WINDOW_HEIGHT_MIN, WINDOW_SIDE_MAX),
    CHOICE("language", language, languages),
    CHOICE("text-size", text_size, text_sizes),
    SWITCH("reduced-motion", reduced_motion),
    SWITCH("ghosts", ghosts),
    SWITCH("rumble", controls.rumble),
    SWITCH("tilt", controls.tilt),
    NUMBER("tilt-centre", controls.tilt_centre, -TILT_CENTRE_MAX, TILT_CENTRE_MAX),
    {0},
};

typedef struct {
    Settings *settings;
    bool by_release_1; /* Which wrote a name as it stood, with any quotes or '#' in it. */
} SettingsReader;

Settings settings_default(void) {
    return (Settings){.volumes = VOLUMES_DEFAULT,
                      .ghosts = true,
                      .width = 1280,
                      .height = 720,
                      .controls = control_settings_default()};
}

/* A backslash goes before whatever would begin a comment or a quotation. */
static void write_name(const char *name, Buffer *out) {
    for (const char *at = name; *at; at++) {
        const char *marks = at == name ? ";\\#/\"'" : at[-1] == ' ' ? ";\\#/" : ";\\";
        if (strchr(marks, *at)) buffer_append_byte(out, '\\');
        buffer_append_byte(out, (uint8_t)*at);
    }
}

static bool read_name(const SettingsReader *reader, const IniEntry *entry, Error *error) {
    bool quoted_with_comment = entry->quoted && strlen(entry->typed) > strlen(entry->text) + 2;
    bool literal =
        reader->by_release_1 && !quoted_with_comment && !strstr(entry->typed, " ;") && *entry->typed != ';';
    Buffer plain = {0};
    for (const char *at = literal ? entry->typed : entry->text; *at; at++) {
        if (at[0] == '\\' && at[1] && strchr(";\\#/\"'", at[1])) at++;
        buffer_append_byte(&plain, (uint8_t)*at);
    }
    bool whole = unicode_clean(reader->settings->name, NAME_CHARACTERS, buffer_text(&plain));
    buffer_free(&plain);
    return whole || fail(error, "the name is longer than the limit of %d characters", NAME_CHARACTERS);
}

static bool read_plain(Settings *settings, const char *key, const char *value, Error *error) {
    const Flag *flag = plain_settings;
    while (flag->name && !text_same_word(flag->name, key)) flag++;
    if (!flag->name) return fail(error, "unknown setting '%s'", key);
    int64_t number;
    if (flag->kind != FLAG_INT || !text_to_int(value, INT32_MIN, INT32_MAX, &number))
        return flag_set(flag, settings, value, error);
    *(int *)((char *)settings + flag->offset) = clamp_i32((int32_t)number, flag->min, flag->max);
    return true;
}

static bool read_entry(void *context, const IniEntry *entry, Error *error) {
    const SettingsReader *reader = context;
    Settings *settings = reader->settings;
    const char *key = entry->key, *value = entry->value;
    int64_t version;
    if (text_same_word(entry->section, "controls"))
        return bindings_read(&settings->controls.bindings, key, value, error);
    if (text_same_word(key, "version"))
        return text_to_int(value, 1, SETTINGS_VERSION, &version) ||
               fail(error, "version %s is from another release; this one reads %d", value, SETTINGS_VERSION);
    if (text_same_word(key, "name")) return read_name(reader, entry, error);
    if (!text_same_word(key, "server")) return read_plain(settings, key, value, error);
    if (settings->recent_count < RECENT_MAX)
        text_copy(settings->recent[settings->recent_count++], RECENT_SIZE, entry->text);
    return true;
}

bool settings_read(Settings *settings, Bytes text, const char *path, Error *error) {
    SettingsReader reader = {settings, bytes_start_with(text, "[game]\nversion = 1\nname = ")};
    return ini_read(text, path, read_entry, &reader, error);
}

void settings_write(const Settings *settings, Buffer *out) {
    buffer_printf(out, "%s", SETTINGS_HEADING);
    buffer_printf(out, "[game]\nversion = %d\nname = ", SETTINGS_VERSION);
    write_name(settings->name, out);
    for (const Flag *flag = plain_settings; flag->name; flag++) {
        const void *field = (const char *)settings + flag->offset;
        /* Left out while unset, so that an earlier release can share the profile. */
        bool is_new = field == &settings->controls.tilt_centre || flag->kind == FLAG_CHOICE;
        if (is_new && *(const int *)field == 0) continue;
        if (flag->kind == FLAG_INT)
            buffer_printf(out, "\n%s = %d", flag->name, *(const int *)field);
        else if (flag->kind == FLAG_CHOICE)
            buffer_printf(out, "\n%s = %s", flag->name, flag->choices[*(const int *)field]);
        else
            buffer_printf(out, "\n%s = %s", flag->name, *(const bool *)field ? "yes" : "no");
    }
    buffer_printf(out, "\n\n[controls]\n");
    bindings_write(&settings->controls.bindings, out);
    buffer_printf(out, "\n[recent]\n");
    for (int i = 0; i < settings->recent_count; i++) buffer_printf(out, "server = %s\n", settings->recent[i]);
}

void settings_remember_server(Settings *settings, const char *address) {
    if (strlen(address) >= RECENT_SIZE) return;
    int at = 0;
    while (at < settings->recent_count && !text_same_word(settings->recent[at], address)) at++;
    if (at == settings->recent_count && at < RECENT_MAX) settings->recent_count++;
    memmove(settings->recent[1], settings->recent[0], (size_t)min_i32(at, RECENT_MAX - 1) * RECENT_SIZE);
    TEXT_COPY(settings->recent[0], address);
}
