/* Tiled's JSON. Jansson has no limits and spends some 40 bytes on a number, so a first pass counts what it
 * would allocate, and rewrites each list of tiles as one string, which then reads like CSV from XML. */
#include <string.h>

#include "shared/formats/tiled/document.h"

typedef struct {
    Bytes text;
    size_t at;
    int line, depth;
    Buffer out;
} Scan;

static bool is_one_of(uint8_t byte, const char *set) {
    return byte && strchr(set, byte);
}

/* Copies the string that starts here, and returns whether it is "data". */
static bool copy_string(Scan *scan) {
    size_t start = scan->at++;
    while (scan->at < scan->text.size && scan->text.data[scan->at] != '"')
        scan->at += scan->text.data[scan->at] == '\\' ? 2 : 1;
    scan->at = scan->at < scan->text.size ? scan->at + 1 : scan->text.size;
    Bytes string = {scan->text.data + start, scan->at - start};
    buffer_append(&scan->out, string.data, string.size);
    return bytes_equal(string, bytes_of_text("\"data\""));
}

/* Copies the list that starts here as a string, if it holds only numbers. Its line ends move after it. */
static bool copy_tiles(Scan *scan) {
    size_t start = scan->at + 1, end = start;
    while (end < scan->text.size && is_one_of(scan->text.data[end], "0123456789,-. \t\r\n")) end++;
    if (end == scan->text.size || scan->text.data[end] != ']') return false;
    int lines = 0;
    uint8_t *copy = buffer_extend(&scan->out, end - start + 2);
    *copy++ = '"';
    for (size_t i = start; i < end; i++) {
        lines += scan->text.data[i] == '\n';
        *copy++ = scan->text.data[i] < ' ' ? ' ' : scan->text.data[i];
    }
    *copy = '"';
    memset(buffer_extend(&scan->out, (size_t)lines), '\n', (size_t)lines);
    scan->line += lines;
    scan->at = end + 1;
    return true;
}

static bool scan_text(TiledReader *reader, Scan *scan) {
    bool after_data_key = false;
    while (scan->at < scan->text.size) {
        uint8_t byte = scan->text.data[scan->at];
        if (byte == '"') {
            after_data_key = copy_string(scan);
            continue;
        }
        bool is_tiles = byte == '[' && after_data_key && copy_tiles(scan);
        after_data_key = after_data_key && is_one_of(byte, ": \t\r\n");
        if (is_tiles) continue;
        scan->line += byte == '\n';
        scan->depth += is_one_of(byte, "[{") - is_one_of(byte, "]}");
        if (is_one_of(byte, "[{,") && !reader_admit(reader, scan->line, 1, scan->depth)) return false;
        buffer_append_byte(&scan->out, byte);
        scan->at++;
    }
    return true;
}

json_t *document_from_json(TiledReader *reader, Bytes text, int line) {
    Scan scan = {.text = text, .line = line};
    json_t *root = NULL;
    json_error_t problem;
    if (scan_text(reader, &scan)) {
        root = json_loadb(buffer_text(&scan.out), scan.out.size, 0, &problem);
        if (!root) reader_fail_at(reader, line - 1 + problem.line, "not valid JSON: %s", problem.text);
    }
    buffer_free(&scan.out);
    return root;
}
