package twentyone.db;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.inject.Guice;
import com.google.inject.Injector;
import java.nio.file.Path;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.LongConsumer;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import twentyone.records.Contest;
import twentyone.records.Leaderboard;
import twentyone.records.Records;
import twentyone.service.GameService;
import twentyone.service.ServiceModule;
import twentyone.service.SoloService;
import twentyone.session.Place;
import twentyone.session.Requests;
import twentyone.session.Session;
import twentyone.settings.Choices;
import twentyone.settings.Defaults;

/** Times the service on a database that is empty, and on one with a million finished duels. See docs/performance.md. */
class RecordsBenchmark {
    private static final int GAMES = 1_000_000;
    private static final int ROUNDS = 5000;
    private static final Place PLACE = new Place(1, 1);

    private long requests = 2L * GAMES;

    @Test
    @Timeout(value = 30, unit = TimeUnit.MINUTES)
    void records(@TempDir Path folder) {
        String filled = Engine.chosen().create(folder);
        try (Database empty = Database.open(Engine.chosen().create(folder.resolve("empty")));
                Database full = Database.open(filled);
                Sql patient = Sql.open(Location.of(filled))) {
            fill(patient);
            if (Engine.chosen() == Engine.POSTGRESQL) {
                // As its autovacuum would have by now.
                patient.execute("ANALYZE");
            }
            Records records = service(full).getInstance(Records.class);
            assertThat(records.leaderboard(Contest.DUELS, Optional.empty(), PLACE, 1)
                            .top())
                    .hasSize(Leaderboard.SIZE);
            for (String pass : List.of("warm-up", "measured")) {
                System.out.println(pass);
                time("a game of six moves, empty database", game(empty));
                time("a game of six moves, a million games", game(full));
                time("stats", member -> {
                    records.stats(PLACE, member);
                    records.against(PLACE, member, 1);
                });
                time(
                        "leaderboard, month",
                        member -> records.leaderboard(
                                Contest.DUELS, Optional.of(YearMonth.now(ZoneOffset.UTC)), PLACE, member));
                time("leaderboard, all", member -> records.leaderboard(Contest.DUELS, Optional.empty(), PLACE, member));
            }
        }
    }

    private static Injector service(Database database) {
        return Guice.createInjector(new ServiceModule(database, Defaults.BUILT_IN));
    }

    private LongConsumer game(Database database) {
        Injector services = service(database);
        GameService games = services.getInstance(GameService.class);
        SoloService solo = services.getInstance(SoloService.class);
        return member -> {
            Session session = solo.start(Requests.of(++requests, PLACE, member), Choices.NONE, false);
            while (!session.game().isOver()) {
                session = games.tap(
                                Requests.of(++requests, PLACE, member),
                                session.id(),
                                session.game().ply(),
                                1)
                        .session();
            }
        };
    }

    private static void time(String name, LongConsumer work) {
        long[] nanos = LongStream.rangeClosed(1, ROUNDS)
                .map(member -> {
                    long start = System.nanoTime();
                    work.accept(member);
                    return System.nanoTime() - start;
                })
                .sorted()
                .toArray();
        System.out.printf(
                "  %s: median %.2f ms, 99th percentile %.2f ms%n",
                name, nanos[ROUNDS / 2] / 1e6, nanos[ROUNDS * 99 / 100] / 1e6);
    }

    /** Every tenth duel is in server 1, among 20,000 members, and all scored this month. */
    private static void fill(Sql sql) {
        sql.transaction(() -> {
            sql.execute("""
                    WITH RECURSIVE n(i) AS (SELECT CAST(1 AS BIGINT) UNION ALL SELECT i + 1 FROM n WHERE i < ?)
                    INSERT INTO sessions (id, server_id, channel_id, mode, target, max_call, mistakes, style, knockout, surprise, level, seconds,
                                         language, point, phase, live, seats, events, opened_at, changed_at, clock_from, due_at, display, board_id)
                    SELECT i, CASE i % 10 WHEN 0 THEN 1 ELSE 2 + i % 997 END, 2 + i % 9970, 'DUEL', 21, 3, 'DISQUALIFY', 'CLASSIC', 0, 0, 'PERFECT', 60,
                           'en-US', 'SCORED', 'FINISHED', 0, 2, 'call:0:1:1 call:1:2:3 out:1:RESIGNED:0', i, i, i, i, 'SEEN', i FROM n""", GAMES);
            sql.execute(
                    "INSERT INTO seats (session_id, seat, member_id) SELECT id, 0, 1 + (id / 10) * (id / 10) / 7 % 20000 FROM sessions");
            sql.execute(
                    "INSERT INTO seats (session_id, seat, member_id) SELECT session_id, 1, 1 + (member_id + session_id % 101) % 20000 FROM seats");
            sql.execute("""
                    INSERT INTO tallies (community_id, member_id, duel_won, duel_lost)
                    SELECT server_id, member_id, sum(1 - seat), sum(seat) FROM seats JOIN sessions ON id = session_id GROUP BY 1, 2""");
            sql.execute("""
                    INSERT INTO rivalries (server_id, member_id, rival_id, starts, wins)
                    SELECT server_id, a.member_id, b.member_id, min(a.seat), sum(1 - a.seat) FROM sessions
                    JOIN seats a ON id = a.session_id JOIN seats b ON id = b.session_id AND a.seat <> b.seat GROUP BY 1, 2, 3""");
            return sql.execute("""
                    INSERT INTO standings SELECT community_id, period, member_id, duel_won
                    FROM tallies, (SELECT 'all' AS period UNION SELECT ?) AS periods WHERE duel_won > 0""", YearMonth.now(ZoneOffset.UTC).toString());
        });
    }
}
