/* Whom a console command means: the WHO of `kick WHO [REASON]`. */
#pragma once

#include "server/services/overview.h"
#include "server/store/bans.h"

typedef struct {
    char text[BAN_TARGET_SIZE]; /* A key, an address or a range, as a ban spells it. */
    const char *reason;         /* The rest of the line. */
} Target;

/* Takes off the quotes around the first words, in which a doubled quote is one, and returns those words.
 * NULL, with `line` unchanged, if it does not begin with a quotation. */
char *target_take_quoted(char *line, char **rest);
/* Whether `word` is a key, an address or a range. */
bool target_spell(const char *word, char out[static BAN_TARGET_SIZE]);
/* An ID, key or address is never taken for a name, and a line that fits two players is refused, so nobody can
 * turn a command on another by their name. Changes `operands`, which `target` then borrows. */
bool target_find(const Overview *overview, char *operands, Target *target, Error *error);
bool target_covers(const Target *target, const PlayerOverview *player);
