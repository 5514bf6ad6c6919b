package twentyone.console;

import com.google.common.collect.Lists;
import java.util.List;
import twentyone.game.Call;
import twentyone.game.DropOut;
import twentyone.game.Event;
import twentyone.game.Game;
import twentyone.game.Review;
import twentyone.game.Verdict;
import twentyone.session.Mode;
import twentyone.session.Reason;
import twentyone.session.Refusal;
import twentyone.session.Session;
import twentyone.text.Advice;
import twentyone.text.Mark;
import twentyone.text.Text;
import twentyone.text.Track;
import twentyone.text.VariantText;

/** Prints one game as it is played. */
final class Narrator {
    private final Terminal terminal;
    private final Text text;
    private final List<String> names;
    private final boolean seatIsChosen;
    private int told;

    /** The names are those of members 1, 2 and so on. */
    Narrator(Terminal terminal, List<String> names, boolean seatIsChosen) {
        this.terminal = terminal;
        this.text = terminal.text();
        this.names = names;
        this.seatIsChosen = seatIsChosen;
    }

    String prompt(Session session) {
        Game game = session.game();
        return session.mode() == Mode.PARTY
                ? text.get("console.turn_of", name(session, game.turn()), game.next())
                : text.get("console.turn", game.next());
    }

    /** Prints whatever has happened since the last call of this method. */
    void catchUp(Session session) {
        List<Event> events = session.game().events();
        for (Event event : events.subList(told, events.size())) {
            if (event instanceof Call call) {
                String mark = session.mode() == Mode.PARTY ? "" : Mark.of(session, call.seat()).ascii + " ";
                terminal.sayCall(call, mark + name(session, call.seat()));
            } else if (event instanceof DropOut out) {
                dropOut(session, out);
            }
        }
        told = events.size();
        terminal.sayPosition(session.game(), Track.of(session), session.leftSeat(), seat -> name(session, seat));
        session.game().ending().ifPresent(ending -> terminal.say(result(session, ending)));
        if (session.lostToComputer() && !session.game().calls().isEmpty()) {
            review(session);
        }
        if (seatIsChosen && session.lostToComputer() && session.isUnwinnable()) {
            terminal.say(text.get("console.unwinnable"));
        }
    }

    void hint(Session session) {
        terminal.say(Advice.hint(session, text));
        if (seatIsChosen && session.isUnwinnable()) {
            terminal.say(text.get("console.unwinnable"));
        }
    }

    void refused(Refusal refusal) {
        terminal.say(
                refusal.reason() == Reason.NO_HINTS
                        ? text.get("console.no_hints")
                        : Advice.notPlayed(refusal.reading(), refusal.session().game(), text));
    }

    private void dropOut(Session session, DropOut out) {
        if (out.exit().isWrongCall()) {
            terminal.say(text.get("console.said", name(session, out.seat()), Advice.said(out.said())));
        }
        terminal.say(
                switch (out.exit()) {
                    case LEFT_WITH_TARGET, SAID_TARGET ->
                        VariantText.of(session.game())
                                .reachedTarget(out, session.seatOf(Session.COMPUTER) == out.seat(), text);
                    default ->
                        text.get(out.exit(), out.number()) + " "
                                + (session.mode() == Mode.PARTY
                                        ? text.get("board.disqualified", name(session, out.seat()))
                                        : text.get("mistakes.disqualify"));
                });
        if (out.exit().reachedTarget() && !session.game().isOver()) {
            terminal.say(Advice.knockedOut(session.game(), out, seat -> name(session, seat), text));
        }
    }

    private String result(Session session, DropOut ending) {
        Game game = session.game();
        if (game.verdict() == Verdict.ABORTED) {
            return text.get("board.aborted");
        }
        if (game.endedWithLoser()) {
            return text.get("board.loses", name(session, ending.seat())) + "\n"
                    + text.get("party.winners", Lists.transform(game.seatsIn(), seat -> name(session, seat)));
        }
        return session.mode() == Mode.COMPUTER && !session.lostToComputer()
                ? text.get("console.you_win")
                : text.get("board.wins", name(session, game.winner()));
    }

    private void review(Session session) {
        Review review = new Review(session.game());
        terminal.say("\n" + text.get("console.review"));
        for (Call call : session.game().calls()) {
            terminal.say("  "
                    + text.get(
                            "console.review_call",
                            name(session, call.seat()),
                            call.numbers(),
                            name(session, review.leaderAfter(call))
                                    + VariantText.of(session.game()).margin(session.game(), call)));
        }
        terminal.say(VariantText.of(session.game()).review(session.game(), seat -> name(session, seat), text));
    }

    private String name(Session session, int seat) {
        long member = session.members().get(seat);
        return member == Session.COMPUTER ? text.get("name.computer") : names.get((int) member - 1);
    }
}
