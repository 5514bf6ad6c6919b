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
