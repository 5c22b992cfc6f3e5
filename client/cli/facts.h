/* What the inspect commands found: one JSON object, printed as it is or as lines for people. */
#pragma once

#include "client/cli/command.h"

typedef struct {
    bool json;
} FactsOptions;

extern const Flag FACTS_FLAGS[];

/* A JSON string of text from a file, which may not be UTF-8. */
json_t *facts_text(const char *text);
/* Prints and releases `facts`. Returns the exit code. */
int facts_print(json_t *facts, FactsOptions options);
