#include <string.h>

#include "shared/base/text.h"
#include "shared/formats/level_text.h"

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
            if (kind == OBJECT_PLATFORM && object->blinks) buffer_printf(out, " blinks %d", object->blinks);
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

static void write_text_label(Buffer *out, const char *word, const char *text) {
    if (!*text) return;
    buffer_printf(out, "%s ", word);
    text_append_quoted(out, text);
    buffer_append_byte(out, '\n');
}

static void write_level(const Level *level, const LevelLabels *labels, Buffer *out) {
    buffer_printf(out, "hoprace-level %d\nmode %s\n", (int)level->format, MODE_NAMES[level->mode]);
    write_text_label(out, "title", labels->title);
    write_text_label(out, "author", labels->author);
    if (labels->theme != THEME_MEADOW) buffer_printf(out, "theme %s\n", THEME_NAMES[labels->theme]);
    if (level->mode == MODE_CLIMB)
        write_tower(&level->tower, out);
    else
        write_course(level, out);
}

void level_write(const Level *level, Buffer *out) {
    write_level(level, &level->labels, out);
}

void level_write_content(const Level *level, Buffer *out) {
    write_level(level, &(LevelLabels){0}, out);
}
