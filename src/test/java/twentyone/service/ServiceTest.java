package twentyone.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.google.inject.Guice;
import com.google.inject.Injector;
import com.google.inject.util.Modules;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Random;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;
import twentyone.db.Database;
import twentyone.db.Engine;
import twentyone.db.QueryPlans;
import twentyone.game.Style;
import twentyone.records.Records;
import twentyone.session.DiscordTime;
import twentyone.session.FakeClock;
import twentyone.session.Mode;
import twentyone.session.Place;
import twentyone.session.Reason;
import twentyone.session.Refusal;
import twentyone.session.Request;
import twentyone.session.Requests;
import twentyone.session.Session;
import twentyone.session.Setup;
import twentyone.settings.Choices;
import twentyone.settings.Defaults;
import twentyone.settings.Overrides;
import twentyone.settings.Settings;

/** Every test that extends this runs the real service on each real database. */
@ParameterizedClass
@MethodSource("twentyone.db.Engine#available")
public abstract class ServiceTest {
    protected static final Place PLACE = new Place(100, 200);
    protected static final long HOST = 1;
    protected static final long GUEST = 2;
    protected static final long THIRD = 3;

    protected final FakeClock clock = new FakeClock();

    @Parameter
    protected Engine engine;

    @TempDir
    protected Path folder;

    protected String location;

    protected Database database;
    protected Injector injector;
    protected GameService games;
    protected SoloService solo;
    protected DeadlineService deadlines;
    protected Records records;
    protected InvitationService invitations;
    protected ShownBoards shownBoards;
    protected SessionStore store;
    protected Settings settings;

    private final Random random = new Random(1);
    private long requests;
    private Instant startedAt;

    @BeforeEach
    protected void open() {
        location = engine.create(folder);
        database = Database.open(location);
        restart();
    }

    @AfterEach
    protected void close() {
        try (Database used = database) {
            QueryPlans.check(used);
        }
    }

    /** A new service with an empty cache. The old one still works, like the old process in a deploy. */
    protected void restart() {
        injector = Guice.createInjector(
                Modules.override(new ServiceModule(database, Defaults.BUILT_IN)).with(binder -> {
                    binder.bind(RandomGenerator.class).toInstance(random);
                    binder.bind(InstantSource.class).toInstance(clock);
                    binder.bind(DiscordTime.class).toInstance(clock.asDiscordTime());
                }));
        deadlines = injector.getInstance(DeadlineService.class);
        records = injector.getInstance(Records.class);
        invitations = injector.getInstance(InvitationService.class);
        shownBoards = injector.getInstance(ShownBoards.class);
        store = injector.getInstance(SessionStore.class);
        settings = injector.getInstance(Settings.class);
        startedAt = clock.instant();
        games = injector.getInstance(GameService.class);
        solo = injector.getInstance(SoloService.class);
    }

    protected Request by(long member) {
        return by(member, PLACE);
    }

    protected Request by(long member, Place place) {
        return Requests.of(++requests, place, member);
    }

    protected Request withoutBot(long member, Place place) {
        return new Request(++requests, place, member, "en-US", "en-US", true);
    }

    protected Session duel(long host, long guest, Choices choices) {
        return invitations
                .accept(
                        by(guest),
                        invitations.challenge(by(host), guest, choices).id())
                .session();
    }

    /** A party that starts at once, in that order. */
    protected Session seat(Request request, List<Long> order, Choices choices) {
        Setup setup = Setup.chosen(request, Mode.PARTY, choices, Defaults.BUILT_IN);
        return injector.getInstance(SessionCache.class)
                .change(request, state -> Session.invite(request, setup, order).start(order, List.of()))
                .session();
    }

    /** Lets time pass, and returns what there is to show for it. */
    protected List<Session> after(Duration time) {
        clock.advance(time);
        return deadlines.due().stream()
                .flatMap(due -> deadlines.settle(due, backSince(startedAt), true).stream())
                .toList();
    }

    protected static Evidence backSince(Instant outage) {
        return new Evidence(outage, outage, deadline -> Evidence.Channel.OPEN);
    }

    /** A duel in which both have called, and the loser has resigned. */
    protected Session beat(long winner, long loser, Choices choices) {
        play(duel(winner, loser, choices), 1, 1);
        return shown(games.resign(by(loser)));
    }

    protected static Choices target(int target) {
        return new Choices(new Overrides(null, target, null, null, null, null, null), false, Style.CLASSIC, false);
    }

    protected static Choices seconds(int seconds) {
        return new Choices(new Overrides(null, null, null, null, seconds, null, null), false, Style.CLASSIC, false);
    }

    protected static Choices stars(boolean stars) {
        return new Choices(new Overrides(null, null, null, null, null, null, stars), false, Style.CLASSIC, false);
    }

    protected Session shown(Session session) {
        shownBoards.shown(session, 77);
        return session;
    }

    /** Whoever is to move says each amount in turn. */
    protected Session play(Session start, int... amounts) {
        Session session = start;
        for (int amount : amounts) {
            session = games.tap(
                            by(session.mover(), session.place()),
                            session.id(),
                            session.game().ply(),
                            amount)
                    .session();
        }
        return session;
    }

    protected static Refusal assertRefused(Reason reason, Runnable request) {
        Refusal refusal = catchThrowableOfType(Refusal.class, request::run);
        assertThat(refusal).as("a refusal").isNotNull();
        assertThat(refusal.reason()).isEqualTo(reason);
        return refusal;
    }
}
