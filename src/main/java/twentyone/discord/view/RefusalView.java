package twentyone.discord.view;

import java.time.Duration;
import net.dv8tion.jda.api.utils.TimeFormat;
import twentyone.session.Mode;
import twentyone.session.Phase;
import twentyone.session.Reason;
import twentyone.session.Refusal;
import twentyone.session.Session;
import twentyone.text.Advice;
import twentyone.text.Text;

/** Explains a refusal, and what the member can do instead. */
public final class RefusalView {
    private RefusalView() {}

    /** With {@code shift}, how far Discord's clock is ahead of the host's. */
    public static Draft draw(Refusal refusal, boolean hasCommands, Duration shift, Text text) {
        if (refusal.reason() == Reason.PUZZLE_PAST) {
            return PuzzleView.past(text);
        }
        String why = explain(refusal, shift, text);
        Draft draft = new Draft().line(why);
        return (why.contains("`/") && !hasCommands ? draft.smallPrint(text.get("refusal.no_commands")) : draft);
    }

    public static Draft pointToOtherGames(Draft noGameHere, Text text) {
        return noGameHere.line(text.get("games.elsewhere"));
    }

    private static String explain(Refusal refusal, Duration shift, Text text) {
        Reason reason = refusal.reason();
        return switch (reason) {
            case NO_CALL, WRONG_CALL ->
                Advice.notPlayed(refusal.reading(), refusal.session().game(), text);
            case NOT_YOUR_TURN ->
                text.get(reason, Names.mention(refusal.session().mover(), text));
            case RIVAL_PLAYING, NOT_HOST, ALREADY_JOINED ->
                text.get(reason, Names.mention(refusal.session().host(), text));
            case RECENTLY_REFUSED, TOO_MANY_CHALLENGES ->
                text.get(
                        reason,
                        TimeFormat.RELATIVE.format(refusal.retryAt().plus(shift).plusMillis(999)));
            case OTHER_BOARD -> whereCountPlays(refusal.session(), text);
            case SLOW_DUEL -> text.get(reason, GamesView.linkTo(refusal.session()));
            case SLOW_PAIR -> text.get(reason) + " " + GamesView.linkTo(refusal.session());
            case GAME_OVER -> gameOver(refusal.session(), text);
            default -> text.get(reason);
        };
    }

    private static String whereCountPlays(Session session, Text text) {
        return session.mode() == Mode.PARTY
                ? text.get("reason.other_board_party", session.game().next())
                : text.get(
                        Reason.OTHER_BOARD,
                        Names.mention(session.rivalOf(session.mover()), text),
                        session.game().next());
    }

    /** The result may never have reached the board that was tapped. */
    private static String gameOver(Session session, Text text) {
        String result = session.phase() == Phase.FINISHED ? new ResultView(session, text).outcome() + "\n" : "";
        return result + text.get(Reason.GAME_OVER);
    }
}
