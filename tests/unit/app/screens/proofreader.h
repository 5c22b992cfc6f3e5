/* Lays the showing screen out for two desktop windows and for a phone both ways up, in every language and
 * with the largest text, and looks for whatever overlaps, is cut off, or is too small. It draws on canvases
 * of its own, so the game carries on as it was. With HOPRACE_TEST_PICTURES set to a folder, it saves them
 * there. */
#pragma once

#include "tests/unit/app/screens/driver.h"

/* Prints each fault that it has not seen before. */
void proofread(Driver *driver);
/* The same, with no frame of the game before, between or after. */
void proofread_still(Driver *driver);
/* Frees its canvases, between one game and the next. */
void proofread_put_away(void);
/* The same, and fails if there have been any. */
void proofread_finish(void);
