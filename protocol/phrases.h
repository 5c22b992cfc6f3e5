/* Quick chat: things to say with one press. They travel as numbers, so that each game can show them in its
 * own way. */
#pragma once

/* The numbers are on the wire. */
typedef enum {
    PHRASE_NONE,
    PHRASE_SMILE,
    PHRASE_LAUGH,
    PHRASE_GASP,
    PHRASE_CRY,
    PHRASE_GRUMBLE,
    PHRASE_LOVE,
    PHRASE_HELLO, /* Those before it are emotes: faces, not words. */
    PHRASE_GOOD_LUCK,
    PHRASE_GOOD_RACE,
    PHRASE_SO_CLOSE,
    PHRASE_ONE_MORE,
    PHRASE_WAIT,
    PHRASE_GO,
    PHRASE_BYE,
    PHRASE_COUNT,
} Phrase;

/* As a line of chat, for logs and for games that do not know the number. */
extern const char *const PHRASE_TEXTS[PHRASE_COUNT];
