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

/** The servers that get a post with each day's puzzle, and whose turn it is. */
public record DailyPosts(Database database, DiscordTime time, RunDays days) {
    /** With no share in a server for this long, its post pauses until the next one. */
    public static final Duration QUIET = Duration.ofDays(7);

    /** A server's post, with the last day that has had it. */
    public record Post(Place place, int hour, LocalDate day, Instant pausesAt) {
        public Instant nextAt() {
            return day.plusDays(1).atTime(hour, 0).toInstant(ZoneOffset.UTC);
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

    /** Call it once today's post has been made. Without an hour, it takes the present one. */
    public Post turnOn(Place place, Optional<Integer> hour) {
        OffsetDateTime now = time.now().atOffset(ZoneOffset.UTC);
        Post post = new Post(
                place,
                hour.orElse(now.getHour()),
                now.toLocalDate(),
                days.absences().endOf(QUIET, now.toInstant()));
        return database.transaction(() -> {
            turnOff(place.server());
            database.insert(
                    "daily_posts",
                    Map.of(
                            "server_id",
                            place.server(),
                            "channel_id",
                            place.channel(),
                            "hour",
                            post.hour(),
                            "day",
                            post.day(),
                            "active_at",
                            now.toInstant()));
            return post;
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

    /** The posts whose hour has come today, and that nobody has claimed. Days that were missed are not made up for. */
    public List<Post> due(Instant now) {
        OffsetDateTime utc = now.atOffset(ZoneOffset.UTC);
        return select("day < ? AND hour <= ?", utc.toLocalDate(), utc.getHour());
    }

    /** Stores the day before its post is sent. Only one caller gets true for a day, in whichever process. */
    public boolean claim(Place place, LocalDate day) {
        return database.update(
                        "daily_posts",
                        Map.of("day", day),
                        "server_id = ? AND channel_id = ? AND day < ?",
                        place.server(),
                        place.channel(),
                        day)
                == 1;
    }

    void noteShare(long server) {
        database.update("daily_posts", Map.of("active_at", time.now()), "server_id = ?", server);
    }

    private List<Post> select(String condition, Object... arguments) {
        Absences absences = days.absences();
        return database.list(
                row -> new Post(
                        new Place(row.getLong("server_id"), row.getLong("channel_id")),
                        row.getInt("hour"),
                        LocalDate.ofEpochDay(row.getLong("day")),
                        absences.endOf(QUIET, Instant.ofEpochMilli(row.getLong("active_at")))),
                "SELECT * FROM daily_posts WHERE " + condition,
                arguments);
    }
}
