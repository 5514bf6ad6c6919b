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
    level      TEXT NOT NULL,
    starter    TEXT NOT NULL,
    phase      TEXT NOT NULL,
    live       INTEGER NOT NULL,
    seats      INTEGER NOT NULL, -- 0 until the game starts
    events     TEXT NOT NULL,
    board_id   BIGINT NOT NULL
) ${keyed};

CREATE INDEX session_live ON session (channel_id) WHERE live = 1;

CREATE TABLE seat (
    session_id BIGINT NOT NULL,
    seat       INTEGER NOT NULL,
    member_id  BIGINT NOT NULL, -- 0 for the computer
    PRIMARY KEY (session_id, seat)
) ${keyed};
