#include "shared/formats/ini.h"

#include <ini.h>
#include <string.h>

#include "shared/base/lines.h"
#include "shared/base/text.h"
#include "shared/base/unicode.h"

enum { LINE_BYTES_MAX = 197 }; /* What inih's buffer holds. */

typedef struct {
    Lines lines;
    char *line; /* As typed: inih's copy loses whatever looks like a comment. */
    IniVisit *visit;
    void *context;
    Error *error;
    int failed_line;
} IniReader;

static void refuse_line(IniReader *reader, const Error *cause) {
    if (reader->failed_line) return;
    reader->failed_line = reader->lines.number;
    *reader->error = *cause;
}

static size_t comment_marker_length(const char *at) {
    return *at == '#' || *at == ';' ? 1 : strncmp(at, "//", 2) == 0 ? 2 : 0;
}

static bool is_blank_or_comment(const char *text) {
    text += strspn(text, " \t");
    return !*text || comment_marker_length(text) > 0;
}

/* Text pasted from a web page has no-break spaces, and files joined together have a BOM in the middle. */
static void replace_odd_spaces(char *line) {
    char *out = line;
    while (*line) {
        size_t odd = text_starts_with(line, "\xC2\xA0") ? 2 : text_starts_with(line, "\xEF\xBB\xBF") ? 3 : 0;
        *out++ = odd ? ' ' : *line;
        line += odd ? odd : 1;
    }
    *out = '\0';
}

static bool check_line(const char *line, Error *error) {
    const char *heading_end = *line == '[' ? strchr(line, ']') : NULL;
    if (!unicode_is_valid(line)) return fail(error, "this line is not UTF-8; save the file as UTF-8");
    if (strlen(line) > LINE_BYTES_MAX)
        return fail(error, "this line is longer than the limit of %d bytes", LINE_BYTES_MAX);
    return !heading_end || is_blank_or_comment(heading_end + 1) ||
           fail(error, "a heading needs a line of its own");
}

/* Hands inih trimmed lines, since it would join an indented one to the value above. */
static char *next_line(char *out, int size, void *stream) {
    IniReader *reader = stream;
    char *line = lines_take(&reader->lines);
    if (!line) return NULL;
    replace_odd_spaces(line);
    reader->line = text_trim(line);
    *out = '\0';
    if (is_blank_or_comment(reader->line)) return out;
    Error cause;
    if (check_line(reader->line, &cause))
        text_copy(out, (size_t)size, reader->line);
    else
        refuse_line(reader, &cause);
    return out;
}

/* Between quotes a comment's marker is only text. NULL if `typed` is not in quotes. */
static const char *unquote(char *typed) {
    char *open = typed + strspn(typed, " \t");
    if (*open != '"' && *open != '\'') return NULL;
    for (char *close = open; (close = strchr(close + 1, *open));) {
        if (!is_blank_or_comment(close + 1)) continue;
        *close = '\0';
        return open + 1;
    }
    return NULL;
}

static bool is_part_of_text(const char *marker, bool begins_value) {
    char next = marker[comment_marker_length(marker)];
    if (*marker == '#' && next >= '0' && next <= '9') return true;
    return begins_value && *marker != ';' && next != ' ' && next != '\t' && next != '\0';
}

static const char *cut_comment(char *typed, bool free_text) {
    char *start = typed + strspn(typed, " \t");
    for (char *at = start; *at; at++) {
        bool after_blank = at > typed && (at[-1] == ' ' || at[-1] == '\t');
        if (comment_marker_length(at) == 0 || (free_text && is_part_of_text(at, at == start))) continue;
        if (!after_blank && (free_text || at > start)) continue;
        *at = '\0';
        break;
    }
    return text_trim(start);
}

static int on_entry(void *user, const char *section, const char *key, const char *value_by_inih) {
    (void)value_by_inih;
    IniReader *reader = user;
    char *typed = reader->line + strcspn(reader->line, "=:") + 1;
    char value[LINE_BYTES_MAX + 1], text[LINE_BYTES_MAX + 1];
    TEXT_COPY(value, typed);
    TEXT_COPY(text, typed);
    const char *quoted = unquote(value);
    IniEntry entry = {.line = reader->lines.number,
                      .section = section,
                      .key = key,
                      .value = quoted ? quoted : cut_comment(value, false),
                      .text = quoted ? quoted : cut_comment(text, true),
                      .typed = text_trim(typed),
                      .quoted = quoted != NULL};
    Error cause;
    if (!reader->visit(reader->context, &entry, &cause)) refuse_line(reader, &cause);
    return true;
}

static bool read_lines(IniReader *reader, const char *path) {
    int malformed = ini_parse_stream(next_line, reader, on_entry, reader);
    if (malformed != 0 && (!reader->failed_line || malformed < reader->failed_line))
        return fail(reader->error, "%s:%d: expected NAME = VALUE", path, malformed);
    return !reader->failed_line ||
           fail(reader->error, "%s:%d: %s", path, reader->failed_line, reader->error->text);
}

bool ini_read(Bytes contents, const char *path, IniVisit *visit, void *context, Error *error) {
    Buffer text = {0};
    unicode_append_file(&text, contents);
    IniReader reader = {.visit = visit, .context = context, .error = error};
    bool read = lines_open(&reader.lines, buffer_bytes(&text), path, error) && read_lines(&reader, path);
    lines_close(&reader.lines);
    buffer_free(&text);
    return read;
}
