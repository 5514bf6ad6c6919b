package twentyone.discord.internal.view;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import net.dv8tion.jda.api.utils.TimeFormat;
import twentyone.game.Call;
import twentyone.game.DropOut;
import twentyone.game.Event;
import twentyone.game.Game;
import twentyone.game.Hint;
import twentyone.game.Level;
import twentyone.game.Verdict;
import twentyone.session.Mode;
import twentyone.session.Schedule;
import twentyone.session.Session;
import twentyone.text.Text;

/** Draws a running or finished game, narrow enough for a phone. */
final class BoardView {
    private final Session session;
    private final Game game;
    private final Text text;
    private final Players players;

    BoardView(Session session, Text text) {
        this.session = session;
        this.game = session.game();
        this.text = text;
        this.players = new Players(session, text);
    }

    Draft draw() {
        Draft draft = new Draft().line(players.lineUp());
        if (!session.leftOut().isEmpty() && game.ply() < game.seats()) {
            draft.smallPrint(text.get("board.left_out", Players.mentions(session.leftOut(), text)));
        }
        draft.paragraph(latest()).paragraph(TrackView.draw(game, players::mark));
        switch (session.phase()) {
            case PLAYING -> turn(draft);
            case FINISHED -> finished(draft);
            default -> draft.paragraph(text.get("board.closed"));
        }
        return draft.smallPrint(RulesView.draw(session, text));
    }

    /** Why a finished game ended, and how. */
    String result() {
        DropOut ending = game.ending().orElseThrow();
        if (game.verdict() == Verdict.ABORTED) {
            return why(ending) + "\n" + text.get("board.aborted");
        }
        String outcome = game.endedWithLoser()
                ? text.get("board.loses", players.name(ending.seat()))
                : text.get("board.wins", players.name(game.winner()));
        return (why(ending) + "\n" + outcome + " " + score()).stripTrailing();
    }

    private String score() {
        return ScoreView.draw(game, players::mark, text);
    }

    private String latest() {
        List<Event> story =
                game.events().stream().filter(event -> !(event instanceof Hint)).toList();
        int end = story.size() - (game.isOver() ? 1 : 0);
        return story.subList(Math.max(0, end - Math.min(game.seats(), 3)), end).stream()
                .map(this::tell)
                .collect(joining("\n"));
    }

    private String tell(Event event) {
        if (event instanceof Call call) {
            return text.get("board.said", players.markedName(call.seat()), call.numbers())
                    + ScoreView.starsOf(call, game);
        }
        DropOut out = (DropOut) event;
        return out.exit().reachedTarget()
                ? why(out) + " " + text.get("board.knocked_out", players.name(out.seat()))
                : why(out);
    }

    private void turn(Draft draft) {
        draft.paragraph(text.get("board.turn", players.name(game.turn()), game.next()));
        if (session.hasClock()) {
            draft.line(text.get("board.deadline", TimeFormat.RELATIVE.format(Schedule.deadline(session))));
        }
        draft.line(score())
                .row(Buttons.calls(Action.COUNT, session.id(), game.ply(), game))
                .row(
                        session.mode() == Mode.COMPUTER && game.ply() == 0
                                ? Buttons.row(session, text, Action.COMPUTER_STARTS, Action.RESIGN)
                                : Buttons.row(session, text, Action.RESIGN));
    }

    private void finished(Draft draft) {
        draft.paragraph(result());
        if (session.mode() == Mode.DUEL) {
            draft.line(text.get(session.point()));
        }
        if (session.wasUnwinnable()) {
            draft.line(text.get("board.unwinnable"));
        }
        List<Action> actions = new ArrayList<>(List.of(Action.REMATCH));
        if (session.lostToComputer() && session.setup().level() != Level.EASY) {
            actions.add(Action.EASIER);
        }
        if (session.mode() == Mode.COMPUTER
                && game.lostBy(session.seatOf(Session.COMPUTER))
                && !game.variant().keepsScore()) {
            actions.add(Action.PLAY_STARS);
        }
        if (game.seats() == 2) {
            actions.add(Action.REVIEW);
        }
        draft.row(Buttons.row(session, text, actions.toArray(Action[]::new)));
    }

    private String why(DropOut out) {
        if (out.exit().isWrongCall()) {
            return text.get("board.disqualified", players.name(out.seat())) + " " + text.get(out.exit(), out.number());
        }
        String what = text.get("board." + Choice.typed(out.exit()), players.name(out.seat()), out.number());
        return out.exit().reachedTarget() && game.variant().keepsScore() ? what + " " + text.get("stars.cost") : what;
    }
}
