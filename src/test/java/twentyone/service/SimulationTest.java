package twentyone.service;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import twentyone.game.DropOut;
import twentyone.game.Exit;
import twentyone.game.Style;
import twentyone.records.Stats;
import twentyone.session.Mode;
import twentyone.session.Phase;
import twentyone.session.Place;
import twentyone.session.Reason;
import twentyone.session.Refusal;
import twentyone.session.Request;
import twentyone.session.Session;
import twentyone.settings.Choices;
import twentyone.settings.Overrides;

/** Throws random input, repeats, time and restarts at the service, and checks what must always hold. */
class SimulationTest extends ServiceTest {
    private static final List<Place> PLACES = List.of(PLACE, new Place(100, 201));
    private static final int MEMBERS = 5;

    private final List<Session> boards = new ArrayList<>();
    private final Map<Long, Session> ended = new HashMap<>();
    private final Random random = new Random(1);

    @Test
    void holdsItsPromises() {
        for (int step = 0; step < 3000; step++) {

            switch (random.nextInt(50)) {
                case 0 -> restart();
                case 1, 2 ->
                    after(Duration.ofSeconds(random.nextInt(5) == 0 ? 700 : 40)).forEach(this::note);
                default -> act();
            }
            PLACES.forEach(this::check);
        }
        for (int week = 0; week < 3; week++) {
            after(Duration.ofDays(8)).forEach(this::note);
        }

        for (Session board : boards) {
            assertThat(ended).containsKey(board.id());
            assertThat(store.find(board.id()).orElseThrow().game())
                    .isEqualTo(ended.get(board.id()).game());
        }
        for (long member = 1; member <= MEMBERS; member++) {
            Stats stats = records.stats(PLACE, member);
            assertThat(stats.duels().won()
                            + stats.computer().won()
                            + stats.parties().won())
                    .isEqualTo(gamesWonBy(member));
        }
        assertThat(ended.values().stream()
                        .filter(session -> session.phase() == Phase.FINISHED)
                        .map(Session::mode))
                .contains(Mode.values());
        assertThat(ended.values().stream()
                        .flatMap(session -> session.game().ending().stream())
                        .map(DropOut::exit))
                .contains(Exit.TIMED_OUT, Exit.RESIGNED, Exit.SKIPPED, Exit.LEFT_WITH_TARGET);
    }

    private long gamesWonBy(long member) {
        return ended.values().stream()
                .filter(session -> session.seatOf(member) >= 0 && session.game().wonBy(session.seatOf(member)))
                .count();
    }

    private void act() {
        Session board = boards.isEmpty() ? null : boards.get(Math.max(0, boards.size() - 1 - random.nextInt(4)));
        Function<Request, Session> action = board == null || random.nextInt(5) == 0 ? command() : answerTo(board);
        Request request = board != null && random.nextInt(4) > 0
                ? by(likelyMember(board), board.place())
                : by(1L + random.nextInt(MEMBERS), PLACES.get(random.nextInt(PLACES.size())));
        try {
            note(action.apply(request));
        } catch (Refusal refusal) {
            assertThat(refusal.reason()).isNotEqualTo(Reason.REPEAT);
            return;
        }
        if (random.nextInt(4) == 0) {
            assertRefused(Reason.REPEAT, () -> note(action.apply(request)));
        }
    }

    private long likelyMember(Session board) {
        if (board.phase() == Phase.OPEN) {
            return board.mode() == Mode.DUEL
                    ? board.members().get(1)
                    : random.nextBoolean() ? board.host() : 1L + random.nextInt(MEMBERS);
        }
        return board.mover() == Session.COMPUTER ? HOST : board.mover();
    }

    private Function<Request, Session> command() {
        long other = 1L + random.nextInt(MEMBERS);
        boolean coin = random.nextBoolean();
        return switch (random.nextInt(8)) {
            case 0 -> request -> solo.start(request, Choices.NONE, coin);
            case 1 -> request -> games.resign(request);
            case 2 -> request -> games.cancel(request, other);
            case 3 -> request -> shownBoards.repost(request);
            case 4, 5 ->
                request -> invitations.party(request, new Choices(Overrides.NONE, coin, Style.REVERSE, other == 1));
            default ->
                request -> invitations.challenge(request, other, coin && other > 3 ? seconds(86_400) : Choices.NONE);
        };
    }

    private Function<Request, Session> answerTo(Session board) {
        int roll = random.nextInt(20);
        if (board.phase() == Phase.OPEN && board.mode() == Mode.PARTY) {
            return request -> roll == 0
                    ? invitations.leave(request, board.id())
                    : board.members().size() > 1 + roll % 2
                            ? noteDisplaced(invitations.begin(request, board.id()))
                            : invitations.join(request, board.id());
        }
        if (board.phase() == Phase.OPEN) {
            return request -> roll == 0
                    ? invitations.decline(request, board.id())
                    : noteDisplaced(invitations.accept(request, board.id()));
        }
        if (board.phase() != Phase.PLAYING) {
            return request -> board.mode() == Mode.COMPUTER
                    ? solo.rematch(request, board.id())
                    : noteDisplaced(invitations.rematch(request, board.id()));
        }
        return request -> roll < 4
                ? games.count(request, Integer.toString(board.game().next() + (roll == 0 ? 3 : 0)))
                : games.tap(request, board.id(), board.game().ply(), 2 + roll % 2)
                        .session();
    }

    private Session noteDisplaced(Change change) {
        change.displaced().forEach(this::note);
        return change.session();
    }

    private void note(Session session) {
        if (session.isOwed() && ended.containsKey(session.id())) {
            assertThat(shown(session).game())
                    .as("a result that is announced again")
                    .isEqualTo(ended.get(session.id()).game());
            return;
        }
        assertThat(ended)
                .as("sessions that have ended, and must not change again")
                .doesNotContainKey(session.id());
        if (session.phase() != Phase.OPEN && session.phase() != Phase.PLAYING) {
            ended.put(session.id(), session);
        }
        boards.add(random.nextInt(10) == 0 ? session : shown(session));
    }

    private void check(Place place) {
        List<Session> stored = store.load(place).sessions();
        assertThat(injector.getInstance(SessionCache.class).get(place).sessions())
                .containsExactlyInAnyOrderElementsOf(stored);
        assertThat(stored.stream()
                        .filter(session -> !session.isSlow())
                        .flatMap(session -> session.members().stream()
                                .filter(member -> member != Session.COMPUTER && session.isPlaying(member))))
                .doesNotHaveDuplicates();
    }
}
