#include "shared/formats/level_text.h"

#include <stdlib.h>
#include <string.h>

#include "shared/base/lines.h"
#include "shared/base/text.h"

/* Roomier than any level's limits, which have their own messages, yet within a Fixed. */
enum { COORDINATE_MAX = 5000 };

#define NEEDS_FORMAT_2 "needs 'hoprace-level 2' as the first line"

enum { PLATFORM_WORDS_MAX = 8 };
_Static_assert((int)PLATFORM_WORDS_MAX < (int)LINE_WORDS_MAX, "an error quotes the first word too many");

/* What the first lines say. */
typedef struct {
    uint32_t format;
    Mode mode;
} Header;

static bool is_word(const Lines *lines, int index, const char *word) {
    return index < lines->word_count && text_same_word(lines->words[index], word);
}

static bool read_coordinate(const char *word, Fixed *coordinate, Error *error) {
    int64_t thousandths;
    if (!text_to_thousandths(word, &thousandths))
        return fail(error, "'%.40s' is not a number with at most 3 decimal places, such as 4.25", word);
    if (thousandths < -COORDINATE_MAX * 1000 || thousandths > COORDINATE_MAX * 1000)
        return fail(error,
                    "%.40s is past the limits of a level: %d units high in climb, %d x %d cells in run", word,
                    TOWER_TOP / UNIT, COLUMNS_MAX, ROWS_MAX);
    *coordinate = (Fixed)(thousandths * MILLI);
    return true;
}

/* Reads "WORD X Y", which may go on to `max_words`. */
static bool read_point(const Lines *lines, int max_words, Point *point, Error *error) {
    if (lines->word_count < 3) return fail(error, "%s needs an x and a y", lines->words[0]);
    if (lines->word_count > max_words)
        return fail(error, "unexpected '%.40s' at the end of the line", lines->words[max_words]);
    return read_coordinate(lines->words[1], &point->x, error) &&
           read_coordinate(lines->words[2], &point->y, error);
}

static bool read_header(Lines *lines, Header *header, Error *error) {
    int64_t version;
    if (!lines_next(lines) || !is_word(lines, 0, "hoprace-level") || lines->word_count != 2 ||
        !text_to_int(lines->words[1], 1, INT32_MAX, &version))
        return fail(error, "not a Hoprace level: it must begin with 'hoprace-level 1'");
    if (version > LEVEL_FORMAT_VERSION)
        return fail(error, "the level is in format %d and this build reads format %d; update Hoprace",
                    (int)version, LEVEL_FORMAT_VERSION);
    bool has_mode = lines_next(lines) && is_word(lines, 0, "mode") && lines->word_count == 2;
    int index = has_mode ? text_find_word(lines->words[1], MODE_NAMES) : -1;
    if (index < 0) return fail(error, "expected 'mode climb' or 'mode run'");
    *header = (Header){(uint32_t)version, (Mode)index};
    return true;
}

/* Reads "crumbles N" or "blinks N" from word `at` on. */
static bool read_trait(const Lines *lines, int at, uint32_t format, Object *platform, Error *error) {
    int64_t number;
    const char *value = at + 1 < lines->word_count ? lines->words[at + 1] : "";
    if (is_word(lines, at, "crumbles") && !platform->crumbles) {
        if (!text_to_int(value, 1, CRUMBLES_MAX, &number))
            return fail(error, "crumbles needs a number of landings from 1 to the limit of %d", CRUMBLES_MAX);
        platform->crumbles = (uint8_t)number;
    } else if (is_word(lines, at, "blinks") && !platform->blinks) {
        if (format < 2) return fail(error, "a platform that blinks " NEEDS_FORMAT_2);
        if (!text_to_int(value, 1, BLINK_BEATS, &number))
            return fail(error, "blinks needs 1, 2 or 3: the second of every three in which it is gone");
        platform->blinks = (uint8_t)number;
    } else {
        return fail(error, "unexpected '%.40s'; only 'crumbles N'%s may follow", lines->words[at],
                    format < 2 ? "" : " and 'blinks N', once each,");
    }
    return true;
}

