-- Every table gets a new name, so that a process of an earlier release that is still running can store nothing more.
-- The order is that in which such a process locks them, so that the two do not deadlock.
ALTER TABLE channel RENAME TO channels;
ALTER TABLE handled RENAME TO requests;
ALTER TABLE session RENAME TO sessions;
ALTER TABLE seat RENAME TO seats;
ALTER TABLE tally RENAME TO tallies;
ALTER TABLE rivalry RENAME TO rivalries;
ALTER TABLE points RENAME TO standings;
ALTER TABLE server RENAME TO servers;
ALTER TABLE puzzle RENAME TO puzzles;

-- The members whose data is being erased, so that a restart can finish that.
CREATE TABLE forgetting (
    member_id BIGINT PRIMARY KEY
) ${keyed};

-- Who starts the pair's next duel that has other rules than the server's. Those take turns apart from the others.
ALTER TABLE rivalries ADD COLUMN starts_other INTEGER NOT NULL DEFAULT 0;
UPDATE rivalries SET starts_other = starts;

-- A member has two puzzles, because yesterday's can still be finished after today's has been opened.
ALTER TABLE puzzles ADD COLUMN old_board INTEGER NOT NULL DEFAULT 1; -- whether it is on the board that 1.1.0 drew for its day
ALTER TABLE puzzles ADD COLUMN earlier_day BIGINT NOT NULL DEFAULT 0;
ALTER TABLE puzzles ADD COLUMN earlier_tries TEXT NOT NULL DEFAULT '';
ALTER TABLE puzzles ADD COLUMN earlier_old_board INTEGER NOT NULL DEFAULT 1;

-- The streak as it was before its last day, for a puzzle that is solved after the next one.
ALTER TABLE puzzles ADD COLUMN streak_before INTEGER NOT NULL DEFAULT 0;
ALTER TABLE puzzles ADD COLUMN solved_day_before BIGINT NOT NULL DEFAULT 0;
UPDATE puzzles SET streak_before = streak - 1, solved_day_before = solved_day - 1 WHERE streak > 1;

ALTER TABLE puzzles ADD COLUMN shared_day BIGINT NOT NULL DEFAULT 0; -- of the latest puzzle that was shared anywhere
UPDATE puzzles SET shared_day = day WHERE shared = 1;
ALTER TABLE puzzles DROP COLUMN shared;

-- The results that were shared in each community, for today's and yesterday's puzzle.
CREATE TABLE shares (
    community_id BIGINT NOT NULL,
    day          BIGINT NOT NULL,
    member_id    BIGINT NOT NULL,
    request_id   BIGINT NOT NULL,
    squares      TEXT NOT NULL, -- the number of calls in each try, such as 2 5
    score        INTEGER NOT NULL, -- the try that solved it, 4 if none did, and 0 if it came too late to count
    channel_id   BIGINT NOT NULL,
    sending_at   BIGINT, -- when its card was sent, until that is known to have appeared
    card_id      BIGINT NOT NULL DEFAULT 0, -- its message, for as long as that shows the group's results
    PRIMARY KEY (community_id, day, member_id)
) ${keyed};

CREATE INDEX shares_day ON shares (day);
CREATE INDEX shares_member ON shares (member_id);

CREATE TABLE group_streaks (
    community_id      BIGINT PRIMARY KEY,
    streak            INTEGER NOT NULL,
    solved_day        BIGINT NOT NULL,
    streak_before     INTEGER NOT NULL,
    solved_day_before BIGINT NOT NULL
) ${keyed};

CREATE INDEX group_streaks_day ON group_streaks (solved_day);

CREATE TABLE daily_posts (
    server_id  BIGINT PRIMARY KEY,
    channel_id BIGINT NOT NULL,
    hour       INTEGER NOT NULL,
    day        BIGINT NOT NULL, -- the last one that has had its post, or was skipped
    active_at  BIGINT NOT NULL -- the last share in the server, or when the post was turned on
) ${keyed};

CREATE INDEX daily_posts_day ON daily_posts (day, hour);

-- A slow duel is one whose seconds are a day. Many may be waiting, so neither the poll nor a challenge may read them all.
CREATE INDEX sessions_due ON sessions (due_at) WHERE live = 1;
CREATE INDEX sessions_unaccepted ON sessions (server_id, changed_at) WHERE seats = 0;

ALTER TABLE sessions ADD COLUMN away_seat INTEGER NOT NULL DEFAULT -1; -- the seat whose first turn is longer, if any
