/* The HOPRACE_* variables: which are settings, which are mistakes, and which belong to other programs. */
#pragma once

#include "server/config/settings.h"

/* Sets what the environment sets, and lists the variables that it passed over in `settings->ignored`. */
bool variables_read(ServerSettings *settings, Error *error);
