#include "shared/base/lines.h"

#include <string.h>

static void skip(Bytes *text, size_t count) {
    text->data += count;
    text->size -= count;
}

bool lines_open(Lines *lines, Bytes text, const char *path, Error *error) {
    *lines = (Lines){.path = path, .rest = text};
    if (bytes_start_with(text, "\xFF\xFE") || bytes_start_with(text, "\xFE\xFF"))
        return fail(error, "%s:1: the file is UTF-16; save it as UTF-8", path);
    if (text.size > 0 && memchr(text.data, 0, text.size))
        return fail(error, "%s:1: this is not a text file: it holds a NUL byte", path);
    if (bytes_start_with(text, "\xEF\xBB\xBF")) skip(&lines->rest, 3);
    return true;
}

char *lines_take(Lines *lines) {
    Bytes *rest = &lines->rest;
    if (rest->size == 0) return NULL;
    size_t length = 0;
    while (length < rest->size && rest->data[length] != '\n' && rest->data[length] != '\r') length++;
    lines->whole = (Bytes){rest->data, length};
    buffer_truncate(&lines->line, 0);
    buffer_append(&lines->line, rest->data, length);
    skip(rest, length);
    if (rest->size > 0) skip(rest, bytes_start_with(*rest, "\r\n") ? 2 : 1);
    lines->number++;
    return (char *)lines->line.data;
}

static void split_words(Lines *lines, char *line) {
    static const char blanks[] = " \t\f\v";
    /* Text pasted from a web page has no-break spaces. */
    for (char *at = line; (at = strstr(at, "\xC2\xA0"));) at[0] = at[1] = ' ';
    char *comment = strstr(line, "//");
    if (comment) *comment = '\0';
    for (line += strspn(line, blanks); *line; line += strspn(line, blanks)) {
        if (lines->word_count < LINE_WORDS_MAX) lines->words[lines->word_count] = line;
        lines->word_count++;
        line += strcspn(line, blanks);
        if (*line) *line++ = '\0';
    }
}

bool lines_next(Lines *lines) {
    lines->word_count = 0;
    while (lines->word_count == 0 && lines->rest.size > 0) split_words(lines, lines_take(lines));
    return lines->word_count > 0;
}

void lines_close(Lines *lines) {
    buffer_free(&lines->line);
}

void lines_locate(const Lines *lines, Error *error) {
    error_set(error, "%s:%d: %s", lines->path, lines->number > 0 ? lines->number : 1, error->text);
}
