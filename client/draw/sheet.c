#include "client/draw/sheet.h"

#include <string.h>

#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/os/file.h"

enum { USE_DEPTH_MAX = 8 };

static Bytes span(const char *from, const char *to) {
    return (Bytes){(const uint8_t *)from, (size_t)(to - from)};
}

/* Moves `*at` past the next `ending`, and gives what lay before it. */
static bool take_until(const char **at, const char *ending, Bytes *taken) {
    const char *end = strstr(*at, ending);
    if (!end) return false;
    *taken = span(*at, end);
    *at = end + strlen(ending);
    return true;
}

static bool take_id(const char **at, char id[static SYMBOL_ID_SIZE]) {
    Bytes text;
    if (!take_until(at, "\"", &text) || text.size >= SYMBOL_ID_SIZE) return false;
    text_copy(id, text.size + 1, (const char *)text.data);
    return true;
}

static bool read_symbol(const char **at, Symbol *symbol) {
    static const char view_box[] = " viewBox=\"";
    *symbol = (Symbol){0};
    if (!take_id(at, symbol->id)) return false;
    if (strncmp(*at, view_box, strlen(view_box)) == 0) {
        const char *number = *at + strlen(view_box);
        int *fields[] = {&symbol->left, &symbol->top, &symbol->width, &symbol->height};
        for (size_t i = 0; i < COUNT_OF(fields); i++) {
            char *end;
            *fields[i] = (int)strtol(number, &end, 10);
            number = end;
        }
        symbol->is_picture = symbol->width > 0 && symbol->height > 0;
    }
    return take_until(at, ">", &symbol->attributes) && take_until(at, "</symbol>", &symbol->content);
}

bool sheet_load(Sheet *sheet, const char *path, Error *error) {
    *sheet = (Sheet){0};
    if (!file_read(path, &sheet->text, error)) return false;
    const char *at = buffer_text(&sheet->text);
    Bytes skipped;
    if (!take_until(&at, "<svg", &skipped) || !take_until(&at, ">", &sheet->attributes))
        return fail(error, "%s: not an SVG file", path);
    while (take_until(&at, "<symbol id=\"", &skipped)) {
        sheet->symbols = memory_resize(sheet->symbols, (size_t)sheet->symbol_count + 1, sizeof(Symbol));
        if (!read_symbol(&at, &sheet->symbols[sheet->symbol_count++]))
            return fail(error, "%s: symbol %d is malformed", path, sheet->symbol_count);
    }
    return true;
}

void sheet_free(Sheet *sheet) {
    buffer_free(&sheet->text);
    free(sheet->symbols);
    *sheet = (Sheet){0};
}

static const Symbol *find_symbol(const Sheet *const sheets[], const char *id) {
    const Symbol *found = NULL;
    for (; *sheets; sheets++)
        for (int i = 0; i < (*sheets)->symbol_count; i++)
            if (strcmp((*sheets)->symbols[i].id, id) == 0) found = &(*sheets)->symbols[i];
    return found;
}

static void open_group(Buffer *out, Bytes attributes) {
    buffer_printf(out, "<g%.*s>", (int)attributes.size, (const char *)attributes.data);
}

static void write_symbol(Buffer *out, const Sheet *const sheets[], const Symbol *symbol, int depth) {
    open_group(out, symbol->attributes);
    const char *written = (const char *)symbol->content.data, *end = written + symbol->content.size;
    Bytes before, attributes;
    char id[SYMBOL_ID_SIZE];
    for (const char *at = written; take_until(&at, "<use href=\"#", &before) && take_id(&at, id) &&
                                   take_until(&at, "/>", &attributes) && at <= end;
         written = at) {
        buffer_append(out, before.data, before.size);
        const Symbol *used = find_symbol(sheets, id);
        if (!used || depth == USE_DEPTH_MAX) continue;
        open_group(out, attributes);
        write_symbol(out, sheets, used, depth + 1);
        buffer_printf(out, "</g>");
    }
    buffer_printf(out, "%.*s</g>", (int)(end - written), written);
}

void sheet_write_document(Buffer *out, const Sheet *const sheets[], const Symbol *picture, int width,
                          int height) {
    buffer_printf(out,
                  "<svg width=\"%d\" height=\"%d\" viewBox=\"%d %d %d %d\" preserveAspectRatio=\"none\">",
                  width, height, picture->left, picture->top, picture->width, picture->height);
    open_group(out, sheets[0]->attributes);
    write_symbol(out, sheets, picture, 0);
    buffer_printf(out, "</g></svg>");
}
