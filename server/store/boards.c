#include "server/store/boards.h"

#include "shared/base/text.h"

#define BESTS_OF_BOARD                                                                                       \
    "b.key, name, b.finish_tick, b.score, started_at, replay, b.seat, deaths, character"                     \
    " FROM bests b JOIN results USING (race, seat) JOIN races ON races.id = b.race"                          \
    " WHERE b.board = (SELECT id FROM boards WHERE level = ? AND rules = ? AND rules_version = ?)"
#define BOARD_VALUES(board)                                                                                  \
    sql_blob((board)->level.bytes, DIGEST_SIZE), sql_text(RULES_NAMES[(board)->rules]),                      \
        sql_int((board)->rules_version)

static Best read_best(sqlite3_stmt *row) {
    Best best = {.record = {.rank = (uint32_t)sqlite3_column_int(row, 0),
                            .finish_tick = (uint32_t)sqlite3_column_int(row, 3),
                            .score = (uint32_t)sqlite3_column_int(row, 4),
                            .set_at = sqlite3_column_int64(row, 5),
                            .deaths = (uint32_t)sqlite3_column_int(row, 8),
                            .entrant.character = (uint8_t)sqlite3_column_int(row, 9)},
                 .seat = sqlite3_column_int(row, 7)};
    sql_read_blob(row, 1, best.record.entrant.key.bytes, KEY_SIZE);
    SQL_READ_TEXT(row, 2, best.record.entrant.name);
    SQL_READ_TEXT(row, 6, best.replay.text);
    return best;
}

bool database_read_leaders(Database *database, const Board *board, Best leaders[], int *count, Error *error) {
    Sql *sql = &database->sql;
    sqlite3_stmt *query = sql_query(
        sql, "SELECT 0, " BESTS_OF_BOARD " ORDER BY b.finish_tick, b.score DESC, b.race, b.seat LIMIT ?",
        SQL_VALUES(BOARD_VALUES(board), sql_int(*count)));
    for (*count = 0; sql_row(sql, query); ++*count) {
        leaders[*count] = read_best(query);
        leaders[*count].record.rank = (uint32_t)*count + 1;
    }
    return sql_finish(sql, error);
}

bool database_read_best(Database *database, const Board *board, const PlayerKey *key, Best *best,
                        Error *error) {
    Sql *sql = &database->sql;
    sqlite3_stmt *query = sql_query(
        sql,
        "SELECT (SELECT count(*) FROM bests a WHERE a.board = b.board AND a.finish_tick <= b.finish_tick AND"
        " (a.finish_tick, -a.score, a.race, a.seat) <= (b.finish_tick, -b.score, b.race, "
        "b.seat)), " BESTS_OF_BOARD " AND b.key = ?",
        SQL_VALUES(BOARD_VALUES(board), sql_blob(key->bytes, KEY_SIZE)));
    *best = (Best){0};
    while (sql_row(sql, query)) *best = read_best(query);
    return sql_finish(sql, error);
}

bool database_read_ghost(Database *database, const Best *best, Buffer *ghost, Error *error) {
    Path path = path_join(database->replays.text, best->replay.text);
    if (!replay_name_is_valid(best->replay.text) || !file_exists(path.text)) return true;
    Buffer file = {0};
    Replay race = {0};
    bool read = file_read(path.text, &file, error) && (replay_decode(&race, buffer_bytes(&file), error) ||
                                                       fail(error, "%s: %s", path.text, error->text));
    if (read && best->seat >= 0 && best->seat < race.racer_count) {
        Replay alone = replay_extract(&race, best->seat);
        replay_encode(&alone, ghost);
        replay_free(&alone);
    }
    replay_free(&race);
    buffer_free(&file);
    return read;
}

/* From the first five columns. */
static NamedBoard read_board(sqlite3_stmt *row) {
    NamedBoard board = {.key.rules_version = (uint32_t)sqlite3_column_int(row, 2)};
    char rules[16];
    sql_read_blob(row, 0, board.key.level.bytes, DIGEST_SIZE);
    SQL_READ_TEXT(row, 1, rules);
    board.key.rules = max_i32(text_find_word(rules, RULES_NAMES), 0);
    SQL_READ_TEXT(row, 3, board.mode);
    SQL_READ_TEXT(row, 4, board.title.text);
    return board;
}

bool database_read_boards(Database *database, NamedBoard boards[], int *count, Error *error) {
    Sql *sql = &database->sql;
    sqlite3_stmt *query = sql_query(sql,
                                    "SELECT level, rules, rules_version, mode, title FROM boards"
                                    " WHERE last_finish NOTNULL ORDER BY last_finish DESC LIMIT ?",
                                    SQL_VALUES(sql_int(*count)));
    for (*count = 0; sql_row(sql, query); ++*count) boards[*count] = read_board(query);
    return sql_finish(sql, error);
}

bool database_read_races(Database *database, RaceSummary races[], int *count, Error *error) {
    Sql *sql = &database->sql;
    sqlite3_stmt *query = sql_query(
        sql,
        "SELECT level, rules, rules_version, mode, title, started_at, replay,"
        " (SELECT count(*) FROM results WHERE race = races.id), name, bot, finish_tick"
        " FROM races CROSS JOIN boards ON boards.id = board CROSS JOIN results ON race = races.id AND"
        " seat = (SELECT seat FROM results WHERE race = races.id ORDER BY place, seat LIMIT 1)"
        " WHERE +replay NOTNULL AND NOT private ORDER BY races.id DESC LIMIT ?",
        SQL_VALUES(sql_int(*count)));
    for (*count = 0; sql_row(sql, query); ++*count) {
        RaceSummary *race = &races[*count];
        *race = (RaceSummary){.board = read_board(query),
                              .started_at = sqlite3_column_int64(query, 5),
                              .racers = sqlite3_column_int(query, 7),
                              .winner_is_bot = sqlite3_column_int(query, 9),
                              .finish_tick = (uint32_t)sqlite3_column_int(query, 10)};
        SQL_READ_TEXT(query, 6, race->replay.text);
        SQL_READ_TEXT(query, 8, race->winner);
    }
    return sql_finish(sql, error);
}
