ALTER TABLE session ADD COLUMN stars TEXT NOT NULL DEFAULT ''; -- such as 5 8 17, and none in the plain game
ALTER TABLE session ADD COLUMN binding INTEGER NOT NULL DEFAULT 0; -- whether it counts from the first turn

-- A game that has begun keeps the rules that it began with.
UPDATE session SET binding = 1 WHERE live = 1 AND phase = 'OPEN' AND mode = 'DUEL' AND surprise = 1;

ALTER TABLE server ADD COLUMN stars INTEGER;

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
