package twentyone.text;

import com.google.common.base.Joiner;
import com.google.common.collect.Iterables;
import java.util.List;
import java.util.function.IntFunction;
import twentyone.game.Call;
import twentyone.game.DropOut;
import twentyone.game.Exit;
import twentyone.game.Game;
import twentyone.game.Level;
import twentyone.game.Reading;
import twentyone.session.Reason;
import twentyone.session.Session;

/** Tells a player about their calls: what to say, what went wrong, and why. */
public final class Advice {
    private Advice() {}

    /** The best call against the computer, and on a second line why. */
    public static String hint(Session session, Text text) {
        Game game = session.game();
        Call best = game.perfectCall();
        String noWin = session.setup().level() == Level.PERFECT ? "hint.lost" : "hint.none";
        String call = game.winningCall().isPresent() ? text.get("hint.call", best.numbers()) : text.get(noWin);
        return call + "\n" + VariantText.of(game).hintReason(game, best, text);
    }

    /** Who is out of a knockout, and who has left them with the target if they did not say it themselves. */
    public static String knockedOut(Game game, DropOut out, IntFunction<String> nameOfSeat, Text text) {
        return text.get(
                out.exit() == Exit.LEFT_WITH_TARGET ? "board.knocked_out_by" : "board.knocked_out",
                nameOfSeat.apply(out.seat()),
                out.number(),
                nameOfSeat.apply(game.lastCall().orElseThrow().seat()));
    }

    /** Why typed text was not played. */
    public static String notPlayed(Reading reading, Game game, Text text) {
        if (reading instanceof Reading.Wrong wrong) {
            return text.get("board.you_said", said(wrong.said())) + "\n" + text.get(wrong.exit(), wrong.number()) + " "
                    + text.get(Reason.WRONG_CALL, game.next());
        }
        return text.get((Reading.NoCall) reading, game.next());
    }

    /** The numbers of a wrong call, of which only the first few are known. */
    public static String said(List<Integer> numbers) {
        int most = Reading.Wrong.MOST_SHOWN;
        return Joiner.on(' ').join(Iterables.limit(numbers, most)) + (numbers.size() > most ? " …" : "");
    }
}
