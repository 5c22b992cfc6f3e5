#include "client/cli/facts.h"

#include <string.h>

#include "shared/base/memory.h"
#include "shared/base/text.h"

const Flag FACTS_FLAGS[] = {
    {"json", FLAG_SWITCH, offsetof(FactsOptions, json), .help = "print one JSON object"},
    {0},
};

json_t *facts_text(const char *text) {
    json_t *string = json_string(text);
    if (string) return string;
    char *mended = memory_copy_text(text);
    text_make_printable(mended);
    string = json_string(mended);
    free(mended);
    return string;
}

static void write_text(Buffer *out, const char *text) {
    size_t start = out->size;
    buffer_append(out, text, strlen(text));
    text_make_printable((char *)out->data + start);
}

static void write_value(Buffer *out, json_t *value) {
    const char *key;
    json_t *part;
    size_t count = 0;
    json_object_foreach(value, key, part) {
        buffer_printf(out, "%s", count++ > 0 ? ", " : "");
        write_text(out, key);
        buffer_append_byte(out, ' ');
        write_value(out, part);
    }
    json_array_foreach(value, count, part) {
        buffer_printf(out, "%s", count > 0 ? " " : "");
        write_value(out, part);
    }
    if (json_is_string(value))
        write_text(out, json_string_value(value));
    else if (json_is_integer(value))
        buffer_printf(out, "%" JSON_INTEGER_FORMAT, json_integer_value(value));
    else if (json_is_real(value))
        buffer_printf(out, "%.10g", json_real_value(value));
    else if (json_is_boolean(value))
        buffer_printf(out, "%s", json_is_true(value) ? "yes" : "no");
    else if (json_array_size(value) + json_object_size(value) == 0)
        buffer_printf(out, "none");
}

/* Lists of records and of sentences take a line for each entry. */
static void write_fact(Buffer *out, const char *key, json_t *value) {
    const json_t *first = json_array_get(value, 0);
    bool is_tall = json_is_object(first) || (json_is_string(first) && strchr(json_string_value(first), ' '));
    buffer_printf(out, "%s:", key);
    for (size_t i = 0; i < (is_tall ? json_array_size(value) : 1); i++) {
        buffer_printf(out, "%s", is_tall ? "\n  " : " ");
        write_value(out, is_tall ? json_array_get(value, i) : value);
    }
    buffer_append_byte(out, '\n');
}

int facts_print(json_t *facts, FactsOptions options) {
    if (options.json) return command_print_json(facts);
    Buffer out = {0};
    const char *key;
    json_t *value;
    json_object_foreach(facts, key, value) write_fact(&out, key, value);
    json_decref(facts);
    return command_print(&out);
}
