#include "server/store/races.h"

#include <string.h>

#include "server/hub/hub.h"

ReplayName replay_name_of(const RaceRecord *record) {
    return replay_file_name(buffer_bytes(&record->replay), record->started_at, record->mode);
}

bool replay_name_is_valid(const char *name) {
    size_t stem = strspn(name, "0123456789abcdefghijklmnopqrstuvwxyz-");
    return stem > 0 && strlen(name) < sizeof(ReplayName) && strcmp(name + stem, REPLAY_ENDING) == 0;
}

static int64_t find_or_add_board(Sql *sql, const RaceRecord *record) {
    const Board *key = &record->board;
    return sql_run(sql,
                   "INSERT INTO boards (level, rules, rules_version, mode, title) VALUES (?, ?, ?, ?, ?)"
                   " ON CONFLICT DO UPDATE SET title = iif(?, title, excluded.title) RETURNING id",
                   SQL_VALUES(sql_blob(key->level.bytes, DIGEST_SIZE), sql_text(RULES_NAMES[key->rules]),
                              sql_int(key->rules_version), sql_text(MODE_NAMES[record->mode]),
                              sql_text(record->title.text), sql_int(record->uploaded)));
}

static void add_result(Sql *sql, int64_t race, int seat, const RaceResult *result) {
    const Entrant *entrant = &result->entrant;
    const Outcome *outcome = &result->outcome;
    sql_run(sql, "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, nullif(?, 0), ?, ?)",
            SQL_VALUES(sql_int(race), sql_int(seat), sql_blob(entrant->key.bytes, KEY_SIZE),
                       sql_text(entrant->name), sql_int(entrant->character), sql_int(entrant->bot),
                       sql_int(outcome->place), sql_int(outcome->finish_tick), sql_int(outcome->score),
                       sql_int(outcome->deaths)));
}

static int64_t record_race(Sql *sql, int64_t board) {
    return sql_run(sql,
                   "SELECT race FROM bests WHERE board = ? ORDER BY finish_tick, score DESC, race LIMIT 1",
                   SQL_VALUES(sql_int(board)));
}

static void appraise(Sql *sql, int64_t race, int64_t record_holder) {
    sql_run(sql,
            "UPDATE races SET worth = (id = ?2) + EXISTS (SELECT 1 FROM bests WHERE race = ?1) WHERE id = ?1",
            SQL_VALUES(sql_int(race), sql_int(record_holder)));
}

/* Also appraises again every race that may have lost a best or the record to this one. */
static void update_bests(Sql *sql, int64_t board, int64_t race) {
    int64_t affected[RACERS_MAX + 2] = {race, record_race(sql, board)};
    int count = 2;
    const SqlValue *ids = SQL_VALUES(sql_int(board), sql_int(race));
    sqlite3_stmt *rivals = sql_query(
        sql,
        "SELECT DISTINCT race FROM bests WHERE board = ? AND key IN (SELECT key FROM results WHERE race = ?)",
        ids);
    while (sql_row(sql, rivals)) affected[count++] = sqlite3_column_int64(rivals, 0);

    sql_run(sql,
            "INSERT INTO bests SELECT ?, key, finish_tick, score, race, seat FROM results"
            " WHERE race = ? AND NOT bot AND finish_tick NOTNULL"
            " ON CONFLICT DO UPDATE SET (finish_tick, score, race, seat) ="
            " (excluded.finish_tick, excluded.score, excluded.race, excluded.seat)"
            " WHERE (excluded.finish_tick, -excluded.score) < (finish_tick, -score)",
            ids);
    sql_run(sql, "UPDATE boards SET last_finish = ?2 WHERE id = ?1", ids);
    int64_t record_holder = record_race(sql, board);
    for (int i = 0; i < count; i++) appraise(sql, affected[i], record_holder);
}

static void add_race(Sql *sql, const RaceRecord *record, const char *replay_name) {
    int64_t board = find_or_add_board(sql, record), size = (int64_t)record->replay.size;
    int64_t race = sql_run(sql,
                           "INSERT INTO races (board, started_at, private, replay, replay_size) VALUES (?, "
                           "?, ?, ?, ?) RETURNING id",
                           SQL_VALUES(sql_int(board), sql_int(record->started_at),
                                      sql_int(record->private_room), sql_text(replay_name), sql_int(size)));
    sql_run(sql, "UPDATE totals SET replay_bytes = replay_bytes + ?", SQL_VALUES(sql_int(size)));
    bool person_finished = false;
    for (int seat = 0; seat < record->result_count; seat++) {
        const RaceResult *result = &record->results[seat];
        add_result(sql, race, seat, result);
        person_finished |= !result->entrant.bot && result->outcome.finish_tick > 0;
    }
    if (person_finished && record->board.rules != RULES_PARTY) update_bests(sql, board, race);
}

static Path replay_path(const Database *database, const RaceRecord *record) {
    ReplayName name = replay_name_of(record);
    return path_join(database->replays.text, name.text);
}

/* Files go first, so that no row ever names a missing one. They are written under the database's write lock,
 * which is how a sweep by another server knows that no file is in the making. */
bool database_save_races(Database *database, RaceRecord *const records[], int count, Error *error) {
    Sql *sql = &database->sql;
    sql_script(sql, "BEGIN IMMEDIATE");
    folder_make(database->replays.text, error); /* A host may have cleared it away. */
    int written = 0;
    for (; written < count && !sql->failure; written++) {
        Path path = replay_path(database, records[written]);
        if (file_write(path.text, buffer_bytes(&records[written]->replay), 0644, error))
            add_race(sql, records[written], path_name(path.text));
        else
            sql_abandon(sql, error);
    }
    if (sql_finish(sql, error)) return true;
    for (int i = 0; i < written; i++) {
        Path path = replay_path(database, records[i]);
        file_remove(path.text);
    }
    return false;
}

bool database_remove_title(Database *database, const char *title, const Digest *level, int *count,
                           Error *error) {
    Sql *sql = &database->sql;
    sql_script(sql, "BEGIN IMMEDIATE");
    sql_run(sql, "UPDATE boards SET title = ? WHERE title = ? AND (? OR level = ?)",
            SQL_VALUES(sql_text(REMOVED_TITLE), sql_text(title), sql_int(!level),
                       level ? sql_blob(level->bytes, DIGEST_SIZE) : sql_int(0)));
    *count = (int)sql_run(sql, "SELECT changes()", NULL);
    return sql_finish(sql, error);
}
