-- One schema for every database. ${keyed} makes SQLite keep a table in its primary key's tree.

CREATE TABLE channel (
    id        BIGINT PRIMARY KEY,
    server_id BIGINT NOT NULL, -- 0 for a DM
    revision  BIGINT NOT NULL
) ${keyed};

CREATE INDEX channel_server ON channel (server_id);

CREATE TABLE session (
    id         BIGINT PRIMARY KEY,
    server_id  BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    mode       TEXT NOT NULL,
    target     INTEGER NOT NULL,
    max_call   INTEGER NOT NULL,
    mistakes   TEXT NOT NULL,
    style      TEXT NOT NULL,
    knockout   INTEGER NOT NULL,
    surprise   INTEGER NOT NULL,
    level      TEXT NOT NULL,
    seconds    INTEGER NOT NULL,
    language   TEXT NOT NULL,
    point      TEXT NOT NULL,
    phase      TEXT NOT NULL,
    live       INTEGER NOT NULL,
    seats      INTEGER NOT NULL, -- 0 until the game starts
    events     TEXT NOT NULL,
    opened_at  BIGINT NOT NULL, -- all times are milliseconds since 1970
    changed_at BIGINT NOT NULL,
    clock_from BIGINT NOT NULL,
    due_at     BIGINT NOT NULL, -- not indexed: scanning the live rows costs less than moving an entry on every move
    display    TEXT NOT NULL,
    board_id   BIGINT NOT NULL
) ${keyed};

CREATE INDEX session_live ON session (channel_id) WHERE live = 1;
CREATE INDEX session_server ON session (server_id, opened_at);

CREATE TABLE seat (
    session_id BIGINT NOT NULL,
    seat       INTEGER NOT NULL,
    member_id  BIGINT NOT NULL, -- 0 for the computer, -1 for a forgotten member
    PRIMARY KEY (session_id, seat)
) ${keyed};

CREATE INDEX seat_member ON seat (member_id) WHERE member_id > 0;

-- The requests of the last few minutes that were played or refused, so that a repeat changes nothing.
CREATE TABLE handled (
    request_id BIGINT PRIMARY KEY,
    handled_at BIGINT NOT NULL
) ${keyed};

-- A setting that is NULL follows the config file.
CREATE TABLE server (
    id         BIGINT PRIMARY KEY,
    level      TEXT,
    target     INTEGER,
    max_call   INTEGER,
    mistakes   TEXT,
    seconds    INTEGER,
    language   TEXT,
    removed_at BIGINT
) ${keyed};

CREATE INDEX server_removed ON server (removed_at) WHERE removed_at IS NOT NULL;

-- The tables below are running totals, so that reading them costs the same however many games there have been.

CREATE TABLE tally (
    community_id  BIGINT NOT NULL, -- a server, or a DM's channel
    member_id     BIGINT NOT NULL,
    duel_won      INTEGER NOT NULL DEFAULT 0,
    duel_lost     INTEGER NOT NULL DEFAULT 0,
    computer_won  INTEGER NOT NULL DEFAULT 0,
    computer_lost INTEGER NOT NULL DEFAULT 0,
    party_won     INTEGER NOT NULL DEFAULT 0,
    party_lost    INTEGER NOT NULL DEFAULT 0,
    streak        INTEGER NOT NULL DEFAULT 0,
    best_streak   INTEGER NOT NULL DEFAULT 0,
    hardest       INTEGER NOT NULL DEFAULT 0, -- a level's strength, or 0
    PRIMARY KEY (community_id, member_id)
) ${keyed};

CREATE INDEX tally_member ON tally (member_id);

-- Two rows for each pair, one from either side.
CREATE TABLE rivalry (
    server_id  BIGINT NOT NULL,
    member_id  BIGINT NOT NULL,
    rival_id   BIGINT NOT NULL,
    starts     INTEGER NOT NULL,
    wins       INTEGER NOT NULL DEFAULT 0,
    point_day  BIGINT NOT NULL DEFAULT 0, -- days since 1970
    day_points INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (server_id, member_id, rival_id)
) ${keyed};

CREATE INDEX rivalry_member ON rivalry (member_id);
CREATE INDEX rivalry_rival ON rivalry (rival_id);

CREATE TABLE points (
    server_id BIGINT NOT NULL,
    period    TEXT NOT NULL, -- a month such as 2030-01, or all
    member_id BIGINT NOT NULL,
    points    INTEGER NOT NULL,
    PRIMARY KEY (server_id, period, member_id)
) ${keyed};

CREATE INDEX points_rank ON points (server_id, period, points DESC, member_id);
CREATE INDEX points_member ON points (member_id);
