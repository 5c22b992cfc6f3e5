/* The console's commands. */
#pragma once

#include "server/console/console.h"
#include "server/services/overview.h"
#include "server/services/services.h"

/* What commands may do to the running server. */
typedef struct {
    Services *services;
    void *context;
    Overview (*overview)(void *context);
    void (*reload)(void *context, Caller *caller); /* Replies to `caller`. */
    void (*drain)(void *context);
    void (*stop)(void *context);
} Levers;

typedef struct ConsoleCommand ConsoleCommand;

/* Splits `line`, in place, into its command and the rest. NULL if that is no command, or is misused. */
const ConsoleCommand *commands_parse(char *line, char **operands, Error *error);
/* Replies to `caller`, now or later. May change `line`. */
void commands_run(const Levers *controls, Caller *caller, char *line);
