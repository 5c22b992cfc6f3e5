#include "server/hub/vote.h"

#include <string.h>

#include "server/hub/needs.h"

void vote_close(Room *room) {
    room->has_ballot = false;
    for (int i = 0; i < room->member_count; i++) room->members[i]->wish.vote = 0;
}

/* Each mode is always on offer. A newcomer whose game lacks the ballot's generator brings on another. */
static void prepare_ballot(Hub *hub, Room *room) {
    /* Nobody is kept out of a vote, so the settings can only hold the generator back. */
    uint32_t generator = needs_generator(room, &(LevelOrigin){.source = SOURCE_RANDOM});
    if (room->settings.level.generator) generator = min_u32(generator, room->settings.level.generator);
    Length length = room->settings.level.length;
    if (room->has_ballot && room->ballot[0].generator <= generator && room->ballot[0].length == length)
        return;
    vote_close(room);
    for (unsigned i = 0; i < BALLOT_SIZE; i++)
        room->ballot[i] = (LevelOrigin){.source = SOURCE_SEED,
                                        .mode = (Mode)(i < MODE_COUNT ? i : rng_below(&hub->rng, MODE_COUNT)),
                                        .length = length,
                                        .seed = rng_below(&hub->rng, RANDOM_SEEDS),
                                        .generator = generator};
    room->has_ballot = true;
}

void vote_show_ballot(Hub *hub, Room *room, LevelOrigin ballot[static BALLOT_SIZE]) {
    prepare_ballot(hub, room);
    memcpy(ballot, room->ballot, sizeof room->ballot);
}

void vote_cast(Player *player, unsigned choice) {
    Room *room = player->room;
    if (!room->has_ballot || room->race || choice > BALLOT_SIZE) return;
    player->wish.vote = (uint8_t)choice;
    room->view_changed = true;
}

LevelOrigin vote_decide(Hub *hub, Room *room) {
    prepare_ballot(hub, room);
    int votes[1 + BALLOT_SIZE] = {0}, winner = 1;
    for (int i = 0; i < room->member_count; i++) votes[room->members[i]->wish.vote]++;
    uint32_t tied = 1;
    for (int choice = 2; choice <= BALLOT_SIZE; choice++) {
        if (votes[choice] < votes[winner]) continue;
        tied = votes[choice] == votes[winner] ? tied + 1 : 1;
        if (rng_below(&hub->rng, tied) == 0) winner = choice;
    }
    LOG(hub, "vote_decided", NUMBER("room", room->number), NUMBER("choice", winner),
        NUMBER("votes", votes[winner]), NUMBER("seed", room->ballot[winner - 1].seed));
    return room->ballot[winner - 1];
}