static bool read_platform_kind(const Lines *lines, uint32_t format, Object *platform, Error *error) {
    platform->moving = is_word(lines, 3, "moving");
    if (!platform->moving && !is_word(lines, 3, "static"))
        return fail(error, "a platform needs 'static' or 'moving' after its position");
    for (int at = 4; at < lines->word_count; at += 2)
        if (!read_trait(lines, at, format, platform, error)) return false;
    return true;
}

static bool read_theme(const Lines *lines, LevelLabels *labels, Error *error) {
    int theme = lines->word_count == 2 ? text_find_word(lines->words[1], THEME_NAMES) : -1;
    if (theme < 0) return fail(error, "a theme is meadow, dunes, glacier or cavern");
    labels->theme = (Theme)theme;
    return true;
}

/* Within double quotes, "//" is text and "" is a quote. Without them, the text runs to any comment. */
static void unquote_label(char *text) {
    if (*text != '"') {
        char *comment = strstr(text, "//");
        if (comment) *comment = '\0';
        return;
    }
    for (const char *at = text + 1; *at && (*at != '"' || *++at == '"');) *text++ = *at++;
    *text = '\0';
}

static bool read_text_label(const Lines *lines, char out[static NAME_SIZE], Error *error) {
    Buffer line = {0};
    buffer_append(&line, lines->whole.data, lines->whole.size);
    char *text = text_trim(strstr((char *)line.data, lines->words[0]) + strlen(lines->words[0]));
    unquote_label(text);
    bool fits = unicode_clean(out, NAME_CHARACTERS, text);
    buffer_free(&line);
    return fits ||
           fail(error, "the %s is longer than the limit of %d characters", lines->words[0], NAME_CHARACTERS);
}

/* Moves to the next line that is not a label. It has no words at the end of the text. */
static bool pass_labels(Lines *lines, LevelLabels *labels, Error *error) {
    while (lines_next(lines)) {
        char *text = is_word(lines, 0, "title")    ? labels->title
                     : is_word(lines, 0, "author") ? labels->author
                                                   : NULL;
        if (!text && !is_word(lines, 0, "theme")) return true;
        if (!(text ? read_text_label(lines, text, error) : read_theme(lines, labels, error))) return false;
    }
    lines->word_count = 0;
    return true;
}

static bool read_object(const Lines *lines, Level *level, Error *error) {
    int kind = text_find_word(lines->words[0], OBJECT_NAMES);
    if (kind < 0)
        return fail(error,
                    "unknown object '%.40s'; a climb level has platform, spring, squirrel, coin and castle",
                    lines->words[0]);
    Point at;
    if (!read_point(lines, kind == OBJECT_PLATFORM ? PLATFORM_WORDS_MAX : 3, &at, error)) return false;
    Object object = {.x = at.x, .y = at.y};
    if (kind == OBJECT_PLATFORM && !read_platform_kind(lines, level->format, &object, error)) return false;
    return level_add_object(level, (ObjectKind)kind, object, error);
}

static bool read_tower(Lines *lines, const Header *header, Level **level, Error *error) {
    int castle_line = 0;
    *level = level_create_tower();
    (*level)->format = header->format;
    for (;;) {
        if (!pass_labels(lines, &(*level)->labels, error)) return false;
        if (lines->word_count == 0) break;
        if (!is_word(lines, 0, "castle")) {
            if (!read_object(lines, *level, error)) return false;
            continue;
        }
        if (castle_line) return fail(error, "a second castle; the first is on line %d", castle_line);
        if (!read_point(lines, 3, &(*level)->tower.castle, error)) return false;
        castle_line = lines->number;
    }
    if (!castle_line) return fail(error, "the level has no castle; add a line such as 'castle 5 20'");
    lines->number = castle_line; /* All that sealing can refuse is the castle's place. */
    return level_seal(*level, error);
}

