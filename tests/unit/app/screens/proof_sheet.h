/* Watches one screen being drawn, and finds whatever overlaps, is cut off, or is too small. */
#pragma once

#include "client/screens/app.h"

/* `name` heads the faults. Call sheet_clear() before each time that the screen is drawn. */
void sheet_begin(const App *app, const char *name);
void sheet_clear(void);
/* Judges the last drawing. `page` is the safe area, with whatever scrolling can bring into it. */
void sheet_end(Rect page);
/* Whether there have been none since the last call. Each is printed when it is first found. */
bool sheets_take_verdict(void);
