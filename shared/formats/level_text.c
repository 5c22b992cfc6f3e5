#include "shared/formats/level_text.h"

#include <stdlib.h>
#include <string.h>

#include "shared/base/lines.h"
#include "shared/base/text.h"

/* Roomier than any level's limits, which have their own messages, yet within a Fixed. */
enum { COORDINATE_MAX = 5000 };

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

static bool read_platform_kind(const Lines *lines, Object *platform, Error *error) {
    int64_t landings;
    platform->moving = is_word(lines, 3, "moving");
    if (!platform->moving && !is_word(lines, 3, "static"))
        return fail(error, "a platform needs 'static' or 'moving' after its position");
    if (lines->word_count == 4) return true;
    if (!is_word(lines, 4, "crumbles"))
        return fail(error, "unexpected '%.40s'; only 'crumbles N' may follow", lines->words[4]);
    if (lines->word_count < 6 || !text_to_int(lines->words[5], 1, CRUMBLES_MAX, &landings))
        return fail(error, "crumbles needs a number of landings from 1 to the limit of %d", CRUMBLES_MAX);
    platform->crumbles = (uint8_t)landings;
    return true;
}

static bool read_object(const Lines *lines, Level *level, Error *error) {
    int kind = text_find_word(lines->words[0], OBJECT_NAMES);
    if (kind < 0)
        return fail(error,
                    "unknown object '%.40s'; a climb level has platform, spring, squirrel, coin and castle",
                    lines->words[0]);
    Point at;
    if (!read_point(lines, kind == OBJECT_PLATFORM ? 6 : 3, &at, error)) return false;
    Object object = {.x = at.x, .y = at.y};
    if (kind == OBJECT_PLATFORM && !read_platform_kind(lines, &object, error)) return false;
    return level_add_object(level, (ObjectKind)kind, object, error);
}

static bool read_tower(Lines *lines, const Header *header, Level **level, Error *error) {
    int castle_line = 0;
    *level = level_create_tower();
    (*level)->format = header->format;
    while (lines_next(lines)) {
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

static bool append_row(const Lines *lines, Buffer *cells, Error *error) {
    static const char typed[] = ".#=^oOCcFf", meant[] = ".#=^ooCCFF";
    if (lines->word_count > 1) return fail(error, "a grid row has a space in it; an empty cell is '.'");
    for (const char *at = lines->words[0]; *at; at++) {
        const char *letter = strchr(typed, *at);
        if (!letter)
            return fail(error, "unknown cell '%.1s' at character %d; a grid has . # = ^ o C F", at,
                        (int)(at - lines->words[0]) + 1);
        buffer_append_byte(cells, (uint8_t)meant[letter - typed]);
    }
    return true;
}

/* Collects the rows as they are written, from the top. */
static bool read_rows(Lines *lines, Buffer *cells, int *columns, int *rows, Error *error) {
    int coins = 0;
    while (lines_next(lines)) {
        size_t length = strlen(lines->words[0]), start = cells->size;
        if (length > COLUMNS_MAX)
            return fail(error, "the row is wider than the limit of %d cells", COLUMNS_MAX);
        if (++*rows > ROWS_MAX) return fail(error, "the grid is taller than the limit of %d rows", ROWS_MAX);
        if (!append_row(lines, cells, error)) return false;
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
    if (!lines_next(lines) || !is_word(lines, 0, "start")) return fail(error, "expected 'start X Y'");
    if (!read_point(lines, 3, &start, error)) return false;
    int start_line = lines->number, columns = 0, rows = 0;
    if (!lines_next(lines) || !is_word(lines, 0, "grid") || lines->word_count > 1)
        return fail(error, "expected 'grid' on a line of its own");

    Buffer cells = {0};
    if (read_rows(lines, &cells, &columns, &rows, error)) *level = level_create_course(columns, rows, error);
    for (size_t i = 0; *level && i < cells.size; i++)
        level_set_cell(*level, (int)i % columns, rows - 1 - (int)i / columns, (Cell)cells.data[i]);
    buffer_free(&cells);
    if (!*level) return false;
    (*level)->format = header->format;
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

static void write_point(Buffer *out, const char *word, Fixed x, Fixed y) {
    buffer_append(out, word, strlen(word));
    buffer_append_byte(out, ' ');
    text_append_decimal(out, x / MILLI, 3);
    buffer_append_byte(out, ' ');
    text_append_decimal(out, y / MILLI, 3);
}

static void write_tower(const Tower *tower, Buffer *out) {
    for (int kind = 0; kind < OBJECT_KINDS; kind++) {
        for (int i = 0; i < tower->objects[kind].count; i++) {
            const Object *object = &tower->objects[kind].items[i];
            write_point(out, OBJECT_NAMES[kind], object->x, object->y);
            if (kind == OBJECT_PLATFORM) buffer_append(out, object->moving ? " moving" : " static", 7);
            if (kind == OBJECT_PLATFORM && object->crumbles)
                buffer_printf(out, " crumbles %d", object->crumbles);
            buffer_append_byte(out, '\n');
        }
    }
    write_point(out, "castle", tower->castle.x, tower->castle.y);
    buffer_append_byte(out, '\n');
}

static void write_course(const Level *level, Buffer *out) {
    const Course *course = &level->course;
    write_point(out, "start", level->start.x, level->start.y);
    buffer_printf(out, "\ngrid\n");
    for (int row = course->rows - 1; row >= 0; row--) {
        buffer_append(out, course->cells + row * course->columns, (size_t)course->columns);
        buffer_append_byte(out, '\n');
    }
}

void level_write(const Level *level, Buffer *out) {
    buffer_printf(out, "hoprace-level %d\nmode %s\n", (int)level->format, MODE_NAMES[level->mode]);
    if (level->mode == MODE_CLIMB)
        write_tower(&level->tower, out);
    else
        write_course(level, out);
}
