package twentyone.text;

import static java.util.stream.Collectors.joining;

import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import twentyone.game.Call;
import twentyone.game.DropOut;
import twentyone.game.Exit;
import twentyone.game.Game;
import twentyone.game.Rules;

/** The words that differ between variants. A method returns an empty string if its variant has nothing to say. */
public enum VariantText {
    PLAIN {
        @Override
        public String howToPlay(int max, int target, Text text) {
            return text.get("help.rules", max, target);
        }

        @Override
        public String goal(Rules rules, Text text) {
            return text.get("rule.target", rules.target());
        }

        @Override
        public String reachedTarget(DropOut out, String name, Text text) {
            return text.get(
                    out.exit() == Exit.SAID_TARGET ? "console.said_target" : "console.left_with_target", out.number());
        }

        @Override
        String hintReason(Game game, Call best, Text text) {
            Rules rules = game.rules();
            return text.get("hint.why", rules.winningStops(game.count()), rules.max() + 1, rules.target());
        }
    },
    STARS {
        @Override
        public String howToPlay(int max, int target, Text text) {
            return text.get("help.stars", Rules.PLAIN.max(), Rules.PLAIN.target());
        }

        @Override
        public String goal(Rules rules, Text text) {
            return text.get("rule.stars", rules.target());
        }

        @Override
        public String reachedTarget(DropOut out, String name, Text text) {
            return text.get("stars.goes_to", out.number(), name);
        }

        @Override
        String hintReason(Game game, Call best, Text text) {
            int lead = game.variant().leadAfter(game, best);
            return text.get(lead > 0 ? "hint.ahead" : "hint.behind", Math.abs(lead), best.numbers());
        }

        @Override
        public String introduction(Text text) {
            return text.get("challenge.stars");
        }

        @Override
        public String score(Game game, IntFunction<String> labelOfSeat, Text text) {
            String points = IntStream.of(0, 1)
                    .map(seat -> game.variant().points(game, seat))
                    .mapToObj(each -> each < 0 ? "(" + each + ")" : Integer.toString(each))
                    .collect(joining(" – ", labelOfSeat.apply(0) + " ", " " + labelOfSeat.apply(1)));
            String left = game.variant().stars().stream()
                    .filter(star -> star > game.count())
                    .map(String::valueOf)
                    .collect(joining(" "));
            return left.isEmpty() || game.isOver() ? points : points + "\n" + text.get("stars.left", left);
        }

        @Override
        public String costOfTarget(Text text) {
            return " " + text.get("stars.cost");
        }

        @Override
        public String margin(Game game, Call call) {
            return " +" + Math.abs(game.variant().leadAfter(game, call));
        }

        @Override
        String costOfSlip(Game game, Call played, Call better, Text text) {
            return " "
                    + text.get(
                            "review.points",
                            game.variant().leadAfter(game, better),
                            -game.variant().leadAfter(game, played));
        }
    };

    /** Each constant is named after its variant's class. */
    public static VariantText of(Game game) {
        return valueOf(game.variant().getClass().getSimpleName().toUpperCase(Locale.ROOT));
    }

    /** The rules, in a few lines. */
    public abstract String howToPlay(int max, int target, Text text);

    /** The rules, in a few words. */
    public abstract String goal(Rules rules, Text text);

    /** What the terminal says when a player gets the target. */
    public abstract String reachedTarget(DropOut out, String name, Text text);

    abstract String hintReason(Game game, Call best, Text text);

    /** What an invitation says about the variant. */
    public String introduction(Text text) {
        return "";
    }

    /** The points so far, and on a second line what can still be scored. */
    public String score(Game game, IntFunction<String> labelOfSeat, Text text) {
        return "";
    }

    /** Follows the news that a player got the target. */
    public String costOfTarget(Text text) {
        return "";
    }

    /** Follows the name of whoever is ahead after a call. */
    public String margin(Game game, Call call) {
        return "";
    }

    /** Follows the news that a call threw a win away. */
    String costOfSlip(Game game, Call played, Call better, Text text) {
        return "";
    }
}
