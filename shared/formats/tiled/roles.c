#include "shared/formats/tiled/roles.h"

#include <stdio.h>
#include <string.h>

#include "shared/base/text.h"

enum { WORD_SIZE = 64, SYNONYMS_MAX = 6, CLIMB_SYNONYMS_MAX = 2 };

static const char *const WORDS[ROLE_COUNT][SYNONYMS_MAX + 1] = {
    [ROLE_COIN] = {"coin", "treasure", "gem", "collectible"},
    [ROLE_CHECKPOINT] = {"checkpoint", "respawn"},
    [ROLE_ONEWAY] = {"oneway", "onewayplatform", "jumpthrough"},
    [ROLE_SOLID] = {"solid", "collision", "collides", "ground", "wall", "platform"},
    [ROLE_HAZARD] = {"hazard", "spike", "lava", "death", "kill"},
    [ROLE_FINISH] = {"finish", "goal", "exit", "end", "victory", "door"},
    [ROLE_START] = {"start", "spawn", "spawnpoint", "startpoint", "player", "playerspawn"},
};

static const char *const CLIMB_WORDS[ROLE_COUNT][CLIMB_SYNONYMS_MAX + 1] = {
    [ROLE_HAZARD] = {"squirrel", "enemy"},
    [ROLE_FINISH] = {"castle"},
    [ROLE_MOVER] = {"moving", "movingplatform"},
    [ROLE_SPRING] = {"spring"},
};

static Role find_role(const char *word, bool climb) {
    for (Role role = ROLE_COIN; role < ROLE_COUNT; role++)
        if (text_find_word(word, WORDS[role]) >= 0 || (climb && text_find_word(word, CLIMB_WORDS[role]) >= 0))
            return role;
    return ROLE_NONE;
}

Role role_of_word(const char *word, bool climb) {
    char plain[WORD_SIZE] = "";
    size_t length = 0;
    for (; *word && length < WORD_SIZE - 1; word++)
        if (!strchr(" \t_-", *word)) plain[length++] = *word;
    while (length > 0 && plain[length - 1] >= '0' && plain[length - 1] <= '9') plain[--length] = '\0';
    Role role = find_role(plain, climb);
    if (role != ROLE_NONE || length == 0 || !text_ends_with(plain, "s")) return role;
    plain[length - 1] = '\0';
    return find_role(plain, climb);
}

const char *role_name(Role role) {
    return WORDS[role][0] ? WORDS[role][0] : CLIMB_WORDS[role][0] ? CLIMB_WORDS[role][0] : "decoration";
}

RoleWords role_words(Role role, bool climb) {
    const char *words[SYNONYMS_MAX + CLIMB_SYNONYMS_MAX];
    int count = 0;
    for (int i = 0; climb && CLIMB_WORDS[role][i]; i++) words[count++] = CLIMB_WORDS[role][i];
    for (int i = 0; WORDS[role][i]; i++) words[count++] = WORDS[role][i];
    RoleWords list = {""};
    for (int i = 0; i < count; i++) {
        size_t used = strlen(list.text);
        const char *joint = i == 0 ? "" : i == count - 1 ? " or " : ", ";
        snprintf(list.text + used, sizeof list.text - used, "%s%s", joint, words[i]);
    }
    return list;
}
