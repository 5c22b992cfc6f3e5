/* An SVG file of <symbol>s. SDL_image draws neither symbols nor <use>, so this writes them out as plain
 * groups. It reads our own art, not XML at large: symbols do not nest, and <use> closes itself and starts
 * with href. */
#pragma once

#include "shared/base/buffer.h"

enum { SYMBOL_ID_SIZE = 32 };

/* Both texts point into the sheet. */
typedef struct {
    char id[SYMBOL_ID_SIZE];
    Bytes attributes, content;
    bool is_picture; /* It has a viewBox; the others are parts of pictures. */
    int left, top, width, height;
} Symbol;

typedef struct {
    Buffer text;
    Bytes attributes; /* Of the root, which every symbol inherits. */
    Symbol *symbols;
    int symbol_count;
} Sheet;

/* Free it either way. */
bool sheet_load(Sheet *sheet, const char *path, Error *error);
void sheet_free(Sheet *sheet);

/* Appends a whole SVG document that stretches `picture` to the size given. `sheets` starts with the picture's
 * own and ends with NULL; a <use> takes the symbol from the last that has it, or draws nothing. */
void sheet_write_document(Buffer *out, const Sheet *const sheets[], const Symbol *picture, int width,
                          int height);
