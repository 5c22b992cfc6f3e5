#include "shared/formats/tiled/roles.h"

#include <stdio.h>
#include <string.h>

#include "shared/base/text.h"

enum { WORD_SIZE = 64, SYNONYMS_MAX = 6, MORE_SYNONYMS_MAX = 2 };

static const char *const WORDS[ROLE_COUNT][SYNONYMS_MAX + 1] = {
    [ROLE_COIN] = {"coin", "treasure", "gem", "collectible"},
    [ROLE_CHECKPOINT] = {"checkpoint", "respawn"},
    [ROLE_ONEWAY] = {"oneway", "onewayplatform", "jumpthrough"},
    [ROLE_SOLID] = {"solid", "collision", "collides", "ground", "wall", "platform"},
    [ROLE_HAZARD] = {"hazard", "spike", "lava", "death", "kill"},
    [ROLE_FINISH] = {"finish", "goal", "exit", "end", "victory", "door"},
    [ROLE_START] = {"start", "spawn", "spawnpoint", "startpoint", "player", "playerspawn"},
};

static const char *const MORE_WORDS[VOCABULARY_COUNT][ROLE_COUNT][MORE_SYNONYMS_MAX + 1] = {
    [VOCABULARY_RUN_2] = {[ROLE_SPRING] = {"spring"},
                          [ROLE_BOOST_RIGHT] = {"boostright", "boost"},
                          [ROLE_BOOST_LEFT] = {"boostleft"}},
    [VOCABULARY_CLIMB] = {[ROLE_HAZARD] = {"squirrel", "enemy"},
                          [ROLE_FINISH] = {"castle"},
                          [ROLE_MOVER] = {"moving", "movingplatform"},
                          [ROLE_SPRING] = {"spring"}},
};

static Role find_role(const char *word, Vocabulary vocabulary) {
    for (Role role = ROLE_COIN; role < ROLE_COUNT; role++)
        if (text_find_word(word, WORDS[role]) >= 0 || text_find_word(word, MORE_WORDS[vocabulary][role]) >= 0)
            return role;
    return ROLE_NONE;
}

Role role_of_word(const char *word, Vocabulary vocabulary) {
    char plain[WORD_SIZE] = "";
    size_t length = 0;
    for (; *word && length < WORD_SIZE - 1; word++)
        if (!strchr(" \t_-", *word)) plain[length++] = *word;
    while (length > 0 && plain[length - 1] >= '0' && plain[length - 1] <= '9') plain[--length] = '\0';
    Role role = find_role(plain, vocabulary);
    if (role != ROLE_NONE || length == 0 || !text_ends_with(plain, "s")) return role;
    plain[length - 1] = '\0';
    return find_role(plain, vocabulary);
}

const char *role_name(Role role) {
    const char *name = WORDS[role][0];
    for (int i = 0; !name && i < VOCABULARY_COUNT; i++) name = MORE_WORDS[i][role][0];
    return name ? name : "decoration";
}

RoleWords role_words(Role role, Vocabulary vocabulary) {
    const char *words[SYNONYMS_MAX + MORE_SYNONYMS_MAX];
    int count = 0;
    for (int i = 0; MORE_WORDS[vocabulary][role][i]; i++) words[count++] = MORE_WORDS[vocabulary][role][i];
    for (int i = 0; WORDS[role][i]; i++) words[count++] = WORDS[role][i];
    RoleWords list = {""};
    for (int i = 0; i < count; i++) {
        size_t used = strlen(list.text);
        const char *joint = i == 0 ? "" : i == count - 1 ? " or " : ", ";
        snprintf(list.text + used, sizeof list.text - used, "%s%s", joint, words[i]);
    }
    return list;
}
