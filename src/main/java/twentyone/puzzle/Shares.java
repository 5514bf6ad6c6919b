package twentyone.puzzle;

import static java.util.Map.entry;

import com.google.common.base.Joiner;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import jakarta.inject.Inject;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import twentyone.db.Database;
import twentyone.service.Absences;
import twentyone.service.RunDays;
import twentyone.session.DiscordTime;
import twentyone.session.Place;
import twentyone.session.Reason;
import twentyone.session.Request;

/**
 * The results that members share with a community, and its streak. A share is stored before its card is sent, so that it is
 * only sent once. It adds to the streak when the card has appeared, and is taken back if it does not appear.
 */
public record Shares(Database database, PuzzleStore puzzles, DailyPosts posts, DiscordTime time, RunDays days) {
    /**
     * What a share's message shows.
     *
     * @param group empty if the share came too late to count
     */
    public record Card(Share share, int streak, Optional<GroupResults> group) {}

    private static final int TOO_LATE = 0;

    /** A card that is not known to have appeared after this long was lost in a crash, and can be sent again. */
    private static final Duration LONGEST_SEND = Duration.ofSeconds(10);

    private static final String KEY = "community_id, day, member_id";
    private static final String ONE = "community_id = ? AND day = ? AND member_id = ?";

    @Inject
    public Shares {}

    public Card share(Request request, LocalDate date) {
        long member = request.member();
        Progress progress = puzzles.load(member);
        Puzzle puzzle = progress.find(date).filter(Puzzle::isOver).orElseThrow(Reason.PUZZLE_OUTDATED::refusal);
        // Where so old a puzzle has been shared is no longer known, so it can only be shared once in all.
        if (date.isBefore(oldestKept(time.today())) && puzzles.hasShared(member, date)) {
            throw Reason.PUZZLE_PAST.refusal();
        }
        Share share = Share.of(member, puzzle);
        boolean counts = puzzle.isOpenAt(time.now());
        long community = request.place().community();
        database.execute(
                "DELETE FROM shares WHERE sending_at < ? AND " + ONE,
                time.now().minus(LONGEST_SEND),
                community,
                date,
                member);
        database.insert(
                "shares",
                Map.of(
                        "sending_at",
                        time.now(),
                        "community_id",
                        community,
                        "day",
                        date,
                        "member_id",
                        member,
                        "request_id",
                        request.id(),
                        "squares",
                        Joiner.on(' ').join(share.squares()),
                        "score",
                        counts ? share.score() : TOO_LATE,
                        "channel_id",
                        request.place().channel()));
        // In a deploy both processes get the tap. Both then give the same answer, and Discord shows one.
        if (database.exists(
                "SELECT 1 FROM shares WHERE request_id <> ? AND " + ONE, request.id(), community, date, member)) {
            throw Reason.PUZZLE_SHARED.refusal();
        }
        return new Card(
                share,
                progress.totals(time.today(), days.absences()).streak(),
                counts ? Optional.of(results(community, date, date)) : Optional.empty());
    }

    /** Notes that the card has appeared as that message. Returns the channel's cards that it replaces, by their messages. */
    public Map<Long, Share> shown(Place place, Card card, long message) {
        Share share = card.share();
        return database.transaction(() -> {
            puzzles.noteShared(share.member(), share.date());
            posts.noteShare(place.server());
            database.execute(
                    "UPDATE shares SET sending_at = NULL WHERE " + ONE,
                    place.community(),
                    share.date(),
                    share.member());
            if (card.group().isEmpty()) {
                return Map.of();
            }
            if (share.isSolved()) {
                addToStreak(place.community(), share.date());
            }
            database.update("shares", Map.of("card_id", message), ONE, place.community(), share.date(), share.member());
            return replaceOlderCards(place);
        });
    }

    /** Takes back a share whose card the channel did not get to see. */
    public void undo(Place place, Share share) {
        database.execute("DELETE FROM shares WHERE " + ONE, place.community(), share.date(), share.member());
    }

    /** The results for the puzzle of {@code date}, and the streak as it stands on {@code today}. */
    public GroupResults results(long community, LocalDate date, LocalDate today) {
        SortedMap<Integer, List<Long>> members = new TreeMap<>();
        database.list(
                        row -> entry(row.getInt("score"), row.getLong("member_id")),
                        "SELECT score, member_id FROM shares WHERE community_id = ? AND day = ? AND score <> ? ORDER BY request_id",
                        community,
                        date,
                        TOO_LATE)
                .forEach(result -> members.computeIfAbsent(result.getKey(), score -> new ArrayList<>())
                        .add(result.getValue()));
        Streak streak = streak(community);
        Absences absences = days.absences();
        return new GroupResults(
                members,
                (members.headMap(Share.FAILED).isEmpty() ? streak : streak.plus(date, absences))
                        .daysOn(today, absences));
    }

    /** Deletes some of what no card or post can need any more. Call it often. */
    public void prune(LocalDate today) {
        database.deleteSome("shares", KEY, "day < ?", oldestKept(today));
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
                row.getInt("score") != Share.FAILED);
    }
}
