/* The server's logic, under players who have joined and then send what they like. */
#include "tests/fuzz/fuzz.h"
#include "tests/fuzz/moves.h"

static void forge(RigClient *client, Bytes *script) {
    Buffer packet = {0};
    moves_forge_packet(client, script, &packet);
    rig_tell_hub(&client->links[client->latest_link],
                 (LinkEvent){.kind = LINK_MESSAGE, .message = buffer_bytes(&packet)});
    buffer_free(&packet);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    moves_play((Bytes){data, size}, forge, true);
    return 0;
}
