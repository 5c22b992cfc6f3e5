/* The shipped levels that teach, in their order, and the tip that a player needs at each point of one. */
#pragma once

#include "client/session/scene.h"

typedef struct {
    int from;                 /* The height in a tower, or the column in a course, from which it shows. */
    unsigned deed;            /* Any of these events shows that it was understood. */
    const char *title, *text; /* To be translated. */
} Advice;

enum { ADVICE_MAX = 7 };

typedef struct {
    const char *level;
    Advice advice[ADVICE_MAX]; /* In order, and ended by {0}. */
} Lesson;

enum { LESSON_COUNT = 9 };
extern const Lesson LESSONS[LESSON_COUNT];

typedef struct {
    const Lesson *lesson; /* NULL on a level that teaches nothing. */
    const Advice *advice;
    bool done;
    uint32_t done_tick;
} Coach;

Coach coach_start(const Stage *stage);
/* Call it with each scene. */
void coach_watch(Coach *coach, const Scene *scene);
/* NULL after the last, and outside lessons. */
const Lesson *coach_next_lesson(const Coach *coach);
/* The caller owns the result. */
Stage *lesson_stage(const Lesson *lesson, Error *error);
