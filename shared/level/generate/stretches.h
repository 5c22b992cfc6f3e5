/* The kinds of stretch from which generator 2 puts a tower together. */
#pragma once

#include <stddef.h>

/* In lower case, a letter is that piece only high in the tower, and a plain platform further down. */
enum {
    PIECE_PLAIN = 'P',
    PIECE_MOVING = 'M',
    PIECE_BRITTLE = 'C', /* Crumbles at the first landing... */
    PIECE_WORN = 'W',    /* ...or at the second. */
    PIECE_BLINKING = 'B',
    PIECE_SPRUNG = 'T', /* A platform with a spring on it. */
    PIECE_SPRING = 'S', /* With nothing under it. Quick ways only, as is the next. */
    PIECE_SQUIRREL = 'Q',
};

/* Each repeats as often as is needed. */
typedef struct {
    const char *path; /* A digit for each piece: its x. */
    const char *pieces;
} Lane;

typedef struct {
    int gap;       /* Between the safe way's platforms, in tenths of a unit; up to 5 more near the top. */
    int squirrels; /* Over how many of a hundred of those there is one, near the top. */
    Lane safe;     /* A platform that blinks must follow one on which a player can wait. */
    Lane quick;    /* {0} unless it is a fork. */
} Stretch;

/* The plain ones and then the forks, each from easy to hard. */
enum { PLAIN_STRETCHES = 14, STRETCH_COUNT = 26 };
extern const Stretch STRETCHES[STRETCH_COUNT];
