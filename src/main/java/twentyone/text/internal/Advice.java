package twentyone.text.internal;

import java.util.function.IntFunction;
import twentyone.game.Game;
import twentyone.game.Reading;
import twentyone.game.Review;
import twentyone.game.Rules;
import twentyone.session.Reason;
import twentyone.session.Refusal;
import twentyone.text.Text;

/** Tells a player about their calls: what to say, what went wrong, and why. */
public final class Advice {
    private Advice() {}

    /** The best call, and on a second line why. */
    public static String hint(Game game, Text text) {
        Rules rules = game.rules();
        return game.winningCall()
                        .map(call -> text.get("hint.call", call.numbers()))
                        .orElse(text.get("hint.none")) + "\n"
                + text.get("hint.why", rules.winningStops(game.count()), rules.max() + 1, rules.target());
    }

    /** The first call that threw a win away, if one did. */
    public static String firstSlip(Game game, IntFunction<String> nameOfSeat, Text text) {
        return new Review(game)
                .firstSlip()
                .map(slip -> {
                    String name = nameOfSeat.apply(slip.better().seat());
                    String better = slip.better().numbers();
                    return slip.played()
                            .map(call -> text.get("review.slip", name, call.numbers(), better))
                            .orElse(text.get("review.wrong_call", name, better));
                })
                .orElse(text.get("review.flawless"));
    }

    /** Why typed text was not played. */
    public static String notPlayed(Refusal refusal, Text text) {
        int next = refusal.session().game().next();
        return refusal.reading() instanceof Reading.Wrong wrong
                ? text.get(wrong.exit(), wrong.number()) + " " + text.get(Reason.WRONG_CALL, next)
                : text.get((Reading.NoCall) refusal.reading(), next);
    }
}
