#include "server/hub/finish.h"

#include "server/hub/agenda.h"
#include "server/hub/attack.h"
#include "server/hub/cup.h"
#include "server/hub/needs.h"
#include "server/hub/room.h"
#include "server/hub/tally.h"
#include "shared/base/memory.h"

static void post_results(const Room *room) {
    room_post_fields(room, DOCUMENT_RESULTS, results_serialize, room->results);
}

static void score_cup(Room *room) {
    Cup *cup = &room->results->cup;
    if (!room->cup_goes_on) *cup = (Cup){.races = room->settings.cup_races};
    if (cup->races > 0) cup_add_race(room->results);
    room->cup_goes_on = cup->races_run < cup->races;
}

/* A race that only house bots and idlers were in is not worth the disk. */
static bool was_played(const Race *race) {
    for (const Seat *seat = race->seats; seat < race->seats + race->seat_count; seat++)
        if (!seat->pilot && (seat->played || seat->world.status == STATUS_FINISHED)) return true;
    return false;
}

static void publish_results(Hub *hub, Room *room) {
    Replay replay;
    Buffer file = {0};
    if (!room->results) room->results = NEW(Results);
    Results *results = room->results;
    if (room->attack)
        attack_judge(room, results, &replay);
    else
        race_judge(room->race, results, &replay);
    score_cup(room);
    tally_add_race(room, results);
    agenda_move_on(room);
    room->held_ticks = 0;
    room_owe_results(room);
    bool encoded = replay_encode(&replay, &file), wanted = hub->services.save_race && was_played(room->race);
    document_release(room->replay);
    room->replay = encoded ? document_from_bytes(buffer_bytes(&file)) : NULL;
    results->saved = !wanted ? SAVE_OFF : encoded ? SAVE_PENDING : SAVE_FAILED;
    room->save_ticket = ++hub->last_id;
    post_results(room);
    room->replay_protocol = needs_stage_protocol(room->stage);
    for (int i = 0; i < room->member_count; i++)
        if (room->members[i]->protocol >= room->replay_protocol)
            outbox_post(&room->members[i]->outbox, DOCUMENT_REPLAY, room->replay);

    const Result *winner = &results->results[0];
    hub->counters.races_finished++;
    LOG(hub, "race_finished", NUMBER("room", room->number), NUMBER("race", room->race_number),
        NUMBER("racers", results->count),
        TEXT("winner", winner->outcome.finish_tick ? winner->entrant.name : ""),
        NUMBER("finish_tick", winner->outcome.finish_tick));
    if (wanted && !encoded)
        LOG(hub, "save_failed", TEXT("error", "the replay is past the limit of 16 MiB for a file"));
    if (wanted && encoded)
        hub->services.save_race(hub->services.context, room->save_ticket, &replay, buffer_bytes(&file),
                                room->is_private);
    buffer_free(&file);
    replay_free(&replay);
}

void hub_race_saved(Hub *hub, uint64_t ticket, bool durable) {
    for (int i = 0; i < hub->room_count; i++) {
        Room *room = hub->rooms[i];
        if (!room->results || room->save_ticket != ticket) continue;
        room->results->saved = durable ? SAVE_DONE : SAVE_FAILED;
        post_results(room);
    }
}

static void clear_race(Room *room, Phase next) {
    room_enter_phase(room, next);
    attack_destroy(room->attack);
    room->attack = NULL;
    for (int i = 0; i < room->member_count; i++) room->members[i]->seat = NULL;
    race_destroy(room->race);
    room->race = NULL;
    document_release(room->lineup);
    room->lineup = NULL;
}

void finish_without_results(Hub *hub, Room *room) {
    room_next_race_number(hub, room);
    room_post(room, DOCUMENT_LINEUP, NULL);
    clear_race(room, PHASE_LOBBY);
}

void finish_race(Hub *hub, Room *room) {
    bool began = false;
    for (int i = 0; room->phase == PHASE_RACING && i < room->race->seat_count; i++)
        began |= !room->race->seats[i].absent;
    if (!began) {
        finish_without_results(hub, room);
        return;
    }
    publish_results(hub, room);
    clear_race(room, PHASE_RESULTS);
}
