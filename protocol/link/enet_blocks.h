/* ENet allocates three small blocks for each message. Reusing them costs a fraction of what malloc() does. */
#pragma once

/* From now on only the calling thread may use ENet. */
void enet_reuse_blocks(void);
