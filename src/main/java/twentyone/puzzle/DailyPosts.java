package twentyone.puzzle;

import jakarta.inject.Inject;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import twentyone.db.Database;
import twentyone.service.Absences;
import twentyone.service.RunDays;
import twentyone.session.DiscordTime;
import twentyone.session.Place;

/** The servers that get a post with each day's puzzle, and whose post is due. */
public record DailyPosts(Database database, DiscordTime time, RunDays days) {
    /** With no share in a server for this long, its post pauses until the next one. */
    public static final Duration QUIET = Duration.ofDays(7);

    /** Yesterday's results can change until this hour. */
    private static final int FIRST_HOUR = 1;

    /**
     * A server's post.
     *
     * @param day the last day whose post has been sent, or skipped
     * @param isAsked whether today's is due whatever the hour, because it has just been turned on
     * @param resultsDay the last day on which it appeared with results
     */
    public record Post(
            Place place,
            int hour,
            LocalDate day,
            boolean isAsked,
            LocalDate resultsDay,
            Instant pausesAt,
            PostFailure failure) {
        /** The next one that goes out by the clock. */
        public Instant nextAt() {
            return day.plusDays(isAsked ? 2 : 1)
                    .atTime(Math.max(hour, FIRST_HOUR), 0)
                    .toInstant(ZoneOffset.UTC);
        }

        public boolean isPausedAt(Instant time) {
            return !time.isBefore(pausesAt);
        }
    }

    @Inject
    public DailyPosts {}

    public Optional<Post> of(long server) {
        return select("server_id = ?", server).stream().findFirst();
    }

    /** Makes today's post due now, unless that channel has had it. Without an hour, it takes the present one. */
    public Post turnOn(Place place, Optional<Integer> hour) {
        OffsetDateTime now = time.now().atOffset(ZoneOffset.UTC);
        LocalDate today = now.toLocalDate();
        return database.transaction(() -> {
            boolean hasHadIt = database.exists(
                    "SELECT 1 FROM posted_channels WHERE day = ? AND channel_id = ?", today, place.channel());
            Map<String, Object> row = Map.of(
                    "server_id",
                    place.server(),
                    "channel_id",
                    place.channel(),
                    "hour",
                    hour.orElse(now.getHour()),
                    "day",
                    hasHadIt ? today : today.minusDays(1),
                    "asked_day",
                    today,
                    "active_at",
                    now.toInstant(),
                    "failure",
                    PostFailure.NONE);
            if (!database.insert("daily_posts", row)) {
                database.update("daily_posts", row, "server_id = ?", place.server());
            }
            return of(place.server()).orElseThrow();
        });
    }

    public void turnOff(long server) {
        database.execute("DELETE FROM daily_posts WHERE server_id = ?", server);
    }

    /** Returns false if the server's post does not go to that channel. */
    public boolean turnOffIn(Place place) {
        return database.execute(
                        "DELETE FROM daily_posts WHERE server_id = ? AND channel_id = ?",
                        place.server(),
                        place.channel())
                > 0;
    }

    /** Today's posts that are due, and that nobody has claimed. Days that were missed are not made up for. */
    public List<Post> due(Instant now) {
        OffsetDateTime utc = now.atOffset(ZoneOffset.UTC);
        return select(
                "day < ? AND (asked_day = ? OR hour <= ?)",
                utc.toLocalDate(),
                utc.toLocalDate(),
                utc.getHour() < FIRST_HOUR ? -1 : utc.getHour());
    }

    /** Stores the day before its post is sent. Only one caller gets true, in whichever process, and none if the post is paused. */
    public boolean claim(Place place, LocalDate day) {
        return database.transaction(() -> database.update(
                                "daily_posts",
                                Map.of("day", day),
                                "server_id = ? AND channel_id = ? AND day < ?",
                                place.server(),
                                place.channel(),
                                day)
                        == 1
                && !of(place.server()).orElseThrow().isPausedAt(time.now())
                && database.insert("posted_channels", Map.of("day", day, "channel_id", place.channel())));
    }

    public void notePosted(Place place, LocalDate day, boolean hadResults) {
        note(
                place,
                hadResults
                        ? Map.of("failure", PostFailure.NONE, "results_day", day)
                        : Map.of("failure", PostFailure.NONE));
    }

    /** A channel that surely did not get the post can have it when an admin turns it on again. */
    public void noteFailure(Place place, LocalDate day, PostFailure failure) {
        note(place, Map.of("failure", failure));
        if (failure != PostFailure.DISCORD) {
            database.execute("DELETE FROM posted_channels WHERE day = ? AND channel_id = ?", day, place.channel());
        }
    }

    void noteShare(long server) {
        database.update("daily_posts", Map.of("active_at", time.now()), "server_id = ?", server);
    }

    void prune(LocalDate today) {
        database.deleteSome("posted_channels", "day, channel_id", "day < ?", today);
    }

    private void note(Place place, Map<String, Object> values) {
        database.update("daily_posts", values, "server_id = ? AND channel_id = ?", place.server(), place.channel());
    }

    private List<Post> select(String condition, Object... arguments) {
        Absences absences = days.absences();
        long today = time.today().toEpochDay();
        return database.list(
                row -> new Post(
                        new Place(row.getLong("server_id"), row.getLong("channel_id")),
                        row.getInt("hour"),
                        LocalDate.ofEpochDay(row.getLong("day")),
                        row.getLong("asked_day") == today && row.getLong("day") < today,
                        LocalDate.ofEpochDay(row.getLong("results_day")),
                        absences.endOf(QUIET, Instant.ofEpochMilli(row.getLong("active_at"))),
                        PostFailure.valueOf(row.getString("failure"))),
                "SELECT * FROM daily_posts WHERE " + condition,
                arguments);
    }
}
