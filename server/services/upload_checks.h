/* Checks uploads on the thread pool, one at a time, so that they never keep a thread from the store. */
#pragma once

#include "server/services/services.h"

/* The hub's `check_upload`. */
void upload_checks_add(void *context, uint64_t ticket, Bytes packed);
