package twentyone.records;

import jakarta.inject.Inject;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.YearMonth;
import java.util.List;
import java.util.Optional;
import twentyone.db.Database;
import twentyone.game.Level;
import twentyone.session.DiscordTime;
import twentyone.session.Place;
import twentyone.session.Score;

/** Reads and deletes the records. They are running totals, which {@link Results} adds to. */
public record Records(Database database, DiscordTime time) {

    private static final String TALLY_KEY = "community_id, member_id";
    private static final String RIVALRY_KEY = "server_id, member_id, rival_id";
    private static final String STANDING_KEY = "server_id, period, member_id";

    private static final String STANDINGS = """
            SELECT member_id, points,
                   (SELECT count(*) + 1 FROM standings
                    WHERE server_id = p.server_id AND period = p.period AND points > p.points) AS place
            FROM standings p WHERE server_id = ? AND period = ?
            """;

    @Inject
    public Records {}

    public Stats stats(Place place, long member) {
        return database.first(
                        Records::readStats,
                        "SELECT * FROM tallies WHERE community_id = ? AND member_id = ?",
                        place.community(),
                        member)
                .orElse(Stats.NONE);
    }

    /** The member's duels against one rival. */
    public Score against(Place place, long member, long rival) {
        return new Score(
                rivalry(place, member, rival).map(Rivalry::wins).orElse(0),
                rivalry(place, rival, member).map(Rivalry::wins).orElse(0));
    }

    /** The table of that month, or without one of all time. */
    public Leaderboard leaderboard(Contest contest, Optional<YearMonth> month, Place place, long member) {
        String period = contest.period(month);
        List<Leaderboard.Standing> top = database.list(
                Records::readStanding,
                STANDINGS + "ORDER BY points DESC, member_id LIMIT " + Leaderboard.SIZE,
                place.community(),
                period);
        int moreTied = top.size() < Leaderboard.SIZE ? 0 : tiedAfter(top.get(Leaderboard.SIZE - 1), place, period);
        return new Leaderboard(top, moreTied, standing(contest, month, place, member));
    }

    /** Empty if the member has no points there. */
    public Optional<Leaderboard.Standing> standing(
            Contest contest, Optional<YearMonth> month, Place place, long member) {
        return database.first(
                Records::readStanding,
                STANDINGS + "AND member_id = ?",
                place.community(),
                contest.period(month),
                member);
    }

    /** Adds them to that month and to all time. */
    public void addPoints(Contest contest, YearMonth month, Place place, long member, int points) {
        String total = """
        INSERT INTO standings (server_id, period, member_id, points) VALUES (?, ?, ?, ?)
        ON CONFLICT (server_id, period, member_id) DO UPDATE SET points = standings.points + excluded.points""";
        database.execute(total, place.community(), contest.period(Optional.empty()), member, points);
        database.execute(total, place.community(), contest.period(Optional.of(month)), member, points);
    }

    public void clearPoints(Place place, long member) {
        database.execute("DELETE FROM standings WHERE server_id = ? AND member_id = ?", place.community(), member);
    }

    /** Erases some of the member's records. Returns true once they are all gone. */
    public boolean eraseMember(long member) {
        return database.deleteSome("rivalries", RIVALRY_KEY, "member_id = ?", member)
                && database.deleteSome("rivalries", RIVALRY_KEY, "rival_id = ?", member)
                && database.deleteSome("standings", STANDING_KEY, "member_id = ?", member)
                && database.deleteSome("tallies", TALLY_KEY, "member_id = ?", member);
    }

    /** Erases some of the server's records. Returns true once they are all gone. */
    public boolean eraseServer(long server) {
        return database.deleteSome("rivalries", RIVALRY_KEY, "server_id = ?", server)
                && database.deleteSome("standings", STANDING_KEY, "server_id = ?", server)
                && database.deleteSome("tallies", TALLY_KEY, "community_id = ?", server);
    }

    /** Empty until the two have started a duel in that community. */
    Optional<Rivalry> rivalry(Place place, long member, long rival) {
        return database.first(
                row -> new Rivalry(
                        row.getInt("wins"),
                        row.getBoolean("starts"),
                        row.getBoolean("starts_other"),
                        row.getLong("point_day") == time.today().toEpochDay() ? row.getInt("day_points") : 0),
                "SELECT * FROM rivalries WHERE server_id = ? AND member_id = ? AND rival_id = ?",
                place.community(),
                member,
                rival);
    }

    /** The points that the member has scored today, against all rivals together. */
    int pointsToday(Place place, long member) {
        return database.first(
                        row -> row.getInt(1),
                        "SELECT day_points FROM tallies WHERE community_id = ? AND member_id = ? AND point_day = ?",
                        place.community(),
                        member,
                        time.today())
                .orElse(0);
    }

    private int tiedAfter(Leaderboard.Standing last, Place place, String period) {
        String query =
                "SELECT count(*) FROM standings WHERE server_id = ? AND period = ? AND points = ? AND member_id > ?";
        return database.first(row -> row.getInt(1), query, place.community(), period, last.points(), last.member())
                .orElseThrow();
    }

    private static Leaderboard.Standing readStanding(ResultSet row) throws SQLException {
        return new Leaderboard.Standing(row.getInt("place"), row.getLong("member_id"), row.getInt("points"));
    }

    private static Stats readStats(ResultSet row) throws SQLException {
        return new Stats(
                new Score(row.getInt("duel_won"), row.getInt("duel_lost")),
                new Score(row.getInt("computer_won"), row.getInt("computer_lost")),
                new Score(row.getInt("party_won"), row.getInt("party_lost")),
                row.getInt("streak"),
                row.getInt("best_streak"),
                Level.ofStrength(row.getInt("hardest")));
    }
}
