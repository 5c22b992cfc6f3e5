/* A bot's hands: looks at its World and chooses the next input, with a person's delays and slips. */
#pragma once

#include "shared/world/world.h"

typedef enum { SKILL_EASY, SKILL_NORMAL, SKILL_HARD, SKILL_COUNT } Skill;
extern const char *const SKILL_NAMES[]; /* NULL-ended. */

typedef struct Pilot Pilot;

/* Borrows `level` until destroyed. The same seed and Worlds give the same inputs. */
Pilot *pilot_create(const Level *level, Skill skill, uint64_t seed);
/* The same on `other`'s level, but shares its map, which takes long to make for a huge course. The two may be
 * destroyed in any order, on one thread. */
Pilot *pilot_create_beside(const Pilot *other, Skill skill, uint64_t seed);
void pilot_destroy(Pilot *pilot); /* Accepts NULL. */
/* The input for the tick after `world`. The World may jump between calls, as after a correction. */
Input pilot_steer(Pilot *pilot, const World *world);
