package twentyone.discord.view;

import java.time.Instant;
import net.dv8tion.jda.api.utils.TimeFormat;
import twentyone.game.DropOut;
import twentyone.game.Game;
import twentyone.game.Party;
import twentyone.game.Stars;
import twentyone.game.Style;
import twentyone.session.Mode;
import twentyone.session.Schedule;
import twentyone.session.Session;
import twentyone.text.Advice;
import twentyone.text.Mark;
import twentyone.text.Text;
import twentyone.text.VariantText;

/** Draws a running game. Whose turn it is comes first, because a notification and a screen reader get no tiles. */
record BoardView(Session session, Text text) {
    Draft draw(String track) {
        Game game = session.game();
        Draft draft = new Draft();
        String turn = text.get("board.turn", players().name(game.turn()));
        if (session.mode() == Mode.PARTY) {
            addParty(draft.line(turn));
        } else {
            draft.line(turn + " " + players().mark(game.turn()))
                    .line(
                            session.hasClock() && game.ply() == 0
                                    ? players().lineUp()
                                    : players().latestCalls());
        }
        VariantText variant = VariantText.of(game);
        return draft.line(scoreAndDeadline())
                .line(track)
                .smallPrint(variant.goalNow(game, text))
                .smallPrint(game.isOpening() && game.variant() instanceof Stars ? variant.goal(game.rules(), text) : "")
                .smallPrint(RulesView.draw(session, text))
                .smallPrint(howToCall())
                .row(Buttons.calls(Action.COUNT, session.id(), game.ply(), game))
                .row(Buttons.row(session.id(), text, actions()));
    }

    private void addParty(Draft draft) {
        Game game = session.game();
        if (game.ply() == 0) {
            draft.line(players().lineUp());
            if (!session.leftOut().isEmpty()) {
                draft.line(text.get("board.left_out", Players.mentions(session.leftOut(), text)));
            }
            return;
        }
        Party party = new Party(game);
        draft.line(latestEvent(party))
                .line(text.get(
                                "party.next",
                                players().isolatedName(party.next()),
                                game.seatsIn().size())
                        + (game.rules().knockout() ? " · " + text.get("party.round", party.round()) : ""));
    }

    private String latestEvent(Party party) {
        int index = session.game().events().size() - 1;
        if (session.game().events().get(index) instanceof DropOut out) {
            return out.exit().reachedTarget()
                    ? Advice.knockedOut(session.game(), out, players()::name, text)
                    : players().why(out);
        }
        return Mark.SQUARE.emoji + " " + players().latestCalls() + twist(party, index);
    }

    private String twist(Party party, int index) {
        if (session.game().rules().style() != Style.REVERSE) {
            return "";
        }
        return party.reversed(index)
                ? " " + text.get("party.reversed")
                : party.skipped(index)
                        .map(seat -> " " + text.get("party.skipped", players().name(seat)))
                        .orElse("");
    }

    /** Where the bot is not a member, some players have no commands. A slow duel takes no typed calls. */
    private String howToCall() {
        Game game = session.game();
        String how = session.setup().withoutBot() || session.isSlow() ? "board.tap" : "board.tap_or_type";
        return game.isOpening() ? text.get(how, game.next()) : "";
    }

    private String scoreAndDeadline() {
        Instant end = Schedule.deadline(session);
        // Phones do not count a relative time down, and a slow board is read hours after it was sent.
        String date = session.isSlow() ? " · " + TimeFormat.DATE_TIME_SHORT.format(end) : "";
        String deadline = session.hasClock() ? " ⏳ " + TimeFormat.RELATIVE.format(end) + date : "";
        return (players().score() + deadline).strip();
    }

    private Action[] actions() {
        if (session.mode() != Mode.COMPUTER) {
            return new Action[] {Action.RESIGN};
        }
        return session.game().ply() == 0
                ? new Action[] {Action.COMPUTER_STARTS, Action.HINT, Action.RESIGN}
                : new Action[] {Action.HINT, Action.RESIGN};
    }

    private Players players() {
        return new Players(session, text);
    }
}
