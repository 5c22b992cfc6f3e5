/* What one World has to tell the others. Pages of mail are made from every racer's diary, by the server as
 * the race runs and again by whoever verifies its replay. */
#pragma once

#include "shared/world/mail.h"

/* Starts as {0}. */
typedef struct {
    Buffer progress; /* A uint16_t for each page that the World has reached. */
    Buffer uses;     /* Of items, oldest first. */
    size_t uses_told;
    uint32_t finish_tick; /* Or 0. */
} Diary;

/* Call after each step. */
void diary_note(Diary *diary, const World *world);
void diary_free(Diary *diary);

/* By how many pages the World is short of `page`. A finisher is short of none. */
uint32_t diary_lag(const Diary *diary, uint32_t page);
/* The letter for `page` from what was known `lag` pages before it; `lag` is at least diary_lag(). Pages must
 * be asked for in order, each once. */
Letter diary_letter(Diary *diary, const Level *level, uint32_t page, uint32_t lag);
