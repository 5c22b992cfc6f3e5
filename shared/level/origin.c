#include "shared/level/origin.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "shared/base/text.h"

const char *const LENGTH_NAMES[] = {"short", "normal", "long", NULL};

LevelOrigin origin_daily(Mode mode, int64_t unix_time) {
    time_t moment = (time_t)unix_time;
    struct tm day = {0};
    gmtime_r(&moment, &day);
    int date = (day.tm_year + 1900) * 10000 + (day.tm_mon + 1) * 100 + day.tm_mday;
    return (LevelOrigin){
        .source = SOURCE_DAILY, .mode = mode, .length = LENGTH_NORMAL, .seed = (uint64_t)date};
}

LevelOrigin origin_of_file(Mode mode, const char *path) {
    LevelOrigin origin = {.source = SOURCE_FILE, .mode = mode};
    const char *slash = strrchr(path, '/');
    char stem[256];
    TEXT_COPY(stem, slash ? slash + 1 : path);
    char *ending = strrchr(stem, '.');
    if (ending && ending != stem) *ending = '\0';
    unicode_clean(origin.name, NAME_CHARACTERS, stem);
    return origin;
}

LevelTitle origin_title(const LevelOrigin *origin) {
    LevelTitle title;
    Buffer text = {0};
    uint64_t seed = origin->seed;
    if (origin->source == SOURCE_FILE) {
        TEXT_COPY(title.text, origin->name);
        return title;
    }
    if (origin->source == SOURCE_DAILY)
        buffer_printf(&text, "Daily %04" PRIu64 "-%02" PRIu64 "-%02" PRIu64, seed / 10000, seed / 100 % 100,
                      seed % 100);
    else
        buffer_printf(&text, "Seed %" PRIu64, seed);
    bool names_length = origin->source != SOURCE_DAILY && origin->length != LENGTH_NORMAL;
    bool names_generator = origin_generator(origin) > 1;
    if (names_length)
        buffer_printf(&text, " (%s%s", LENGTH_NAMES[origin->length], names_generator ? ", " : ")");
    if (names_generator)
        buffer_printf(&text, "%sgenerator %" PRIu32 ")", names_length ? "" : " (", origin->generator);
    TEXT_COPY(title.text, buffer_text(&text));
    buffer_free(&text);
    return title;
}

void origin_serialize(Wire *wire, LevelOrigin *origin) {
    origin->source = wire_up_to(wire, "source", origin->source, 8, SOURCE_COUNT - 1);
    origin->mode = wire_up_to(wire, "mode", origin->mode, 8, MODE_COUNT - 1);
    origin->length = wire_up_to(wire, "length", origin->length, 8, LENGTH_COUNT - 1);
    origin->seed = wire_u64(wire, "seed", origin->seed);
    WIRE_TEXT(wire, "level name", origin->name);
}

bool origin_equal(const LevelOrigin *a, const LevelOrigin *b) {
    return a->source == b->source && a->mode == b->mode && a->length == b->length && a->seed == b->seed &&
           a->generator == b->generator && strcmp(a->name, b->name) == 0;
}
