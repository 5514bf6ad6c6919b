package twentyone.puzzle;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import twentyone.game.Game;
import twentyone.game.Review;

/**
 * One player's tries at the puzzle of a day. They start, against perfect play.
 *
 * @param tries for each try that has been begun, how many numbers the player said in each call
 */
public record Puzzle(LocalDate date, List<List<Integer>> tries) {
    public static final int TRIES = 3;

    public enum State {
        PLAYING,
        /** The last call threw the win away, and a try is left. */
        SLIPPED,
        SOLVED,
        FAILED
    }

    public static Puzzle of(LocalDate date) {
        return new Puzzle(date, List.of(List.of()));
    }

    /**
     * The latest try. It stops at a call that throws the win away, because the computer's answer would hint at the
     * right call.
     */
    public Game game() {
        Game game = Game.start(DailyBoard.of(date), 2);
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
     * Counts the player's calls and new tries. Buttons carry it, so that a tap on an outdated board can be recognized.
     */
    public int step() {
        return tries.size() - 1 + tries.stream().mapToInt(List::size).sum();
    }

    /** Empty if that call cannot be made now. */
    public Optional<Puzzle> call(int amount) {
        if (state() != State.PLAYING || amount < 1 || amount > game().mostNumbers()) {
            return Optional.empty();
        }
        return Optional.of(new Puzzle(date, plus(tries.subList(0, tries.size() - 1), plus(latestTry(), amount))));
    }

    /** Empty unless a try has just ended, and another is left. */
    public Optional<Puzzle> tryAgain() {
        return state() == State.SLIPPED ? Optional.of(new Puzzle(date, plus(tries, List.of()))) : Optional.empty();
    }

    /** The game in which both play their best. */
    public Game winningLine() {
        Game game = Game.start(DailyBoard.of(date), 2);
        while (!game.isOver()) {
            game = game.call(game.perfectCall().amount());
        }
        return game;
    }

    private static boolean keptTheWin(Game game) {
        return game.lastCall().map(new Review(game)::leaderAfter).orElse(0) == 0;
    }

    private List<Integer> latestTry() {
        return tries.get(tries.size() - 1);
    }

    private static <T> List<T> plus(List<T> list, T last) {
        return Stream.concat(list.stream(), Stream.of(last)).toList();
    }
}
