-- Several players of a party may have a longer first turn. A running process of format 3 still writes away_seat, so
-- without that column it can store no move.
ALTER TABLE sessions ADD COLUMN away_seats TEXT NOT NULL DEFAULT ''; -- such as 0 2
UPDATE sessions SET away_seats = CAST(away_seat AS TEXT) WHERE live = 1 AND away_seat >= 0;
ALTER TABLE sessions DROP COLUMN away_seat;

ALTER TABLE sessions ADD COLUMN joined_at TEXT NOT NULL DEFAULT ''; -- in a lobby, a time for each of its members
ALTER TABLE sessions ADD COLUMN overtime TEXT NOT NULL DEFAULT 'NONE';

ALTER TABLE sessions ADD COLUMN displaced_by BIGINT; -- the game that this one was closed for
CREATE INDEX sessions_displaced ON sessions (displaced_by) WHERE displaced_by IS NOT NULL;

ALTER TABLE seats ADD COLUMN loss_counted INTEGER NOT NULL DEFAULT 0; -- in a party, which may still be running

-- Whether removed_at is when the bot saw the server remove it, and not the last play without the bot.
ALTER TABLE servers ADD COLUMN removal_seen INTEGER NOT NULL DEFAULT 0;

-- Each unbroken row of days on which the bot ran. The days before the first row count as run.
CREATE TABLE runs (
    first_day BIGINT PRIMARY KEY,
    last_day  BIGINT NOT NULL
) ${keyed};

ALTER TABLE sessions ADD COLUMN traps TEXT NOT NULL DEFAULT ''; -- those besides 21, such as 6 18

-- A puzzle holds its own layout. OldLayouts fills these in, in the same transaction, and then drops the columns that said
-- which release a puzzle was begun in.
ALTER TABLE puzzles ADD COLUMN stars TEXT NOT NULL DEFAULT '';
ALTER TABLE puzzles ADD COLUMN traps TEXT NOT NULL DEFAULT '';
ALTER TABLE puzzles ADD COLUMN earlier_stars TEXT NOT NULL DEFAULT '';
ALTER TABLE puzzles ADD COLUMN earlier_traps TEXT NOT NULL DEFAULT '';

-- A share counts at the tap, so nothing waits for its card. One that an admin has cleared has its score below zero. The
-- puzzle's points are in standings, under periods such as "puzzle 2030-01".
ALTER TABLE shares DROP COLUMN sending_at;

ALTER TABLE daily_posts ADD COLUMN asked_day BIGINT NOT NULL DEFAULT 0; -- on this day, the post does not wait for its hour
ALTER TABLE daily_posts ADD COLUMN results_day BIGINT NOT NULL DEFAULT 0; -- of the last post that appeared with results
ALTER TABLE daily_posts ADD COLUMN failure TEXT NOT NULL DEFAULT 'NONE'; -- why the last post did not appear

-- The channels that have had today's post. That outlasts the setting, so turning it off and on doubles nothing.
CREATE TABLE posted_channels (
    day        BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    PRIMARY KEY (day, channel_id)
) ${keyed};

INSERT INTO posted_channels SELECT day, channel_id FROM daily_posts WHERE active_at > (day - 7) * 86400000;

ALTER TABLE sessions ADD COLUMN is_private INTEGER NOT NULL DEFAULT 0; -- whether only its one member may see it
