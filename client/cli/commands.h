/* Every command of hoprace-cli. Each is defined in the file named after it. */
#pragma once

#include "client/cli/command.h"

extern const Command COMMAND_BOT;
extern const Command COMMAND_STATUS;
extern const Command COMMAND_DISCOVER;
extern const Command COMMAND_ADMIN;
extern const Command COMMAND_SIM;
extern const Command COMMAND_LEVEL_GENERATE;
extern const Command COMMAND_LEVEL_SOLVE;
extern const Command COMMAND_LEVEL_PREVIEW;
extern const Command COMMAND_LEVEL_CONVERT;
extern const Command COMMAND_LEVEL_INSPECT;
extern const Command COMMAND_ATLAS_INSPECT;
extern const Command COMMAND_REPLAY_VERIFY;
