/* A bot's hands: looks at its World and chooses the next input, with a person's delays and slips. */
#pragma once

#include "shared/world/world.h"

typedef enum { SKILL_EASY, SKILL_NORMAL, SKILL_HARD, SKILL_COUNT } Skill;
extern const char *const SKILL_NAMES[]; /* NULL-ended. */

/* What bots know of a level. For a huge course they take too long to make for a server's tick. */
typedef struct Charts Charts;

/* Borrows `level` until destroyed. */
Charts *charts_create(const Level *level);
void charts_destroy(Charts *charts); /* Accepts NULL. */

typedef struct Pilot Pilot;

/* Borrows `level` until destroyed. The same seed and Worlds give the same inputs. */
Pilot *pilot_create(const Level *level, Skill skill, uint64_t seed);
/* The same, but quick: borrows the level's `charts`. */
Pilot *pilot_create_with(const Charts *charts, Skill skill, uint64_t seed);
void pilot_destroy(Pilot *pilot); /* Accepts NULL. */
/* The input for the tick after `world`. The World may jump between calls, as after a correction. */
Input pilot_steer(Pilot *pilot, const World *world);
/* How many steps it has tried out in its head so far, which is most of what it costs. */
uint64_t pilot_imagined_steps(const Pilot *pilot);
