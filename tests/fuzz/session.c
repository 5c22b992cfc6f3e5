/* The client's logic, under a server that sends what it likes. */
#include "client/session/state.h"
#include "tests/fuzz/fuzz.h"
#include "tests/fuzz/moves.h"
#include "tests/fuzz/script.h"

/* Writes out the session's own copy of a document, if it has one. */
static void write_document(const Session *session, DocumentKind kind, Buffer *out) {
    Wire wire = wire_writer(out);
    if (kind == DOCUMENT_LINEUP && session_lineup(session)) {
        Lineup lineup = *session_lineup(session);
        lineup_serialize(&wire, &lineup, &(Error){""});
    } else if (kind == DOCUMENT_ROOM && session_room(session)) {
        RoomView room = *session_room(session);
        room_view_serialize(&wire, &room);
    } else if (kind == DOCUMENT_RESULTS && session_results(session)) {
        Results results = *session_results(session);
        results_serialize(&wire, &results);
    }
}

/* Documents are handed over unpacked: an altered chunk would only fail to unpack. */
static void forge(RigClient *client, Bytes *script) {
    Buffer bytes = {0};
    uint8_t choice = script_byte(script);
    if (choice < 192) {
        moves_forge_packet(client, script, &bytes);
        rig_tell_session(&client->links[client->latest_link],
                         (LinkEvent){.kind = LINK_MESSAGE, .message = buffer_bytes(&bytes)});
        buffer_free(&bytes);
    } else if (!session_is_over(client->session)) {
        write_document(client->session, choice % DOCUMENT_KINDS, &bytes);
        script_tamper(script, &bytes);
        session_take_document(client->session, choice % DOCUMENT_KINDS, bytes);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    moves_play((Bytes){data, size}, forge, false);
    return 0;
}
