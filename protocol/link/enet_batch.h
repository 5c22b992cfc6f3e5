/* On Linux, moves a listener's datagrams many to a system call, times them, and answers each caller from the
 * address that it called. Elsewhere it does nothing. */
#pragma once

#include "protocol/link/enet.h"

enum { BATCHED_LISTENERS_MAX = 3 }; /* In a process's life. */

/* Call before its first receive, from the only thread that uses ENet. */
void enet_batch(Transport *listener);
