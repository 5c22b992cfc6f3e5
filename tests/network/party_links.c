#include "tests/network/party_links.h"

#include "tests/network/scenario.h"

enum { PLAYERS = 4 };
const Faults POOR_LINK = {.round_trip_ms = 400, .jitter_ms = 50, .loss_percent = 5};

Net *party_net(LevelOrigin level, int players, int bots) {
    HubSettings settings = settings_for(players);
    settings.room.rules = RULES_PARTY;
    settings.room.level = level;
    settings.room.bots = bots;
    settings.room.bot_skill = SKILL_NORMAL;
    Net *net = net_create(settings, NULL, level.seed);
    for (int i = 0; i < players; i++) {
        Client *client = net_join(net, (SessionOptions){.name = "Racer"}, (Faults){0});
        client->skill = (Skill)(i % SKILL_COUNT);
        RUN_UNTIL(net, session_self(client->session), 2);
    }
    return net;
}

static bool all_have_results(const Net *net) {
    for (int i = 0; i < net->client_count; i++)
        if (!session_results(net->clients[i].session)) return false;
    return true;
}

Replay party_finish(Net *net) {
    Replay replay;
    Error error;
    RUN_UNTIL(net, all_have_results(net), 200);
    if (!replay_decode(&replay, buffer_bytes(&net->last_replay), &error) || !replay_verify(&replay, &error))
        fail_msg("%s", error.text);
    return replay;
}

/* The server's corrections, and one more if its result is not the one that the client saw. */
static int surprises_for(const Client *client) {
    const Result *result = session_own_result(client->session);
    Outcome predicted = outcome_of(session_world(client->session));
    predicted.place = result->outcome.place;
    return (int)result->corrections + !outcome_equal(&result->outcome, &predicted);
}

bool party_is_same_on_poor_links(LevelOrigin level, int *bolts) {
    Net *near = party_net(level, PLAYERS, 0), *far = party_net(level, PLAYERS, 0);
    Replay first = party_finish(near);
    for (int i = 0; i < PLAYERS; i++) {
        far->clients[i].script = tape_copy(&near->clients[i].played);
        far->clients[i].faults = POOR_LINK;
    }
    Replay second = party_finish(far);
    bool same = true;
    for (int i = 0; i < PLAYERS; i++) {
        same &= surprises_for(&far->clients[i]) == 0 &&
                outcome_equal(&session_own_result(near->clients[i].session)->outcome,
                              &session_own_result(far->clients[i].session)->outcome);
        for (uint32_t page = 1; page <= second.mail.page_count; page++)
            *bolts += mail_page(&second.mail, page)[i].item == ITEM_BOLT;
    }
    replay_free(&first);
    replay_free(&second);
    net_destroy(near);
    net_destroy(far);
    return same;
}

typedef struct {
    double clock;
    int stalls;
} StallWatch;

static void watch_for_stalls(Client *client) {
    Scene scene;
    StallWatch *watch = client->notes;
    if (!session_is_racing(client->session) || !session_scene(client->session, &scene) || scene.clock <= 0)
        return;
    watch->stalls += watch->clock > 0 && scene.clock <= watch->clock + 0.9;
    watch->clock = scene.clock;
}

LateRace party_with_late_racer(LevelOrigin level, bool faulty) {
    Net *net = party_net(level, 2, 2);
    Client *late = &net->clients[0], *other = &net->clients[1];
    StallWatch watch = {0};
    late->skill = other->skill = SKILL_NORMAL;
    other->notes = &watch;
    other->on_frame = watch_for_stalls;
    RUN_UNTIL(net, client_tick(late) > 0, 10);
    if (faulty)
        late->faults = (Faults){.round_trip_ms = 400,
                                .jitter_ms = 100,
                                .loss_percent = 25,
                                .blackout_ms = 2000,
                                .blackout_every_ms = 13000,
                                .first_blackout_ms = 5000 + 500 * (uint32_t)(level.seed % 26)};
    Replay replay = party_finish(net);
    LateRace race = {.stalls = watch.stalls + surprises_for(other),
                     .late_corrections = surprises_for(late),
                     .place = session_own_result(late->session)->outcome.place};
    for (uint32_t page = 1; page <= replay.mail.page_count; page++) {
        const Letter *letter = &mail_page(&replay.mail, page)[0];
        race.late_letters += letter->lag > 0;
        race.late_items += letter->lag > 0 && letter->item;
    }
    replay_free(&replay);
    net_destroy(net);
    return race;
}
