ALTER TABLE session ADD COLUMN stars TEXT NOT NULL DEFAULT ''; -- such as 5 8 17, and none in the plain game
ALTER TABLE session ADD COLUMN binding INTEGER NOT NULL DEFAULT 0; -- whether it counts from the first turn

ALTER TABLE session ADD COLUMN without_bot INTEGER NOT NULL DEFAULT 0; -- whether the bot was no member of its place

-- Each DM keeps records of its own. In rivalry and points, server_id then holds its channel.
CREATE INDEX session_dm ON session (channel_id, opened_at) WHERE server_id = 0;

-- After a duel, its pair's duels so far, as seat 0 sees them.
ALTER TABLE session ADD COLUMN pair_won INTEGER NOT NULL DEFAULT 0;
ALTER TABLE session ADD COLUMN pair_lost INTEGER NOT NULL DEFAULT 0;

-- A game that has begun keeps the rules that it began with.
UPDATE session SET binding = 1 WHERE live = 1 AND phase = 'OPEN' AND mode = 'DUEL' AND surprise = 1;

ALTER TABLE server ADD COLUMN stars INTEGER;

-- A member's points on the last day that they scored. Unlike a rivalry, it outlives the rival's being forgotten.
ALTER TABLE tally ADD COLUMN point_day BIGINT NOT NULL DEFAULT 0;
ALTER TABLE tally ADD COLUMN day_points INTEGER NOT NULL DEFAULT 0;

UPDATE tally SET point_day = coalesce((
    SELECT max(point_day) FROM rivalry WHERE server_id = tally.community_id AND member_id = tally.member_id), 0)
WHERE duel_won > 0;
UPDATE tally SET day_points = coalesce((
    SELECT sum(day_points) FROM rivalry
    WHERE server_id = tally.community_id AND member_id = tally.member_id AND point_day = tally.point_day), 0)
WHERE duel_won > 0;

-- One row for each member: the last daily puzzle that they began, and their totals.
CREATE TABLE puzzle (
    member_id   BIGINT PRIMARY KEY,
    request_id  BIGINT NOT NULL, -- of the last change, which the next write must match
    day         BIGINT NOT NULL, -- days since 1970
    tries       TEXT NOT NULL, -- a digit for the length of each call, and a space between tries
    shared      INTEGER NOT NULL,
    streak      INTEGER NOT NULL,
    best_streak INTEGER NOT NULL,
    solved      INTEGER NOT NULL,
    solved_day  BIGINT NOT NULL
) ${keyed};
