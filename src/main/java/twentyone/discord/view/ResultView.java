package twentyone.discord.view;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import twentyone.game.DropOut;
import twentyone.game.Exit;
import twentyone.game.Game;
import twentyone.game.Level;
import twentyone.game.Party;
import twentyone.game.Plain;
import twentyone.game.Review;
import twentyone.game.Verdict;
import twentyone.session.Mode;
import twentyone.session.Score;
import twentyone.session.Session;
import twentyone.text.Text;
import twentyone.text.VariantText;

/** Says how a game ended, and what to do next. */
record ResultView(Session session, Text text) {
    Draft addTo(Draft draft) {
        Game game = session.game();
        draft.paragraph(result());
        if (session.mode() == Mode.DUEL) {
            draft.line(text.get(session.point())).line(pairScore());
        }
        if (session.lostToComputer()) {
            draft.line(lesson());
        }
        if (game.rules().knockout() && game.verdict() == Verdict.DECIDED) {
            draft.paragraph(placings());
        }
        return draft.row(Buttons.row(session, text, actions()));
    }

    /** Why the game ended, and how. */
    String result() {
        Game game = session.game();
        DropOut ending = game.ending().orElseThrow();
        if (game.verdict() == Verdict.ABORTED) {
            return players().why(ending) + "\n" + text.get("board.aborted");
        }
        String outcome = game.endedWithLoser()
                ? text.get("board.loses", players().name(ending.seat()))
                : text.get("board.wins", players().name(game.winner()));
        return (players().why(ending) + "\n" + outcome + " "
                        + VariantText.of(game).score(game, players()::mark, text))
                .stripTrailing();
    }

    private Action[] actions() {
        Game game = session.game();
        List<Action> actions = new ArrayList<>(List.of(Action.REMATCH));
        if (offersEasier()) {
            actions.add(Action.EASIER);
        }
        if (session.mode() == Mode.COMPUTER
                && game.lostBy(session.seatOf(Session.COMPUTER))
                && game.variant() instanceof Plain) {
            actions.add(Action.PLAY_STARS);
        }
        if (game.seats() == 2) {
            actions.add(Action.REVIEW);
        }
        return actions.toArray(Action[]::new);
    }

    private boolean offersEasier() {
        return session.lostToComputer() && session.setup().level() != Level.EASY;
    }

    /** What decided a loss to the computer, and the button that helps with that. */
    private String lesson() {
        Game game = session.game();
        Exit exit = game.ending().orElseThrow().exit();
        if (exit.isWrongCall()) {
            return text.get("lesson.wrong_call");
        }
        if (session.wasUnwinnable()) {
            return text.get("board.unwinnable", Choice.shown(Level.PERFECT, text));
        }
        if (exit == Exit.RESIGNED && game.winningCall().isPresent()) {
            return text.get("lesson.resigned");
        }
        return new Review(game)
                .lastSlipOf(1 - session.seatOf(Session.COMPUTER))
                .map(slip -> text.get(
                                "lesson.slip",
                                slip.played().orElseThrow().numbers(),
                                slip.better().numbers())
                        + " " + text.get(offersEasier() ? "lesson.try_easier" : "lesson.try_hint"))
                .orElse(text.get("lesson.seat"));
    }

    /** Whoever has won more comes first. */
    private String pairScore() {
        Score pair = session.pairScore();
        int ahead = pair.won() >= pair.lost() ? 0 : 1;
        int most = Math.max(pair.won(), pair.lost());
        return most == 0
                ? ""
                : text.get(
                        "board.pair_score",
                        players().name(ahead),
                        most,
                        Math.min(pair.won(), pair.lost()),
                        players().name(1 - ahead));
    }

    private String placings() {
        List<Integer> seats = new Party(session.game()).placings();
        return IntStream.range(0, seats.size())
                .mapToObj(place -> "**" + (place + 1) + ".** " + players().markedName(seats.get(place)))
                .collect(joining("\n"));
    }

    private Players players() {
        return new Players(session, text);
    }
}