static bool append_row(const Lines *lines, uint32_t format, Buffer *cells, Error *error) {
    static const char typed[] = ".#=^oOCcFfSs><", meant[] = ".#=^ooCCFFSS><";
    if (lines->word_count > 1) return fail(error, "a grid row has a space in it; an empty cell is '.'");
    for (const char *at = lines->words[0]; *at; at++) {
        const char *letter = strchr(typed, *at);
        if (!letter)
            return fail(error, "unknown cell '%.1s' at character %d; a grid has . # = ^ o C F%s", at,
                        (int)(at - lines->words[0]) + 1, format < 2 ? "" : " S > <");
        Cell cell = (Cell)meant[letter - typed];
        if (format < 2 && (cell == CELL_SPRING || cell_is_strip(cell)))
            return fail(error, "unknown cell '%c' at character %d; a spring or a boost strip " NEEDS_FORMAT_2,
                        *at, (int)(at - lines->words[0]) + 1);
        buffer_append_byte(cells, (uint8_t)cell);
    }
    return true;
}

/* Collects the rows as they are written, from the top. */
static bool read_rows(Lines *lines, uint32_t format, Buffer *cells, int *columns, int *rows, Error *error) {
    int coins = 0;
    while (lines_next(lines)) {
        size_t length = strlen(lines->words[0]), start = cells->size;
        if (length > COLUMNS_MAX)
            return fail(error, "the row is wider than the limit of %d cells", COLUMNS_MAX);
        if (++*rows > ROWS_MAX) return fail(error, "the grid is taller than the limit of %d rows", ROWS_MAX);
        if (!append_row(lines, format, cells, error)) return false;
        if (*rows == 1) *columns = (int)length;
        if ((int)length != *columns)
            return fail(error, "this row has %d cells, but the first has %d", (int)length, *columns);
        for (size_t i = start; i < cells->size; i++) coins += cells->data[i] == CELL_COIN;
        if (coins > OBJECTS_MAX) return fail(error, "more than the limit of %d coins", OBJECTS_MAX);
    }
    return *rows > 0 || fail(error, "no rows follow 'grid'");
}

static bool read_course(Lines *lines, const Header *header, Level **level, Error *error) {
    Point start;
    LevelLabels labels = {0};
    if (!pass_labels(lines, &labels, error)) return false;
    if (!is_word(lines, 0, "start")) return fail(error, "expected 'start X Y'");
    if (!read_point(lines, 3, &start, error)) return false;
    int start_line = lines->number, columns = 0, rows = 0;
    if (!pass_labels(lines, &labels, error)) return false;
    if (!is_word(lines, 0, "grid") || lines->word_count > 1)
        return fail(error, "expected 'grid' on a line of its own");

    Buffer cells = {0};
    if (read_rows(lines, header->format, &cells, &columns, &rows, error))
        *level = level_create_course(columns, rows, error);
    for (size_t i = 0; *level && i < cells.size; i++)
        level_set_cell(*level, (int)i % columns, rows - 1 - (int)i / columns, (Cell)cells.data[i]);
    buffer_free(&cells);
    if (!*level) return false;
    (*level)->format = header->format;
    (*level)->labels = labels;
    (*level)->start = start;
    lines->number = start_line; /* All that sealing can still refuse is the start. */
    return level_seal(*level, error);
}

Level *level_parse(Bytes text, const char *path, Error *error) {
    Lines lines;
    Level *level = NULL;
    Header header = {0};
    if (!lines_open(&lines, text, path, error)) return NULL;
    if (!read_header(&lines, &header, error) ||
        !(header.mode == MODE_CLIMB ? read_tower : read_course)(&lines, &header, &level, error)) {
        lines_locate(&lines, error);
        level_destroy(level);
        level = NULL;
    }
    lines_close(&lines);
    return level;
}
