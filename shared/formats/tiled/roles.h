/* The words that give a tile, an object or a layer its part in the game. */
#pragma once

#include "shared/base/buffer.h"

/* From ROLE_COIN to ROLE_FINISH, a later role wins a cell from an earlier one. */
typedef enum {
    ROLE_NONE,
    ROLE_DECORATION, /* A tile that nothing gives a role. */
    ROLE_COIN,
    ROLE_CHECKPOINT,
    ROLE_ONEWAY,
    ROLE_SOLID,
    ROLE_HAZARD,
    ROLE_FINISH,
    ROLE_START,
    ROLE_MOVER, /* The rest are words only in some vocabularies. */
    ROLE_SPRING,
    ROLE_BOOST_RIGHT,
    ROLE_BOOST_LEFT,
    ROLE_COUNT,
} Role;

/* A course has the pieces of format 2 only if its map asks for them, so that an older map keeps its level. */
typedef enum { VOCABULARY_RUN, VOCABULARY_RUN_2, VOCABULARY_CLIMB, VOCABULARY_COUNT } Vocabulary;

/* Ignores case, spaces, '_', '-', a trailing number and a plural. ROLE_NONE for any other word. */
Role role_of_word(const char *word, Vocabulary vocabulary);
const char *role_name(Role role);

/* `role`, unless `other` says more: "collides" is often set beside a word such as "lava". */
static inline Role role_refine(Role role, Role other) {
    return role == ROLE_NONE || (role == ROLE_SOLID && other != ROLE_NONE) ? other : role;
}

typedef struct {
    char text[128];
} RoleWords;

/* "finish, goal, exit, end, victory or door", for errors. */
RoleWords role_words(Role role, Vocabulary vocabulary);
