#include "tests/unit/pilot/party_trial.h"

#include "shared/base/memory.h"
#include "shared/level/generate/generate.h"
#include "shared/race/diary.h"

typedef struct {
    Pilot *pilot;
    World world;
    Diary diary;
    Tape tape;
} PartyBot;

typedef struct {
    int holder, challenger;
    uint32_t since;
} LeadWatch;

/* True when a new leader has been ahead for a second. The first to lead is no change. */
static bool lead_changes_hands(LeadWatch *lead, const PartyBot bots[], int count, uint32_t tick) {
    int best = lead->challenger;
    for (int i = 0; i < count; i++)
        if (bots[i].world.furthest > bots[best].world.furthest) best = i;
    if (best != lead->challenger) lead->since = tick;
    lead->challenger = best;
    if (best == lead->holder || tick < lead->since + TICKS_PER_SECOND) return false;
    bool had_holder = lead->holder != NOBODY;
    lead->holder = best;
    return had_holder;
}

static void step_bot(PartyTrial *trial, PartyBot *bot) {
    Input input = pilot_steer(bot->pilot, &bot->world);
    unsigned events =
        mail_step_world(&trial->replay.mail, &bot->world, trial->replay.stage->level, input).events;
    tape_append(&bot->tape, input, 1);
    diary_note(&bot->diary, &bot->world);
    trial->uses[bot->world.party.used] += !!(events & EVENT_ITEM_USED);
    trial->freezes += !!(events & EVENT_FROZEN);
}

static void run_bots(PartyTrial *trial, PartyBot bots[], int count) {
    Mail *mail = &trial->replay.mail;
    LeadWatch lead = {.holder = NOBODY};
    uint32_t winner_tick = 0;
    for (uint32_t tick = 1, running = 1; running && tick <= standings_end_tick(winner_tick, TIME_LIMIT_USUAL);
         tick++) {
        running = 0;
        for (PartyBot *bot = bots; bot < bots + count; bot++) {
            if (world_is_over(&bot->world)) continue;
            step_bot(trial, bot);
            running += !world_is_over(&bot->world);
            if (!winner_tick && bot->world.status == STATUS_FINISHED) winner_tick = tick;
        }
        if (!winner_tick) trial->lead_changes += lead_changes_hands(&lead, bots, count, tick);
        if (!mail->seat_count || tick % PAGE_TICKS) continue;
        Letter *page = mail_open_page(mail, ++mail->page_count);
        for (int i = 0; i < count; i++)
            page[i] = diary_letter(&bots[i].diary, trial->replay.stage->level, mail->page_count, 0);
    }
}

PartyTrial party_trial(Level *level, Rules rules, const Skill skills[], int count, uint64_t seed) {
    Stage *stage = stage_create(level, &(LevelOrigin){.mode = level->mode}, rules, TIME_LIMIT_USUAL);
    PartyTrial trial = {.replay.stage = stage};
    if (rules == RULES_PARTY) trial.replay.mail = (Mail){.salt = (uint32_t)seed, .seat_count = count};
    PartyBot *bots = NEW_ARRAY(PartyBot, count);
    for (int i = 0; i < count; i++) {
        bots[i].pilot = pilot_create_with(stage_charts(stage), skills[i], seed * RACERS_MAX + (uint64_t)i);
        bots[i].world = mail_start_world(&trial.replay.mail, level, rules, i);
    }
    run_bots(&trial, bots, count);

    Outcome outcomes[RACERS_MAX], *placed[RACERS_MAX];
    for (int i = 0; i < count; i++) *(placed[i] = &outcomes[i]) = outcome_of(&bots[i].world);
    standings_place(placed, count);
    for (int i = 0; i < count; i++) {
        replay_add_racer(&trial.replay, &(Entrant){.name = "Bot", .bot = true}, &outcomes[i], &bots[i].tape);
        trial.replay.racers[i].seat = i;
        pilot_destroy(bots[i].pilot);
        diary_free(&bots[i].diary);
        tape_free(&bots[i].tape);
    }
    free(bots);
    return trial;
}

PartyBalance party_balance(Mode mode, uint32_t generator, Rules rules, int seeds) {
    static const Skill equals[] = {SKILL_NORMAL, SKILL_NORMAL, SKILL_NORMAL, SKILL_NORMAL};
    static const Skill unequals[] = {SKILL_EASY, SKILL_HARD};
    PartyBalance sum = {0};
    for (uint64_t seed = 1; seed <= (uint64_t)seeds; seed++) {
        LevelOrigin origin = {.mode = mode, .length = LENGTH_NORMAL, .seed = seed, .generator = generator};
        PartyTrial four = party_trial(level_generate_from(&origin), rules, equals, 4, seed);
        PartyTrial two = party_trial(level_generate_from(&origin), rules, unequals, 2, seed);
        const ReplayRacer *easy = &two.replay.racers[0], *hard = &two.replay.racers[1];
        sum.lead_changes += four.lead_changes;
        sum.easy_wins += easy->outcome.place < hard->outcome.place;
        sum.easy_seconds_behind +=
            ((double)tape_ticks(&easy->inputs) - tape_ticks(&hard->inputs)) / TICKS_PER_SECOND;
        replay_free(&four.replay);
        replay_free(&two.replay);
    }
    return (PartyBalance){sum.lead_changes / seeds, sum.easy_wins / seeds, sum.easy_seconds_behind / seeds};
}
