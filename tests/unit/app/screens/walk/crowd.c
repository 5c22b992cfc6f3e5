#include "tests/unit/app/screens/walk/crowd.h"

#include <SDL.h>

#include "client/net/dial.h"
#include "client/play/talk.h"
#include "shared/base/memory.h"
#include "shared/os/process.h"

struct Crowd {
    Address address;
    int count;
    SDL_atomic_t leaving;
    SDL_Thread *thread;
};

static void behave(Session *session, int number) {
    const Member *self = session_self(session);
    if (!(session_take_news(session) & NEWS_ROOM) || !self || self->wish.vote ||
        !session_room(session)->agenda.voting)
        return;
    session_request(session, &(Request){.kind = REQUEST_VOTE, .value = number % 3 == 1 ? 1 : 2});
}

static int visit(void *context) {
    Crowd *crowd = context;
    Transport *transport = dial_address(&crowd->address, crowd->count);
    Session *sessions[COUNT_OF(CROWD_NAMES)];
    int here = 0;
    while (!SDL_AtomicGet(&crowd->leaving)) {
        uint64_t now_us = process_now_us();
        if (here < crowd->count && (here == 0 || session_state(sessions[here - 1]) == SESSION_JOINED)) {
            SessionOptions options = {.identity = identity_create(),
                                      .name = CROWD_NAMES[here],
                                      .character = (uint8_t)here,
                                      .room = crowd->address.room,
                                      .headless = true,
                                      .address = ""};
            sessions[here] = session_create(&options, transport, now_us);
            session_request(sessions[here], &(Request){.kind = REQUEST_PHRASE,
                                                       .value = here % 2 ? PHRASE_LAUGH : PHRASE_HELLO});
            here++;
        }
        sessions_receive(transport, now_us);
        for (int i = 0; i < here; i++) {
            behave(sessions[i], i);
            session_advance(sessions[i], now_us, NULL, NULL);
        }
        transport_flush(transport);
        SDL_Delay(15);
    }
    for (int i = 0; i < here; i++) session_destroy(sessions[i]);
    transport_destroy(transport);
    return 0;
}

Crowd *crowd_arrive(const Address *address, int count) {
    Crowd *crowd = NEW(Crowd);
    crowd->address = *address;
    crowd->count = count;
    crowd->thread = SDL_CreateThread(visit, "crowd", crowd);
    return crowd;
}

void crowd_leave(Crowd *crowd) {
    SDL_AtomicSet(&crowd->leaving, 1);
    SDL_WaitThread(crowd->thread, NULL);
    free(crowd);
}
