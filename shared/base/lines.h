/* Reads text files as people type them: a BOM, any line ending, tabs, blank lines and // comments. */
#pragma once

#include "shared/base/buffer.h"

enum { LINE_WORDS_MAX = 9 };

typedef struct {
    const char *path;
    int number;                  /* Of the current line, from 1. */
    char *words[LINE_WORDS_MAX]; /* The first words of the current line; valid until the next. */
    int word_count;              /* All of them, so it may exceed LINE_WORDS_MAX. */
    Bytes whole;                 /* The current line as it stands. */
    Bytes rest;
    Buffer line;
} Lines;

/* Borrows `text` and `path`. Fails on UTF-16 and on binary data. Close it either way. */
bool lines_open(Lines *lines, Bytes text, const char *path, Error *error);
/* Moves to the next line that has words; false at the end. */
bool lines_next(Lines *lines);
/* The next line as it stands, blank or not, valid until the next; NULL at the end. */
char *lines_take(Lines *lines);
void lines_close(Lines *lines);

/* Puts "PATH:LINE: " before the error. */
void lines_locate(const Lines *lines, Error *error);
#define lines_fail(lines, error, ...)                                                                        \
    (error_set(error, __VA_ARGS__), lines_locate(lines, error), error_reported())
