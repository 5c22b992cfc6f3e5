#include "client/play/race_story.h"

#include "client/session/actor.h"
#include "shared/base/memory.h"

enum { AWARD_COUNT_MIN = 2 }; /* Once is no feat. */

typedef struct {
    Trail trails[RACERS_MAX];
    int counts[AWARD_KINDS][RACERS_MAX];
} Deeds;

static void credit_hit(Deeds *deeds, const Replay *replay, int victim, int sender_seat) {
    deeds->counts[AWARD_LIGHTNING_ROD][victim]++;
    for (int i = 0; i < replay->racer_count; i++)
        deeds->counts[AWARD_TROUBLEMAKER][i] += replay->racers[i].seat == sender_seat;
}

static void follow_racer(Deeds *deeds, const Replay *replay, int number) {
    const ReplayRacer *racer = &replay->racers[number];
    const Stage *stage = replay->stage;
    Actor actor = actor_with_mail(mail_start_world(&replay->mail, stage->level, stage->rules, racer->seat),
                                  &replay->mail);
    for (uint32_t tick = 1; tick <= tape_ticks(&racer->inputs); tick++) {
        actor.events = 0;
        actor_step(&actor, stage->level, tape_at(&racer->inputs, tick), &deeds->trails[number]);
        if (actor.events & EVENT_PERFECT) deeds->counts[AWARD_PERFECTIONIST][number]++;
        if (actor.events & EVENT_FROZEN) credit_hit(deeds, replay, number, actor.world.party.hit_sender);
    }
    trail_end(&deeds->trails[number], racer->outcome.finish_tick);
    deeds->counts[AWARD_COLLECTOR][number] = (int)(racer->outcome.score / COIN_SCORE);
    deeds->counts[AWARD_STUNT_DOUBLE][number] = (int)racer->outcome.deaths;
}

static int place_at(const Deeds *deeds, int racer_count, int racer, uint32_t tick) {
    int place = 1;
    for (int i = 0; i < racer_count; i++)
        place += trail_lead(&deeds->trails[i], &deeds->trails[racer], tick) > 0;
    return place;
}

static void chart_racer(RaceStory *story, Deeds *deeds, int racer, int final_place) {
    int *comeback = &deeds->counts[AWARD_COMEBACK][racer];
    for (uint32_t moment = 0; moment < STORY_MOMENTS; moment++) {
        int place = moment + 1 == STORY_MOMENTS ? final_place
                                                : place_at(deeds, story->racer_count, racer,
                                                           story->ticks * (moment + 1) / STORY_MOMENTS);
        story->places[racer][moment] = (uint8_t)place;
        if (moment >= STORY_MOMENTS / 4) *comeback = max_i32(*comeback, place - final_place);
    }
}

static void count_leads(const RaceStory *story, Deeds *deeds) {
    for (uint32_t tick = TICKS_PER_SECOND; tick <= story->ticks; tick += TICKS_PER_SECOND) {
        int leader = 0;
        bool shared = false;
        for (int i = 1; i < story->racer_count; i++) {
            int32_t lead = trail_lead(&deeds->trails[i], &deeds->trails[leader], tick);
            if (lead >= 0) shared = lead == 0;
            if (lead > 0) leader = i;
        }
        deeds->counts[AWARD_FRONT_RUNNER][leader] += !shared;
    }
}

static void hand_out(RaceStory *story, AwardKind kind, const int counts[]) {
    int best = 0, equals = 0;
    for (int i = 0; i < story->racer_count; i++)
        if (counts[i] > counts[best]) best = i;
    for (int i = 0; i < story->racer_count; i++) equals += counts[i] == counts[best];
    for (int i = 0; i < story->award_count; i++)
        if (story->awards[i].racer == best) return;
    if (equals == 1 && counts[best] >= AWARD_COUNT_MIN && story->award_count < AWARDS_MAX)
        story->awards[story->award_count++] = (Award){kind, best, counts[best]};
}

void race_story_tell(RaceStory *story, const Replay *replay) {
    *story = (RaceStory){0};
    if (replay->racer_count < 2) return;
    Deeds *deeds = NEW(Deeds);
    story->racer_count = replay->racer_count;
    story->ticks = replay_ticks(replay);
    for (int i = 0; i < story->racer_count; i++) {
        uint32_t finish_tick = replay->racers[i].outcome.finish_tick;
        if (finish_tick) story->ticks = min_u32(story->ticks, finish_tick);
        story->entrants[i] = replay->racers[i].entrant;
        follow_racer(deeds, replay, i);
    }
    for (int i = 0; i < story->racer_count; i++)
        chart_racer(story, deeds, i, (int)replay->racers[i].outcome.place);
    count_leads(story, deeds);
    for (AwardKind kind = 0; kind < AWARD_KINDS; kind++) hand_out(story, kind, deeds->counts[kind]);
    for (int i = 0; i < story->racer_count; i++) trail_free(&deeds->trails[i]);
    free(deeds);
}
