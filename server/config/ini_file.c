#include "server/config/ini_file.h"

#include <ini.h>
#include <string.h>
#include <utf8proc.h>

#include "shared/base/text.h"

typedef struct {
    char *rest;
    char *line; /* As typed: inih's copy loses whatever looks like a comment. */
    int number;
    IniVisit *visit;
    void *context;
    Error *error;
    bool failed;
} Reader;

static void append_utf16(Buffer *out, Bytes text, bool big_endian) {
    int32_t high = 0;
    for (size_t at = 0; at + 1 < text.size; at += 2) {
        int32_t unit = text.data[at + !big_endian] << 8 | text.data[at + big_endian];
        if (unit >= 0xD800 && unit < 0xDC00) {
            high = unit;
            continue;
        }
        uint8_t encoded[4];
        int32_t code = high ? 0x10000 + ((high & 0x3FF) << 10 | (unit & 0x3FF)) : unit;
        buffer_append(out, encoded, (size_t)utf8proc_encode_char(code, encoded));
        high = 0;
    }
}

static void append_as_utf8(Buffer *out, Bytes text) {
    bool little = text.size >= 2 && memcmp(text.data, "\xFF\xFE", 2) == 0;
    bool big = text.size >= 2 && memcmp(text.data, "\xFE\xFF", 2) == 0;
    if (little || big)
        append_utf16(out, text, big);
    else
        buffer_append(out, text.data, text.size);
    buffer_append_byte(out, '\n');
}

static bool is_utf8(const char *text) {
    int32_t code;
    for (utf8proc_ssize_t length; *text; text += length)
        if ((length = utf8proc_iterate((const uint8_t *)text, -1, &code)) < 0) return false;
    return true;
}

/* Text pasted from a web page has no-break spaces, and files joined together have a BOM in the middle. */
static void replace_odd_spaces(char *line) {
    static const char *const spaces[] = {"\xC2\xA0", "\xEF\xBB\xBF", NULL};
    for (const char *const *space = spaces; *space; space++)
        for (char *at = line; (at = strstr(at, *space));) {
            const char *after = at + strlen(*space);
            *at++ = ' ';
            memmove(at, after, strlen(after) + 1);
        }
}

static char *take_line(Reader *reader) {
    char *line = reader->rest, *end = line + strcspn(line, "\r\n");
    reader->rest = end + (strncmp(end, "\r\n", 2) == 0 ? 2 : 1);
    reader->number++;
    *end = '\0';
    replace_odd_spaces(line);
    line = text_trim(line);
    if (*line == ';' || *line == '#' || strncmp(line, "//", 2) == 0) *line = '\0';
    return line;
}

/* Hands inih trimmed lines, since it would join an indented one to the value above. */
static char *next_line(char *out, int size, void *stream) {
    Reader *reader = stream;
    if (reader->failed || !*reader->rest) return NULL;
    reader->line = take_line(reader);
    int longest = size - 3;
    if (!is_utf8(reader->line))
        reader->failed = !fail(reader->error, "this line is not UTF-8; save the file as UTF-8");
    else if (strlen(reader->line) > (size_t)longest)
        reader->failed = !fail(reader->error, "this line is longer than the limit of %d bytes", longest);
    text_copy(out, (size_t)size, reader->line);
    return reader->failed ? NULL : out;
}

/* Takes the value from between its quotes in the typed line, where a ';' is only text. */
static bool unquote(char *line, IniEntry *entry, Error *error) {
    char *open = strchr(line + strcspn(line, "=:"), entry->value[0]);
    for (char *close = open; close && (close = strchr(close + 1, *open));) {
        const char *after = close + 1 + strspn(close + 1, " \t");
        if (*after && *after != ';' && *after != '#') continue;
        *close = '\0';
        entry->value = open + 1;
        entry->quoted = true;
        return true;
    }
    return fail(error, "%s: the value opens with a quote, so it must end with one", entry->key);
}

static int on_entry(void *user, const char *section, const char *key, const char *value) {
    Reader *reader = user;
    IniEntry entry = {reader->number, section, key, value, false};
    bool quoted = *value == '"' || *value == '\'';
    reader->failed = (quoted && !unquote(reader->line, &entry, reader->error)) ||
                     !reader->visit(reader->context, &entry, reader->error);
    return !reader->failed;
}

static bool parse_text(Reader *reader, const char *path) {
    int first_bad = ini_parse_stream(next_line, reader, on_entry, reader);
    if (first_bad != 0 && (!reader->failed || first_bad < reader->number))
        return fail(reader->error, "%s:%d: expected a line like 'port = 7460'", path, first_bad);
    return !reader->failed || fail(reader->error, "%s:%d: %s", path, reader->number, reader->error->text);
}

bool ini_file_parse(Bytes contents, const char *path, IniVisit *visit, void *context, Error *error) {
    Buffer text = {0};
    append_as_utf8(&text, contents);
    Reader reader = {.rest = (char *)text.data, .visit = visit, .context = context, .error = error};
    bool parsed = strlen(buffer_text(&text)) == text.size
                      ? parse_text(&reader, path)
                      : fail(error, "%s:1: this is not a text file; save it as UTF-8", path);
    buffer_free(&text);
    return parsed;
}
