package twentyone.puzzle;

import static java.util.Map.entry;

import com.google.common.base.Joiner;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import jakarta.inject.Inject;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import twentyone.db.Database;
import twentyone.records.Contest;
import twentyone.records.Records;
import twentyone.service.RunDays;
import twentyone.session.DiscordTime;
import twentyone.session.Place;
import twentyone.session.Reason;
import twentyone.session.Request;

/** The results that members share with a community, and its streak. A share counts at once, whether or not its card is then seen. */
public record Shares(
        Database database, PuzzleStore puzzles, DailyPosts posts, DiscordTime time, RunDays days, Records records) {
    /**
     * What a share's message shows.
     *
     * @param group empty if the share came too late to count
     */
    public record Card(Share share, int streak, Optional<GroupResults> group) {}

    private static final int TOO_LATE = 0;

    private static final String KEY = "community_id, day, member_id";
    private static final String ONE = "community_id = ? AND day = ? AND member_id = ?";

    @Inject
    public Shares {}

    /** Stores the share, its points and the group's streak in one transaction. */
    public Card share(Request request, LocalDate date) {
        Progress progress = puzzles.load(request.member());
        Puzzle puzzle = progress.find(date).filter(Puzzle::isOver).orElseThrow(Reason.PUZZLE_OUTDATED::refusal);
        if (mayHaveBeenSharedHere(request.member(), date)) {
            throw Reason.PUZZLE_PAST.refusal();
        }
        Share share = Share.of(request.member(), puzzle);
        boolean counts = puzzle.isOpenAt(time.now());
        return database.transaction(() -> {
            store(request, share, counts);
            if (counts && share.isSolved()) {
                addToStreak(request.place().community(), date);
                if (!request.isAlone()) {
                    records.addPoints(
                            Contest.PUZZLE, YearMonth.from(date), request.place(), share.member(), share.points());
                }
            }
            return new Card(
                    share,
                    progress.totals(time.today(), days.absences()).streak(),
                    counts ? Optional.of(results(request.place().community(), date, date)) : Optional.empty());
        });
    }

    /** For a puzzle that is over. */
    public Sharing sharingOf(Request request, Puzzle puzzle) {
        YearMonth month = YearMonth.from(puzzle.date());
        if (database.exists(
                "SELECT 1 FROM shares WHERE " + ONE, request.place().community(), puzzle.date(), request.member())) {
            return new Sharing.Done(
                    records.standing(Contest.PUZZLE, Optional.of(month), request.place(), request.member()),
                    month.equals(YearMonth.from(time.today())));
        }
        return request.isAlone()
                ? new Sharing.Alone()
                : new Sharing.Offered(
                        puzzle.isOpenAt(time.now())
                                ? Share.of(request.member(), puzzle).points()
                                : 0);
    }

    /** Notes that a card with the group's results has appeared as that message. Returns the channel's cards that it replaces, by their messages. */
    public Map<Long, Share> shown(Place place, Share share, long message) {
        return database.transaction(() -> {
            database.update("shares", Map.of("card_id", message), ONE, place.community(), share.date(), share.member());
            return replaceOlderCards(place);
        });
    }

    /** Takes away the member's points there, and their results from later cards and posts. Their shares stay, or they could share again. */
    public void clear(Place place, long member) {
        database.transaction(() -> {
            records.clearPoints(place, member);
            return database.execute(
                    "UPDATE shares SET score = -abs(score) WHERE community_id = ? AND member_id = ?",
                    place.community(),
                    member);
        });
    }

    /** The results for the puzzle of {@code date}, and the streak as it stands on {@code today}. */
    public GroupResults results(long community, LocalDate date, LocalDate today) {
        SortedMap<Integer, List<Long>> members = new TreeMap<>();
        database.list(
                        row -> entry(row.getInt("score"), row.getLong("member_id")),
                        "SELECT score, member_id FROM shares WHERE community_id = ? AND day = ? AND score > ? ORDER BY request_id",
                        community,
                        date,
                        TOO_LATE)
                .forEach(result -> members.computeIfAbsent(result.getKey(), score -> new ArrayList<>())
                        .add(result.getValue()));
        return new GroupResults(members, streak(community).daysOn(today, days.absences()));
    }

    /** Deletes some of what no card or post can need any more. Call it often. */
    public void prune(LocalDate today) {
        database.deleteSome("shares", KEY, "day < ?", oldestKept(today));
        posts.prune(today);
        database.deleteSome(
                "group_streaks",
                "community_id",
                "solved_day < ?",
                Streak.earliestLast(oldestKept(today), days.absences()));
    }

    /** Erases some of the member's results. Returns true once they are all gone. */
    public boolean eraseMember(long member) {
        return database.deleteSome("shares", KEY, "member_id = ?", member);
    }

    /** Erases some of the server's results. Returns true once they are all gone, with its streak and its daily post. */
    public boolean eraseServer(long server) {
        posts.turnOff(server);
        database.execute("DELETE FROM group_streaks WHERE community_id = ?", server);
        return database.deleteSome("shares", KEY, "community_id = ?", server);
    }

    /** The daily post shows yesterday's results. */
    private static LocalDate oldestKept(LocalDate today) {
        return today.minusDays(1);
    }

    /** Where so old a puzzle has been shared is no longer known, so it can only be shared once in all. */
    private boolean mayHaveBeenSharedHere(long member, LocalDate date) {
        return date.isBefore(oldestKept(time.today())) && puzzles.hasShared(member, date);
    }

    private void store(Request request, Share share, boolean counts) {
        Place place = request.place();
        boolean isNew = database.insert(
                "shares",
                Map.of(
                        "community_id",
                        place.community(),
                        "day",
                        share.date(),
                        "member_id",
                        share.member(),
                        "request_id",
                        request.id(),
                        "squares",
                        Joiner.on(' ').join(share.squares()),
                        "score",
                        counts ? share.score() : TOO_LATE,
                        "channel_id",
                        place.channel()));
        if (!isNew) {
            // In a deploy both processes get the tap, and the one that stored it answers.
            boolean isRepeat = database.exists(
                    "SELECT 1 FROM shares WHERE request_id = ? AND " + ONE,
                    request.id(),
                    place.community(),
                    share.date(),
                    share.member());
            throw (isRepeat ? Reason.REPEAT : Reason.PUZZLE_SHARED).refusal();
        }
        puzzles.noteShared(share.member(), share.date());
        posts.noteShare(place.server());
    }

    private Streak streak(long community) {
        return database.first(Streak::read, "SELECT * FROM group_streaks WHERE community_id = ?", community)
                .orElse(Streak.NONE);
    }

    private void addToStreak(long community, LocalDate date) {
        Map<String, Object> row =
                new HashMap<>(streak(community).plus(date, days.absences()).columns());
        row.put("community_id", community);
        if (!database.insert("group_streaks", row)) {
            database.update("group_streaks", row, "community_id = ?", community);
        }
    }

    /** Cards may be noted in any order, but the newest has the highest id. */
    private Map<Long, Share> replaceOlderCards(Place place) {
        String cards = "community_id = ? AND channel_id = ? AND card_id > 0";
        TreeMap<Long, Share> all = new TreeMap<>(ImmutableMap.copyOf(database.list(
                row -> entry(row.getLong("card_id"), read(row)),
                "SELECT * FROM shares WHERE " + cards,
                place.community(),
                place.channel())));
        long newest = all.isEmpty() ? 0 : all.lastKey();
        database.update(
                "shares", Map.of("card_id", 0), cards + " AND card_id < ?", place.community(), place.channel(), newest);
        return all.headMap(newest);
    }

    private static Share read(ResultSet row) throws SQLException {
        return new Share(
                row.getLong("member_id"),
                LocalDate.ofEpochDay(row.getLong("day")),
                Splitter.on(' ')
                        .splitToStream(row.getString("squares"))
                        .map(Integer::valueOf)
                        .toList(),
                Math.abs(row.getInt("score")) != Share.FAILED);
    }
}
