/* Every command of hoprace-cli. Each is defined in the file named after it. */
#pragma once

#include "client/cli/command.h"

extern const Command COMMAND_SIM;
extern const Command COMMAND_REPLAY_VERIFY;
