#include "protocol/link/enet_batch.h"

void enet_batch(Transport *listener) {
    (void)listener;
}
