/* On Linux, moves a listener's datagrams many to a system call, and answers each caller from the address that
 * it called. Elsewhere it does nothing. */
#pragma once

#include "protocol/link/enet.h"

/* For one ENet listener in a process, before its first receive. */
void enet_batch(Transport *listener);
