/* A World as the other end of the wire gets it. */
#pragma once

#include "shared/world/world.h"

/* False if it could not be written or read. */
static inline bool world_send(World world, const Level *level, World *copy) {
    Buffer bytes = {0};
    *copy = (World){0};
    Wire writer = wire_writer(&bytes);
    world_serialize(&writer, &world, level);
    Wire reader = wire_reader(buffer_bytes(&bytes));
    world_serialize(&reader, copy, level);
    buffer_free(&bytes);
    return wire_ok(&writer) && wire_ok(&reader);
}
