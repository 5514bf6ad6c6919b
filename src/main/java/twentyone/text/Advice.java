package twentyone.text;

import java.util.function.IntFunction;
import twentyone.game.Call;
import twentyone.game.Game;
import twentyone.game.Reading;
import twentyone.game.Review;
import twentyone.session.Reason;

/** Tells a player about their calls: what to say, what went wrong, and why. */
public final class Advice {
    private Advice() {}

    /** The best call, and on a second line why. */
    public static String hint(Game game, Text text) {
        Call best = game.perfectCall();
        String call = game.winningCall().isPresent() ? text.get("hint.call", best.numbers()) : text.get("hint.none");
        return call + "\n" + VariantText.of(game).hintReason(game, best, text);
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
                                    + VariantText.of(game).costOfSlip(game, call, slip.better(), text))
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
}
