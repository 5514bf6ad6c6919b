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

/**
 * One player's tries at the puzzle of a day. They start, against perfect play.
 * @param isOnOldLayout see {@link DailyLayouts#oldOf}
 * @param tries for each try that has been begun, how many numbers the player said in each call from the start
 */
public record Puzzle(LocalDate date, boolean isOnOldLayout, List<List<Integer>> tries) {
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
        return new Puzzle(date, date.isBefore(DailyLayouts.FIRST_OF_THE_LISTS), List.of(List.of()));
    }

    public Instant nextPuzzleAt() {
        return date.plusDays(1).atStartOfDay(ZoneOffset.UTC).toInstant();
    }

    /** Whether it can still be played, and shared with a group. */
    boolean isOpenAt(Instant time) {
        return time.isBefore(nextPuzzleAt().plus(GRACE));
    }

    /**
     * The latest try. It stops at a call that throws the win away, because the computer's answer would hint at the
     * right call.
     */
    public Game game() {
        Game game = start();
        for (int amount : latestTry()) {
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
     * Grows with each call and new try. Buttons carry it, so that a tap on an outdated board can be recognized. On a new layout
     * it starts at 100, so that a button under that day's old layout is outdated too.
     */
    public int step() {
        return (isOnOldLayout ? 0 : 100)
                + tries.size()
                - 1
                + tries.stream().mapToInt(List::size).sum();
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

    /** The game in which both play their best. */
    public Game winningLine() {
        Game game = start();
        while (!game.isOver()) {
            game = game.call(game.perfectCall().amount());
        }
        return game;
    }

    private Game start() {
        return Game.start(Rules.PLAIN.withVariant(isOnOldLayout ? DailyLayouts.oldOf(date) : DailyLayouts.of(date)), 2);
    }

    private Puzzle withTries(List<List<Integer>> next) {
        return new Puzzle(date, isOnOldLayout, next);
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
