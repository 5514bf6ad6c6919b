package twentyone.discord.view;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import net.dv8tion.jda.api.utils.TimeFormat;
import twentyone.game.Call;
import twentyone.game.DropOut;
import twentyone.game.Game;
import twentyone.game.Hint;
import twentyone.game.Party;
import twentyone.game.Style;
import twentyone.game.Verdict;
import twentyone.session.Mode;
import twentyone.session.Phase;
import twentyone.session.Schedule;
import twentyone.session.Session;
import twentyone.text.Text;
import twentyone.text.Track;
import twentyone.text.VariantText;

/** Draws a running or finished game, narrow enough for a phone. The track is last, for the sake of screen readers. */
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
        boolean hasPlacings = game.rules().knockout() && game.verdict() == Verdict.DECIDED;
        Draft draft = new Draft().line(roundAndDirection()).line(hasPlacings ? "" : players.lineUp());
        if (!session.leftOut().isEmpty() && game.ply() < game.seats()) {
            draft.smallPrint(text.get("board.left_out", Players.mentions(session.leftOut(), text)));
        }
        draft.paragraph(latest());
        switch (session.phase()) {
            case PLAYING -> turn(draft);
            case FINISHED -> new ResultView(session, text).addTo(draft);
            default -> draft.paragraph(text.get("board.closed"));
        }
        return draft.paragraph(Track.draw(game, players::mark)).smallPrint(RulesView.draw(session, text));
    }

    private String roundAndDirection() {
        StringJoiner parts = new StringJoiner(" · ");
        if (session.phase() == Phase.PLAYING && game.rules().knockout()) {
            parts.add(text.get("party.round", new Party(game).round()));
        }
        if (session.phase() == Phase.PLAYING && game.rules().style() == Style.REVERSE) {
            parts.add(text.get(game.direction() > 0 ? "party.forward" : "party.backward"));
        }
        return parts.toString();
    }

    private String latest() {
        List<Integer> story = IntStream.range(0, game.events().size() - (game.isOver() ? 1 : 0))
                .filter(index -> !(game.events().get(index) instanceof Hint))
                .boxed()
                .toList();
        return story.stream()
                .skip(Math.max(0, story.size() - Math.min(game.seats(), 3)))
                .map(this::tell)
                .collect(joining("\n"));
    }

    private String tell(int index) {
        if (game.events().get(index) instanceof DropOut out) {
            return out.exit().reachedTarget()
                    ? players.why(out) + " " + text.get("board.knocked_out", players.name(out.seat()))
                    : players.why(out);
        }
        return players.said((Call) game.events().get(index)) + twist(index);
    }

    private String twist(int index) {
        if (game.rules().style() != Style.REVERSE) {
            return "";
        }
        Party party = new Party(game);
        return party.reversed(index)
                ? "\n" + text.get("party.reversed")
                : party.skipped(index)
                        .map(seat -> "\n" + text.get("party.skipped", players.name(seat)))
                        .orElse("");
    }

    private void turn(Draft draft) {
        draft.paragraph(text.get(
                session.setup().withoutBot() ? "board.turn_tap" : "board.turn",
                players.name(game.turn()),
                game.next()));
        if (session.hasClock()) {
            draft.line(text.get("board.deadline", TimeFormat.RELATIVE.format(Schedule.deadline(session))));
        }
        draft.line(VariantText.of(game).score(game, players::mark, text))
                .row(Buttons.calls(Action.COUNT, session.id(), game.ply(), game));
        if (session.mode() != Mode.COMPUTER) {
            draft.row(Buttons.row(session, text, Action.RESIGN));
        } else if (game.ply() == 0) {
            draft.row(Buttons.row(session, text, Action.COMPUTER_STARTS, Action.HINT, Action.RESIGN));
        } else {
            draft.row(Buttons.row(session, text, Action.HINT, Action.RESIGN));
        }
    }
}
