#include "client/profile/home_records.h"

#include "shared/base/memory.h"

HomeRecords home_records_open(const char *profile, Board board, const PlayerKey *own_key) {
    return (HomeRecords){.board = board, .own_key = *own_key, .replays = profile_list_replays(profile)};
}

void home_records_free(HomeRecords *home) {
    replay_list_free(&home->replays);
    free(home->bests);
    *home = (HomeRecords){0};
}

/* As on a server: the faster, then the higher score, then the earlier. */
static int compare_records(const void *first, const void *second) {
    const Record *a = first, *b = second;
    if (a->finish_tick != b->finish_tick) return a->finish_tick < b->finish_tick ? -1 : 1;
    if (a->score != b->score) return a->score > b->score ? -1 : 1;
    return (a->set_at > b->set_at) - (a->set_at < b->set_at);
}

static void offer(HomeRecords *home, Record record) {
    for (Record *best = home->bests; best && best < home->bests + home->best_count; best++) {
        if (!player_key_equal(&best->entrant.key, &record.entrant.key)) continue;
        if (compare_records(&record, best) < 0) *best = record;
        return;
    }
    home->bests = memory_resize(home->bests, (size_t)home->best_count + 1, sizeof record);
    home->bests[home->best_count++] = record;
}

static void read_race(HomeRecords *home, const char *path) {
    Replay replay;
    if (!replay_file_skim(&replay, path)) return;
    Board board = board_of(replay.stage);
    for (int i = 0; board_equal(&board, &home->board) && i < replay.racer_count; i++) {
        const ReplayRacer *racer = &replay.racers[i];
        if (racer->entrant.bot || !racer->outcome.finish_tick) continue;
        offer(home, (Record){.entrant = racer->entrant,
                             .finish_tick = racer->outcome.finish_tick,
                             .score = racer->outcome.score,
                             .deaths = racer->outcome.deaths,
                             .set_at = replay.started_at});
    }
    replay_free(&replay);
}

static void rank(HomeRecords *home) {
    Records *records = &home->records;
    *records = (Records){.board = home->board};
    if (!home->bests) return;
    qsort(home->bests, (size_t)home->best_count, sizeof(Record), compare_records);
    for (int i = 0; i < home->best_count; i++) {
        Record record = home->bests[i];
        record.rank = (uint32_t)i + 1;
        if (i < RECORDS_MAX) records->best[records->count++] = record;
        if (!player_key_equal(&record.entrant.key, &home->own_key)) continue;
        records->has_own = true;
        records->own = record;
    }
}

bool home_records_read(HomeRecords *home) {
    if (home->read < home->replays.count) {
        read_race(home, home->replays.paths[home->read++]);
        return false;
    }
    rank(home);
    return true;
}
