/* Are generated levels finishable, races decisive and bots cheap? Exits with 1 if a figure is missed. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "tests/network/party_links.h"
#include "tests/unit/generate/windows.h"
#include "tests/unit/pilot/party_trial.h"
#include "tests/unit/pilot/trial.h"

enum { SOLVED_SEEDS = 1000, RACED_SEEDS = 300 };

static double microseconds_since(clock_t start) {
    return (double)(clock() - start) * 1e6 / CLOCKS_PER_SEC;
}

static Level *generate(Mode mode, uint32_t generator, Length length, uint64_t seed) {
    return level_generate_from(
        &(LevelOrigin){.mode = mode, .length = length, .seed = seed, .generator = generator});
}

static bool report(const char *what, double value, const char *unit, double low, double high) {
    bool met = value >= low && value <= high;
    printf("  %-38s %8.2f %-2s  (%s %g)%s\n", what, value, unit, low > 0 ? "at least" : "at most",
           low > 0 ? low : high, met ? "" : "  MISSED");
    return met;
}

static bool measure_generator(Mode mode, uint32_t generator) {
    clock_t start = clock();
    for (uint64_t seed = 1; seed <= SOLVED_SEEDS; seed++)
        level_destroy(generate(mode, generator, LENGTH_LONG, seed));
    return report("CPU to generate a long level", microseconds_since(start) / SOLVED_SEEDS, "us", 0, 500);
}

static bool measure_solver(Mode mode, uint32_t generator) {
    bool met = true;
    for (Length length = 0; length < LENGTH_COUNT; length++) {
        clock_t start = clock();
        double ticks = 0;
        int solved = 0;
        for (uint64_t seed = 1; seed <= SOLVED_SEEDS; seed++) {
            Level *level = generate(mode, generator, length, seed);
            uint32_t finish_tick = trial_solve_plainly(level);
            if (finish_tick == 0) printf("  seed %d is not solved  MISSED\n", (int)seed);
            solved += finish_tick > 0;
            ticks += finish_tick;
            level_destroy(level);
        }
        printf("  %-6s %d of %d seeds solved with no new move, and confirmed; mean route %.1f s, found in "
               "%.1f ms\n",
               LENGTH_NAMES[length], solved, SOLVED_SEEDS, ticks / TICKS_PER_SECOND / SOLVED_SEEDS,
               microseconds_since(start) / 1000 / SOLVED_SEEDS);
        met &= solved == SOLVED_SEEDS;
    }
    return met;
}

static bool measure_races(Mode mode, uint32_t generator) {
    clock_t start = clock();
    Balance balance = trial_balance(mode, generator, RACED_SEEDS);
    double spent = microseconds_since(start), races = balance.races;
    double ticks = (double)balance.ticks[SKILL_HARD]; /* Twice in all: two hard bots ran. */
    for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
        printf("  %-6s bots take %.1f s and die %.2f times, on average over %d seeds\n", SKILL_NAMES[skill],
               (double)balance.ticks[skill] / TICKS_PER_SECOND / races, (double)balance.deaths[skill] / races,
               balance.races);
        ticks += (double)balance.ticks[skill];
    }
    bool met = report("two hard bots tie", 100 * balance.ties / races, "%", 0, 10);
    met &= report("hard beats easy", 100 * balance.hard_wins / races, "%", 90, 100);
    met &= report("easy finishes in the finishing window", 100 * balance.easy_finishes / races, "%", 95, 100);
    met &= report("CPU for a bot's tick", spent / ticks, "us", 0, 2);
    return met;
}

static bool measure_party(Mode mode, uint32_t generator) {
    PartyBalance race = party_balance(mode, generator, RULES_RACE, RACED_SEEDS),
                 party = party_balance(mode, generator, RULES_PARTY, RACED_SEEDS);
    printf("  race rules: %.2f lead changes among four equals; easy ends %.1f s behind hard, and %.1f s in a "
           "party\n",
           race.lead_changes, race.easy_seconds_behind, party.easy_seconds_behind);
    bool met = report("party: lead changes among four equals", party.lead_changes, "", 3, INT32_MAX);
    met &= report("party: easy beats hard", 100 * party.easy_wins, "%", 15, 100);
    return report("party: easy beats hard", 100 * party.easy_wins, "%", 0, 35) && met;
}

