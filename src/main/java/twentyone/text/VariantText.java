package twentyone.text;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.IntFunction;
import twentyone.game.Call;
import twentyone.game.DropOut;
import twentyone.game.Exit;
import twentyone.game.Game;
import twentyone.game.Review;
import twentyone.game.Rules;
import twentyone.game.Stars;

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
        public String reachedTarget(DropOut out, boolean byComputer, Text text) {
            return text.get(
                    out.exit() == Exit.SAID_TARGET ? "console.said_target" : "console.left_with_target", out.number());
        }

        @Override
        public String review(Game game, IntFunction<String> nameOfSeat, Text text) {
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

        @Override
        String hintReason(Game game, Call best, Text text) {
            Rules rules = game.rules();
            return text.get("hint.why", rules.winningStops(game.count()), rules.max() + 1, rules.target());
        }
    },
    STARS {
        @Override
        public String howToPlay(int max, int target, Text text) {
            return text.get("help.turns", Rules.PLAIN.max()) + "\n" + goal(Rules.PLAIN, text);
        }

        @Override
        public String goal(Rules rules, Text text) {
            return text.get("stars.rule", rules.target());
        }

        @Override
        public String reachedTarget(DropOut out, boolean byComputer, Text text) {
            return text.get(byComputer ? "stars.computer_gets" : "stars.you_get", out.number());
        }

        @Override
        public String review(Game game, IntFunction<String> nameOfSeat, Text text) {
            Review review = new Review(game);
            if (game.wasPlayedOut()
                    && review.costsOf(0).isEmpty()
                    && review.costsOf(1).isEmpty()) {
                return text.get("review.both_best", nameOfSeat.apply(1 - game.winner()));
            }
            StringJoiner lines = new StringJoiner("\n");
            Optional<DropOut> wrongCall = game.ending().filter(out -> out.exit().isWrongCall());
            for (int seat : List.of(0, 1)) {
                List<Review.Cost> costs = review.costsOf(seat);
                boolean calledWrong =
                        wrongCall.filter(out -> out.seat() == seat).isPresent();
                if (!costs.isEmpty() || !calledWrong) {
                    lines.add(text.get(costs.isEmpty() ? "review.no_costs" : "review.costs", nameOfSeat.apply(seat)));
                }
                costs.forEach(cost -> lines.add("- "
                        + text.get(
                                "review.cost",
                                cost.played().numbers(),
                                cost.points(),
                                cost.best().numbers())));
            }
            wrongCall.ifPresent(out -> game.winningCall()
                    .ifPresent(better ->
                            lines.add(text.get("review.wrong_call", nameOfSeat.apply(out.seat()), better.numbers()))));
            return lines.toString();
        }

        @Override
        public String goalNow(Game game, Text text) {
            String stars = ahead(game, game.variant().stars());
            String traps =
                    (ahead(game, game.variant().traps()) + " " + game.rules().target()).strip();
            return stars.isEmpty()
                    ? text.get("stars.traps_only", traps)
                    : text.get("stars.on", stars) + " · " + text.get("stars.traps", traps);
        }

        @Override
        public String wins(Game game, String winner, Text text) {
            int lead = Math.abs(game.variant().points(game, 0) - game.variant().points(game, 1));
            return game.wasPlayedOut() ? text.get("board.wins_by", winner, lead) : super.wins(game, winner, text);
        }

        @Override
        String hintReason(Game game, Call best, Text text) {
            int lead = game.variant().leadAfter(game, best);
            return text.get(lead > 0 ? "hint.ahead" : "hint.behind", Math.abs(lead), best.numbers());
        }

        @Override
        public String introduction(Text text) {
            return text.get("challenge.stars") + " " + goal(Rules.PLAIN, text);
        }

        @Override
        public String score(Game game, int leftSeat, IntFunction<String> nameOfSeat) {
            int left = game.variant().points(game, leftSeat);
            int right = game.variant().points(game, 1 - leftSeat);
            // Beside a minus sign, a dash would read as a second one.
            String points = Math.min(left, right) < 0 ? (left + " : " + right).replace('-', '−') : left + " – " + right;
            return nameOfSeat.apply(leftSeat) + " **" + points + "** " + nameOfSeat.apply(1 - leftSeat);
        }

        @Override
        public String costOfTarget(Text text) {
            return " " + text.get("stars.cost");
        }

        @Override
        public String margin(Game game, Call call) {
            return " +" + Math.abs(game.variant().leadAfter(game, call));
        }
    };

    public static VariantText of(Game game) {
        return game.variant() instanceof Stars ? STARS : PLAIN;
    }

    /** The rules, in a few lines. */
    public abstract String howToPlay(int max, int target, Text text);

    /** The rules, in a few words. */
    public abstract String goal(Rules rules, Text text);

    /** What the terminal and the puzzle say when a player gets the target. */
    public abstract String reachedTarget(DropOut out, boolean byComputer, Text text);

    /** Names the calls that a player should have made differently. */
    public abstract String review(Game game, IntFunction<String> nameOfSeat, Text text);

    abstract String hintReason(Game game, Call best, Text text);

    private static String ahead(Game game, List<Integer> numbers) {
        return numbers.stream()
                .filter(number -> number > game.count())
                .map(String::valueOf)
                .collect(joining(" "));
    }

    /** What an invitation says about the variant. */
    public String introduction(Text text) {
        return "";
    }

    /** What is still to play for, for whoever cannot see the tiles. */
    public String goalNow(Game game, Text text) {
        return "";
    }

    public String wins(Game game, String winner, Text text) {
        return text.get("board.wins", winner);
    }

    /** The points so far, between the names of the two seats. */
    public String score(Game game, int leftSeat, IntFunction<String> nameOfSeat) {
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
}
