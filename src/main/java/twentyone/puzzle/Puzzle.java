package twentyone.puzzle;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import twentyone.game.Game;
import twentyone.game.Review;
import twentyone.game.Rules;
import twentyone.game.Stars;

/**
 * One player's tries at the puzzle of a day. They start, against perfect play.
 *
 * @param tries for each try that has been begun, how many numbers the player said in each call from the start
 */
public record Puzzle(LocalDate date, Stars layout, List<List<Integer>> tries) {
    public static final int TRIES = 3;

    /** So that midnight cuts nobody short, a puzzle stays open this long into the next day. */
    private static final Duration GRACE = Duration.ofHours(1);

    public enum State {
        PLAYING,
        /** The last call threw the win away, and a try is left. */
        SLIPPED,
        SOLVED,
        FAILED
    }

    public static Puzzle of(LocalDate date) {
        return new Puzzle(date, DailyLayouts.of(date), List.of(List.of()));
    }

    public Instant nextPuzzleAt() {
        return date.plusDays(1).atStartOfDay(ZoneOffset.UTC).toInstant();
    }

    /** Whether it can still be played, and shared with a group. */
    public boolean isOpenAt(Instant time) {
        return time.isBefore(nextPuzzleAt().plus(GRACE));
    }

    /**
     * The latest try. It stops at a call that throws the win away, because the computer's answer would hint at the
     * right call.
     */
    public Game game() {
        return gameOf(latestTry());
    }

    /** Each try that ended in a slip, up to that call. */
    public List<Game> slips() {
        return tries.stream()
                .map(this::gameOf)
                .filter(game -> !keptTheWin(game))
                .toList();
    }

    private Game gameOf(List<Integer> amounts) {
        Game game = Game.start(Rules.PLAIN.withVariant(layout), 2);
        for (int amount : amounts) {
            game = game.call(amount);
            if (!game.isOver() && keptTheWin(game)) {
                game = game.call(game.perfectCall().amount());
            }
        }
        return game;
    }

    public State state() {
        Game game = game();
        if (keptTheWin(game)) {
            return game.isOver() ? State.SOLVED : State.PLAYING;
        }
        return tries.size() < TRIES ? State.SLIPPED : State.FAILED;
    }

    public boolean isOver() {
        return state() == State.SOLVED || state() == State.FAILED;
    }

    /**
     * Grows with each call and new try. Buttons carry it, so that a tap on an outdated board can be recognized. Its hundreds
     * tell a layout with traps from the one that the same day had in an earlier release.
     */
    public int step() {
        return (layout.traps().isEmpty() ? 0 : 200)
                + tries.size()
                - 1
                + tries.stream().mapToInt(List::size).sum();
    }

    /** Without traps, old buttons count from 0 or from 100. */
    boolean isAt(int step) {
        return step() == (step < 200 ? step % 100 : step);
    }

    /** Empty if that call cannot be made now. */
    public Optional<Puzzle> call(int amount) {
        if (state() != State.PLAYING || amount < 1 || amount > game().mostNumbers() || isRuledOut(amount)) {
            return Optional.empty();
        }
        return Optional.of(withTries(plus(allButLast(tries), plus(latestTry(), amount))));
    }

    /** Whether an earlier try has already ended with that call from this position. */
    public boolean isRuledOut(int amount) {
        return allButLast(tries).contains(plus(latestTry(), amount));
    }

    /** Goes back to just before the slip. Empty unless a try has just ended, and another is left. */
    public Optional<Puzzle> tryAgain() {
        return state() == State.SLIPPED
                ? Optional.of(withTries(plus(tries, allButLast(latestTry()))))
                : Optional.empty();
    }

    /** For a try that has ended in a slip: the win that goes on from the player's right calls. */
    public Game winningLine() {
        return gameOf(allButLast(latestTry())).playedOut();
    }

    private Puzzle withTries(List<List<Integer>> next) {
        return new Puzzle(date, layout, next);
    }

    private static boolean keptTheWin(Game game) {
        return game.lastCall().map(new Review(game)::leaderAfter).orElse(0) == 0;
    }

    private List<Integer> latestTry() {
        return tries.get(tries.size() - 1);
    }

    private static <T> List<T> allButLast(List<T> list) {
        return list.subList(0, list.size() - 1);
    }

    private static <T> List<T> plus(List<T> list, T last) {
        return Stream.concat(list.stream(), Stream.of(last)).toList();
    }
}