/* Through the real hub and sessions, on a virtual clock. */
static bool measure_party_links(Mode mode, uint32_t generator) {
    int same = 0, bolts = 0, stalls = 0, corrected = 0, wins[2] = {0}, places[2] = {0};
    for (uint64_t seed = 1; seed <= RACED_SEEDS; seed++) {
        LevelOrigin level = {.source = SOURCE_SEED,
                             .mode = mode,
                             .length = LENGTH_NORMAL,
                             .seed = seed,
                             .generator = generator};
        same += party_is_same_on_poor_links(level, &bolts);
        for (int faulty = 0; faulty < 2; faulty++) {
            LateRace race = party_with_late_racer(level, faulty);
            stalls += race.stalls;
            corrected += race.late_corrections > 0;
            wins[faulty] += race.place == 1;
            places[faulty] += (int)race.place;
        }
    }
    printf(
        "  of four equals, one with 25%% loss and blackouts wins %.1f%%, is placed %.2f on average, and is "
        "corrected in %d races; on a perfect link, %.1f%% and %.2f\n",
        100.0 * wins[1] / RACED_SEEDS, (double)places[1] / RACED_SEEDS, corrected,
        100.0 * wins[0] / RACED_SEEDS, (double)places[0] / RACED_SEEDS);
    bool met = report("party: same results on poor links", 100.0 * same / RACED_SEEDS, "%", 100, 100);
    return report("party: stalls caused by a late racer", stalls, "", 0, 0) && met;
}

static bool measure_windows(uint32_t generator) {
    int tightest = INT32_MAX;
    for (uint64_t seed = 1; seed <= RACED_SEEDS; seed++) {
        Level *level = generate(MODE_RUN, generator, LENGTH_NORMAL, seed);
        tightest = min_i32(tightest, windows_find_tightest(level, true).ticks);
        level_destroy(level);
    }
    return report("ticks in the tightest take-off window", tightest, "", WINDOW_TICKS_MIN, INT32_MAX);
}

static double percent_saved(uint64_t ticks, uint64_t instead_of) {
    return 100 - 100 * (double)ticks / (double)instead_of;
}

static bool measure_forks(Mode mode) {
    Shortcuts ways = trial_shortcuts(mode, LENGTH_NORMAL, RACED_SEEDS);
    Variety variety = trial_variety(mode, RACED_SEEDS);
    bool met = report("levels with a way unsolved", ways.unsolved, "", 0, 0);
    met &= report("quick way saves, against no new move", percent_saved(ways.quick_ticks, ways.plain_ticks),
                  "%", 10, 100);
    met &= report("quick way saves, with the same moves", percent_saved(ways.quick_ticks, ways.safe_ticks),
                  "%", 10, 100);
    printf("  %d of %d kinds of section come up\n", variety.seen, variety.kinds);
    return report("most kinds that three levels show", 100.0 * variety.most_in_three / variety.kinds, "%", 0,
                  49.9) &&
           met;
}

/* With the argument `party`, only what tuning the items can change. */
int main(int count, char **arguments) {
    bool met = true, only_party = count > 1 && strcmp(arguments[1], "party") == 0;
    for (uint32_t generator = 1; generator <= GENERATOR_VERSION; generator++) {
        for (Mode mode = 0; mode < MODE_COUNT; mode++) {
            printf("%s, generator %d\n", MODE_NAMES[mode], (int)generator);
            met &= measure_party(mode, generator);
            if (generator == GENERATOR_VERSION) met &= measure_party_links(mode, generator);
            if (only_party) continue;
            met &= measure_generator(mode, generator);
            met &= measure_races(mode, generator);
            met &= measure_solver(mode, generator);
            if (mode == MODE_RUN) met &= measure_windows(generator);
            if (generator > 1) met &= measure_forks(mode);
        }
    }
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
