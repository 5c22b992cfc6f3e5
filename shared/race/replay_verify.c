/* Simulates a replay again, and compares all that it claims. */
#include <inttypes.h>
#include <string.h>

#include "shared/race/diary.h"
#include "shared/race/replay.h"
#include "shared/world/effort.h"

static const Letter GONE = {.state = WRITER_GONE};

static bool simulate(const Replay *replay, const ReplayRacer *racer, World *world, Diary *diary,
                     Effort *effort, Error *error) {
    const Level *level = replay->stage->level;
    while (world->tick < tape_ticks(&racer->inputs)) {
        if (world_is_over(world))
            return fail(error, "%s has inputs after their race was over", racer->entrant.name);
        effort_count(effort, world, level);
        if (effort_is_excessive(effort))
            return fail(error, "checking it is past the limit of work: it spends too long among objects that "
                               "crowd at one height");
        mail_step_world(&replay->mail, world, level, tape_at(&racer->inputs, world->tick + 1));
        diary_note(diary, world);
    }
    return true;
}

/* Only the server knows how late a racer was, so any lag is believed, as long as news once known stays known.
 */
static bool check_letters(const Replay *replay, int seat, Diary *diary, Error *error) {
    uint32_t known = 0;
    bool gone = false;
    for (uint32_t page = 1; page <= replay->mail.page_count; page++) {
        const Letter *letter = &mail_page(&replay->mail, page)[seat];
        uint32_t least_lag = diary_lag(diary, page);
        gone |= letter->state == WRITER_GONE && least_lag > 0 && !diary->finish_tick;
        bool possible = gone || (letter->lag >= least_lag && letter->lag <= page - known);
        Letter expected =
            gone || !possible ? GONE : diary_letter(diary, replay->stage->level, page, letter->lag);
        if (!possible || memcmp(letter, &expected, sizeof expected) != 0)
            return fail(error, "its mail is not what the inputs give, at tick %" PRIu32, page * PAGE_TICKS);
        known = page - letter->lag;
    }
    return true;
}

static bool check_empty_seats(const Replay *replay, Error *error) {
    bool taken[RACERS_MAX] = {0};
    for (int i = 0; i < replay->racer_count; i++) taken[replay->racers[i].seat] = true;
    for (uint32_t page = 1; page <= replay->mail.page_count; page++)
        for (int seat = 0; seat < replay->mail.seat_count; seat++)
            if (!taken[seat] && memcmp(&mail_page(&replay->mail, page)[seat], &GONE, sizeof GONE) != 0)
                return fail(error, "its mail has a letter from nobody, at tick %" PRIu32, page * PAGE_TICKS);
    return true;
}

static bool check_outcome(const ReplayRacer *racer, const Outcome *outcome, Error *error) {
    const Outcome *recorded = &racer->outcome;
    return outcome_equal(outcome, recorded) ||
           fail(error,
                "the inputs of %s do not give the recorded result: place %" PRIu32 ", finish tick %" PRIu32
                " and score %" PRIu32 " against %" PRIu32 ", %" PRIu32 " and %" PRIu32,
                racer->entrant.name, outcome->place, outcome->finish_tick, outcome->score, recorded->place,
                recorded->finish_tick, recorded->score);
}

bool replay_verify(const Replay *replay, Error *error) {
    const Stage *stage = replay->stage;
    Outcome outcomes[RACERS_MAX], *placed[RACERS_MAX];
    uint32_t end_tick = stage->time_limit;
    Effort effort = {0};
    for (int i = 0; i < replay->racer_count; i++) {
        const ReplayRacer *racer = &replay->racers[i];
        World world = mail_start_world(&replay->mail, stage->level, stage->rules, racer->seat);
        Diary diary = {0};
        bool sound = simulate(replay, racer, &world, &diary, &effort, error) &&
                     check_letters(replay, racer->seat, &diary, error);
        diary_free(&diary);
        if (!sound) return false;
        outcomes[i] = outcome_of(&world);
        placed[i] = &outcomes[i];
        end_tick = min_u32(end_tick, standings_end_tick(outcomes[i].finish_tick, stage->time_limit));
    }
    if (replay_ticks(replay) > end_tick) return fail(error, "there are inputs after the race ended");
    standings_place(placed, replay->racer_count);
    for (int i = 0; i < replay->racer_count; i++)
        if (!check_outcome(&replay->racers[i], &outcomes[i], error)) return false;
    return check_empty_seats(replay, error);
}
