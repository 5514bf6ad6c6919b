package twentyone.text;

import static java.util.stream.Collectors.joining;

import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import twentyone.game.Call;
import twentyone.game.Game;
import twentyone.game.Reading;
import twentyone.game.Review;
import twentyone.game.Rules;
import twentyone.game.Variant;
import twentyone.session.Reason;

/** Tells a player about their calls: what to say, what went wrong, and why. */
public final class Advice {
    private Advice() {}

    /** How the game is played, in a few lines. */
    public static String rules(int max, int target, boolean stars, Text text) {
        return stars
                ? text.get("help.stars", Rules.PLAIN.max(), Rules.PLAIN.target())
                : text.get("help.rules", max, target);
    }

    /** The points of seats 0 and 1, as in {@code 3 – 2}. */
    public static String score(Game game) {
        return IntStream.of(0, 1)
                .map(seat -> game.variant().points(game, seat))
                .mapToObj(points -> points < 0 ? "(" + points + ")" : Integer.toString(points))
                .collect(joining(" – "));
    }

    public static Optional<String> starsLeft(Game game, Text text) {
        String left = game.variant().stars().stream()
                .filter(star -> star > game.count())
                .map(String::valueOf)
                .collect(joining(" "));
        return left.isEmpty() || game.isOver() ? Optional.empty() : Optional.of(text.get("stars.left", left));
    }

    /** The best call, and on a second line why. */
    public static String hint(Game game, Text text) {
        Rules rules = game.rules();
        Call best = game.perfectCall();
        int lead = game.variant().leadAfter(game, best);
        String why = game.variant().keepsScore()
                ? text.get(lead > 0 ? "hint.ahead" : "hint.behind", Math.abs(lead), best.numbers())
                : text.get("hint.why", rules.winningStops(game.count()), rules.max() + 1, rules.target());
        return (lead > 0 ? text.get("hint.call", best.numbers()) : text.get("hint.none")) + "\n" + why;
    }

    /** By how much the leader is ahead after a call, as {@code " +1"}, where there are points. */
    public static String margin(Game game, Call call) {
        return game.variant().keepsScore() ? " +" + Math.abs(game.variant().leadAfter(game, call)) : "";
    }

    /** The first call that threw a win away, if one did. */
    public static String firstSlip(Game game, IntFunction<String> nameOfSeat, Text text) {
        return new Review(game)
                .firstSlip()
                .map(slip -> {
                    String name = nameOfSeat.apply(slip.better().seat());
                    String better = slip.better().numbers();
                    return slip.played()
                            .map(call -> text.get("review.slip", name, call.numbers(), better)
                                    + inPoints(game, call, slip.better(), text))
                            .orElse(text.get("review.wrong_call", name, better));
                })
                .orElse(text.get("review.flawless"));
    }

    /** Why typed text was not played. */
    public static String notPlayed(Reading reading, Game game, Text text) {
        return reading instanceof Reading.Wrong wrong
                ? text.get(wrong.exit(), wrong.number()) + " " + text.get(Reason.WRONG_CALL, game.next())
                : text.get((Reading.NoCall) reading, game.next());
    }

    private static String inPoints(Game game, Call played, Call better, Text text) {
        Variant variant = game.variant();
        return variant.keepsScore()
                ? " " + text.get("review.points", variant.leadAfter(game, better), -variant.leadAfter(game, played))
                : "";
    }
}
