/* What the game tells scripts: a line of "EVENT key=value ..." on standard output. Free text comes last. */
#pragma once

#include "shared/base/error.h"

void report(const char *format, ...) PRINTF_LIKE(1, 2);
