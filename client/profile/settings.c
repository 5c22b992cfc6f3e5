#include "client/profile/settings.h"

#include <ini.h>
#include <string.h>

#include "shared/base/fixed.h"
#include "shared/base/flags.h"
#include "shared/base/text.h"

enum { SETTINGS_VERSION = 1 };

#define SWITCH(key, field)                                                                                   \
    { .name = (key), .kind = FLAG_SWITCH, .offset = offsetof(Settings, field) }
#define NUMBER(key, field, low, high)                                                                        \
    { .name = (key), .kind = FLAG_INT, .offset = offsetof(Settings, field), .min = (low), .max = (high) }

static const Flag plain_settings[] = {
    NUMBER("character", character, 0, 255),
    NUMBER("effects-volume", volumes.effects, 0, 100),
    NUMBER("music-volume", volumes.music, 0, 100),
    SWITCH("mute", volumes.muted),
    SWITCH("fullscreen", fullscreen),
    NUMBER("window-width", width, WINDOW_WIDTH_MIN, WINDOW_SIDE_MAX),
    NUMBER("window-height", height, WINDOW_HEIGHT_MIN, WINDOW_SIDE_MAX),
    SWITCH("reduced-motion", reduced_motion),
    SWITCH("ghosts", ghosts),
    SWITCH("rumble", controls.rumble),
    SWITCH("tilt", controls.tilt),
    {0},
};

typedef struct {
    Settings *settings;
    Error *error;
    bool failed;
} Reader;

Settings settings_default(void) {
    return (Settings){.volumes = VOLUMES_DEFAULT,
                      .ghosts = true,
                      .width = 1280,
                      .height = 720,
                      .controls = control_settings_default()};
}

/* In an INI file a semicolon would start a comment, so a name spells it "\;". */
static void write_name(const char *name, Buffer *out) {
    for (; *name; name++) {
        if (*name == ';' || *name == '\\') buffer_append_byte(out, '\\');
        buffer_append_byte(out, (uint8_t)*name);
    }
}

static void read_name(char name[static NAME_SIZE], const char *value) {
    Buffer plain = {0};
    for (; *value; value++) {
        if (value[0] == '\\' && (value[1] == ';' || value[1] == '\\')) value++;
        buffer_append_byte(&plain, (uint8_t)*value);
    }
    unicode_clean(name, NAME_CHARACTERS, buffer_text(&plain));
    buffer_free(&plain);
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

static bool read_line(Settings *settings, const char *section, const char *key, const char *value,
                      Error *error) {
    int64_t version;
    if (text_same_word(section, "controls"))
        return bindings_read(&settings->controls.bindings, key, value, error);
    if (text_same_word(key, "version"))
        return text_to_int(value, 1, SETTINGS_VERSION, &version) ||
               fail(error, "version %s is from another release; this one reads %d", value, SETTINGS_VERSION);
    if (text_same_word(key, "name")) {
        read_name(settings->name, value);
    } else if (text_same_word(key, "server")) {
        if (settings->recent_count < RECENT_MAX)
            text_copy(settings->recent[settings->recent_count++], RECENT_SIZE, value);
    } else {
        return read_plain(settings, key, value, error);
    }
    return true;
}

static int handle_line(void *context, const char *section, const char *key, const char *value) {
    Reader *reader = context;
    Error error;
    if (read_line(reader->settings, section, key, value, &error)) return true;
    if (!reader->failed) *reader->error = error;
    reader->failed = true;
    return false;
}

/* inih would take an indented line to continue the one before, and knows no lone carriage return. */
static void straighten_lines(Bytes text, Buffer *out) {
    bool line_start = true;
    for (size_t i = 0; i < text.size; i++) {
        uint8_t byte = text.data[i];
        if (line_start && (byte == ' ' || byte == '\t')) continue;
        if (byte == '\r' && i + 1 < text.size && text.data[i + 1] == '\n') continue;
        line_start = byte == '\n' || byte == '\r';
        buffer_append_byte(out, line_start ? '\n' : byte);
    }
}

bool settings_read(Settings *settings, Bytes text, const char *path, Error *error) {
    if (text.size > 0 && memchr(text.data, '\0', text.size)) return fail(error, "%s: not UTF-8 text", path);
    Reader reader = {settings, error, false};
    Buffer lines = {0};
    straighten_lines(text, &lines);
    int bad_line = ini_parse_string(buffer_text(&lines), handle_line, &reader);
    buffer_free(&lines);
    return bad_line == 0 ||
           fail(error, "%s:%d: %s", path, bad_line, reader.failed ? error->text : "expected NAME = VALUE");
}

void settings_write(const Settings *settings, Buffer *out) {
    buffer_printf(out, "[game]\nversion = %d\nname = ", SETTINGS_VERSION);
    write_name(settings->name, out);
    for (const Flag *flag = plain_settings; flag->name; flag++) {
        const void *field = (const char *)settings + flag->offset;
        if (flag->kind == FLAG_INT)
            buffer_printf(out, "\n%s = %d", flag->name, *(const int *)field);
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
