package twentyone.discord;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.utils.TimeFormat;
import twentyone.game.Call;
import twentyone.game.DropOut;
import twentyone.game.Game;
import twentyone.game.Level;
import twentyone.game.Verdict;
import twentyone.session.Mode;
import twentyone.session.Schedule;
import twentyone.session.Session;
import twentyone.text.Text;

/** Draws a running or finished game, narrow enough for a phone. */
record BoardView(Session session, Text text) {
    private static final int LATEST_CALLS = 2;

    Draft draw() {
        Draft draft = new Draft()
                .line(text.get("board.versus", markedName(0), markedName(1)))
                .line("");
        List<Call> calls = game().calls();
        for (Call call : calls.subList(Math.max(0, calls.size() - LATEST_CALLS), calls.size())) {
            draft.line(text.get("board.said", markedName(call.seat()), call.numbers()));
        }
        if (!calls.isEmpty()) {
            draft.line("");
        }
        draft.line(Track.draw(session)).line("");
        switch (session.phase()) {
            case PLAYING -> turn(draft);
            case FINISHED -> finished(draft);
            default -> draft.line(text.get("board.closed"));
        }
        return draft.smallPrint(SessionView.rules(session, text));
    }

    private void turn(Draft draft) {
        draft.line(text.get("board.turn", name(game().turn()), game().next()));
        if (session.hasClock()) {
            draft.line(text.get("board.deadline", TimeFormat.RELATIVE.format(Schedule.deadline(session))));
        }
        draft.row(IntStream.rangeClosed(1, game().mostNumbers())
                        .mapToObj(this::countButton)
                        .toList())
                .row(
                        session.mode() == Mode.COMPUTER && game().ply() == 0
                                ? buttons(Action.COMPUTER_STARTS, Action.RESIGN)
                                : buttons(Action.RESIGN));
    }

    /** Why a finished game ended, and who won. */
    String result() {
        String verdict = game().verdict() == Verdict.ABORTED
                ? text.get("board.aborted")
                : text.get("board.wins", name(game().seatsIn().get(0)));
        return why(game().ending().orElseThrow()) + "\n" + verdict;
    }

    private void finished(Draft draft) {
        draft.line(result());
        if (session.wasUnwinnable()) {
            draft.line(text.get("board.unwinnable"));
        }
        boolean canEase = session.lostToComputer() && session.setup().level() != Level.EASY;
        draft.row(canEase ? buttons(Action.REMATCH, Action.EASIER) : buttons(Action.REMATCH));
    }

    private String why(DropOut out) {
        return out.exit().isWrongCall()
                ? text.get("board.disqualified", name(out.seat())) + " " + text.get(out.exit(), out.number())
                : text.get("board." + Option.typed(out.exit()), name(out.seat()), out.number());
    }

    private Button countButton(int amount) {
        String numbers = new Call(game().turn(), game().next(), amount).numbers();
        return Action.COUNT.button(new ButtonId(Action.COUNT, session.id(), game().ply(), amount), numbers);
    }

    private List<Button> buttons(Action... actions) {
        return Arrays.stream(actions)
                .map(action -> action.button(session.id(), text))
                .toList();
    }

    private String markedName(int seat) {
        return Track.mark(session, seat) + " " + name(seat);
    }

    private String name(int seat) {
        return SessionView.name(session.members().get(seat), text);
    }

    private Game game() {
        return session.game();
    }
}
