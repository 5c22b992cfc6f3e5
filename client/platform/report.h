/* What the game tells scripts. Nothing here waits for a reader: past a backlog, lines are dropped. */
#pragma once

#include "shared/base/error.h"

/* A line of "EVENT key=value ..." on standard output. Free text comes last. */
void report(const char *format, ...) PRINTF_LIKE(1, 2);
/* "hoprace: PROBLEM" on standard error. */
void report_problem(const Error *problem);
/* Waits a moment for the backlog. Call it before the program ends. */
void report_finish(void);
