-- Version 1 of records.sqlite. Times of day are seconds since 1970, UTC; race times are ticks, 60 a second.
-- Later additions are in migrations.c.
PRAGMA application_id = 1215262834; -- "Hopr"
PRAGMA user_version = 1;

-- A leaderboard: one level under one set of rules.
CREATE TABLE boards (
    id INTEGER PRIMARY KEY,
    level BLOB NOT NULL, -- The level's hash.
    rules TEXT NOT NULL,
    rules_version INTEGER NOT NULL,
    mode TEXT NOT NULL,
    title TEXT NOT NULL,
    last_finish INTEGER, -- The latest race in which a person finished.
    UNIQUE (level, rules, rules_version)
);
CREATE INDEX boards_by_last_finish ON boards (last_finish) WHERE last_finish IS NOT NULL;

CREATE TABLE races (
    id INTEGER PRIMARY KEY,
    board INTEGER NOT NULL REFERENCES boards,
    started_at INTEGER NOT NULL,
    private INTEGER NOT NULL,
    replay TEXT, -- A file in replays/, or NULL once it has made way for newer ones.
    replay_size INTEGER NOT NULL,
    worth INTEGER NOT NULL DEFAULT 0 -- 2 while it holds a record, else 1 while it holds a personal best.
);
CREATE INDEX races_by_worth ON races (worth, id) WHERE replay IS NOT NULL;

CREATE TABLE results (
    race INTEGER NOT NULL REFERENCES races,
    seat INTEGER NOT NULL, -- The racer's position in the replay, from 0.
    key BLOB NOT NULL,
    name TEXT NOT NULL,
    character INTEGER NOT NULL,
    bot INTEGER NOT NULL,
    place INTEGER NOT NULL,
    finish_tick INTEGER, -- NULL without a finish.
    score INTEGER NOT NULL,
    deaths INTEGER NOT NULL,
    PRIMARY KEY (race, seat)
) WITHOUT ROWID;

-- Each person's fastest result on a board. Of equal times the higher score leads, then the earlier.
CREATE TABLE bests (
    board INTEGER NOT NULL REFERENCES boards,
    key BLOB NOT NULL,
    finish_tick INTEGER NOT NULL,
    score INTEGER NOT NULL,
    race INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    PRIMARY KEY (board, key),
    FOREIGN KEY (race, seat) REFERENCES results
) WITHOUT ROWID;
CREATE INDEX bests_by_rank ON bests (board, finish_tick, score DESC, race, seat);
CREATE INDEX bests_by_race ON bests (race);

CREATE TABLE bans (
    target TEXT PRIMARY KEY, -- A key in hexadecimal, or an IP address.
    name TEXT NOT NULL,
    reason TEXT NOT NULL,
    banned_at INTEGER NOT NULL
);

-- One row.
CREATE TABLE totals (replay_bytes INTEGER NOT NULL);
INSERT INTO totals VALUES (0);
