#include "shared/formats/tiled/reader.h"

#include <inttypes.h>
#include <stdarg.h>

#include "shared/base/memory.h"
#include "shared/base/text.h"

bool reader_fail_at(TiledReader *reader, int line, const char *format, ...) {
    if (reader->failed) return false;
    reader->failed = true;
    Buffer cause = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&cause, format, arguments);
    va_end(arguments);
    if (line > 0)
        error_set(reader->error, "%s:%d: %s", reader->path, line, buffer_text(&cause));
    else
        error_set(reader->error, "%s: %s", reader->path, buffer_text(&cause));
    buffer_free(&cause);
    return false;
}

bool reader_admit(TiledReader *reader, int line, size_t values, int depth) {
    reader->values += values;
    if (depth > FILE_NESTING_MAX)
        return reader_fail_at(reader, line, "nested deeper than the limit of %d", FILE_NESTING_MAX);
    if (reader->values > TILED_VALUES_MAX)
        return reader_fail_at(reader, line, "more than the limit of %d values, not counting tiles",
                              TILED_VALUES_MAX);
    return !reader->failed;
}

void reader_note(TiledReader *reader, TiledFeature feature) {
    reader->map->features |= 1U << feature;
}

void reader_caveat(TiledReader *reader, TiledCaveat caveat, const char *name) {
    if (!reader->map->caveats[caveat]) reader->map->caveats[caveat] = memory_copy_text(name);
}

int node_line(const json_t *node) {
    return (int)json_integer_value(json_object_get(node, TILED_LINE_KEY));
}

bool node_has(const json_t *node, const char *key) {
    const json_t *value = json_object_get(node, key);
    return value && !json_is_null(value) && !json_is_false(value);
}

const char *node_text(const json_t *node, const char *key) {
    const char *text = json_string_value(json_object_get(node, key));
    return text ? text : "";
}

const char *node_class(const json_t *node) {
    const char *name = node_text(node, "class");
    return *name ? name : node_text(node, "type");
}

/* Jansson reads exponents, and unlike strtod() pays no heed to the locale. */
static bool number_of_value(const json_t *value, double *number) {
    enum { LONGEST = 64 };
    json_t *parsed = NULL;
    if (json_is_string(value) && json_string_length(value) <= LONGEST)
        value = parsed =
            json_loads(json_string_value(value), JSON_DECODE_ANY | JSON_DECODE_INT_AS_REAL, NULL);
    bool ok = json_is_number(value);
    *number = json_number_value(value);
    json_decref(parsed);
    return ok;
}

static double number_within(TiledReader *reader, const json_t *node, const char *key, double fallback,
                            int64_t low, int64_t high) {
    double number;
    if (reader->failed || !node_has(node, key)) return fallback;
    if (!number_of_value(json_object_get(node, key), &number))
        reader_fail(reader, node, "'%s' must be a number such as 32 or 1.5, not '%.40s'", key,
                    node_text(node, key));
    else if (number < (double)low || number > (double)high)
        reader_fail(reader, node, "'%s' is outside the limits of %" PRId64 " to %" PRId64, key, low, high);
    return reader->failed ? fallback : number;
}

double node_number(TiledReader *reader, const json_t *node, const char *key, double fallback) {
    return number_within(reader, node, key, fallback, -TILED_NUMBER_MAX, TILED_NUMBER_MAX);
}

int64_t node_int(TiledReader *reader, const json_t *node, const char *key, int64_t fallback, int64_t low,
                 int64_t high) {
    double number = number_within(reader, node, key, (double)fallback, low, high);
    if ((double)(int64_t)number == number) return (int64_t)number;
    reader_fail(reader, node, "'%s' must be a whole number", key);
    return fallback;
}

json_t *node_list(TiledReader *reader, const json_t *node, const char *key) {
    json_t *list = json_object_get(node, key), *entry;
    bool ok = !node_has(node, key) || json_is_array(list);
    size_t i;
    json_array_foreach(list, i, entry) ok = ok && json_is_object(entry);
    if (!ok) reader_fail(reader, node, "'%s' must be a list of objects", key);
    return reader->failed ? NULL : list;
}

Answer value_answer(const json_t *value) {
    static const char *const no[] = {"false", "no", "0", NULL}, *const yes[] = {"true", "yes", "1", NULL};
    if (json_is_boolean(value)) return json_is_true(value) ? ANSWER_YES : ANSWER_NO;
    if (json_is_integer(value) && json_integer_value(value) == 0) return ANSWER_NO;
    if (json_is_integer(value) && json_integer_value(value) == 1) return ANSWER_YES;
    if (!json_is_string(value)) return ANSWER_NONE;
    if (text_find_word(json_string_value(value), no) >= 0) return ANSWER_NO;
    return text_find_word(json_string_value(value), yes) >= 0 ? ANSWER_YES : ANSWER_NONE;
}
