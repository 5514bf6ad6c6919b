-- One schema for every database. ${keyed} makes SQLite keep a table in its primary key's tree.

CREATE TABLE channel (
    id        BIGINT PRIMARY KEY,
    server_id BIGINT NOT NULL, -- 0 for a DM
    revision  BIGINT NOT NULL
) ${keyed};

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
    starter    TEXT NOT NULL,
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
CREATE INDEX session_unstarted ON session (server_id, opened_at) WHERE seats = 0;

CREATE TABLE seat (
    session_id BIGINT NOT NULL,
    seat       INTEGER NOT NULL,
    member_id  BIGINT NOT NULL, -- 0 for the computer
    PRIMARY KEY (session_id, seat)
) ${keyed};

-- The requests of the last few minutes that changed something, so that a repeat changes nothing.
CREATE TABLE handled (
    request_id BIGINT PRIMARY KEY,
    handled_at BIGINT NOT NULL
) ${keyed};
