/* Members who ask all that they can of a server on this machine, for siege_bench.py.
 *
 *     nuisance PORT COUNT
 *
 * Each floods requests, and comes again under its key to a new room, which leaves the old one waiting for it.
 * Names are as slow to fold as any. It prints a line of counts each second. */
#include <stdio.h>
#include <uv.h>

#include "client/net/dial.h"
#include "client/session/session.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/os/process.h"

#define SLOW_LETTERS "\uFDFA\uFDFA\uFDFA\uFDFA\uFDFA\uFDFA"
#define SLOW_NAME SLOW_LETTERS SLOW_LETTERS SLOW_LETTERS

enum { TURN_MS = 10, TURNS_PER_ROOM = 40, PESTS_MAX = 64 };

typedef struct {
    Identity identity;
    Session *session, *former;
    int turns;
} Pest;

typedef struct {
    Transport *transport;
    int rooms, requests;
} Siege;

static void come_again(Siege *siege, Pest *pest) {
    char room[NAME_SIZE];
    snprintf(room, sizeof room, SLOW_NAME "%d", ++siege->rooms);
    session_destroy(pest->former);
    pest->former = pest->session;
    SessionOptions options = {.identity = pest->identity, .name = SLOW_NAME, .headless = true, .room = room};
    pest->session = session_create(&options, siege->transport, process_now_us());
    pest->turns = 0;
}

static void pester(Siege *siege, Pest *pest) {
    static const RequestKind kinds[] = {REQUEST_SETTINGS, REQUEST_LIST_ROOMS,   REQUEST_RECORDS,
                                        REQUEST_SAY,      REQUEST_RECORD_GHOST, REQUEST_OPEN_PRIVATE};
    for (size_t i = 0; i < COUNT_OF(kinds); i++, siege->requests++)
        session_request(pest->session,
                        &(Request){.kind = (uint8_t)kinds[(i + (size_t)pest->turns) % COUNT_OF(kinds)],
                                   .text = SLOW_NAME,
                                   .settings.bots = 15});
}

static void take_turn(Siege *siege, Pest *pest) {
    if (!pest->session || session_is_over(pest->session) || pest->turns == TURNS_PER_ROOM)
        come_again(siege, pest);
    session_advance(pest->session, process_now_us(), NULL, NULL);
    if (session_state(pest->session) != SESSION_JOINED) return;
    pester(siege, pest);
    pest->turns++;
}

int main(int argc, char **argv) {
    process_start();
    int64_t port, count;
    if (argc != 3 || !text_to_int(argv[1], 1, UINT16_MAX, &port) ||
        !text_to_int(argv[2], 1, PESTS_MAX, &count)) {
        fprintf(stderr, "usage: nuisance PORT COUNT\n");
        return 2;
    }
    Siege siege = {.transport =
                       dial_address(&(Address){.host = "127.0.0.1", .port = (uint16_t)port}, 2 * (int)count)};
    static Pest pests[PESTS_MAX];
    for (int i = 0; i < count; i++) pests[i].identity = identity_create();
    for (int turn = 1;; turn++) {
        sessions_receive(siege.transport, process_now_us());
        for (int i = 0; i < count; i++) take_turn(&siege, &pests[i]);
        transport_flush(siege.transport);
        if (turn % (1000 / TURN_MS) == 0) printf("visits %d requests %d\n", siege.rooms, siege.requests);
        fflush(stdout);
        uv_sleep(TURN_MS);
    }
}
