/* The console's uploads and remove. Each replies to `caller`. */
#pragma once

#include "server/console/commands.h"

void uploads_command_list(const Levers *controls, Caller *caller, char *operands);
void uploads_command_remove(const Levers *controls, Caller *caller, char *operands);
