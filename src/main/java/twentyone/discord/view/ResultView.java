package twentyone.discord.view;

import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.buttons.ButtonStyle;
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
    Draft draw(String track) {
        Draft draft = new Draft().line(outcome());
        if (session.mode() != Mode.PARTY) {
            draft.line(players().latestCalls());
        }
        draft.line(why()).line(standings()).line(track);
        if (session.lostToComputer()) {
            draft.smallPrint(lesson());
        }
        if (session.mode() == Mode.DUEL && session.game().verdict() == Verdict.DECIDED) {
            draft.smallPrint(text.get(session.point())).smallPrint(pairScore());
        }
        List<Button> buttons = Buttons.row(session.id(), text, actions());
        // Only the first is the main action.
        return draft.row(Lists.transform(
                buttons, button -> button.equals(buttons.get(0)) ? button : button.withStyle(ButtonStyle.SECONDARY)));
    }

    /** Who won, or in a party who lost. */
    String outcome() {
        Game game = session.game();
        if (game.verdict() == Verdict.ABORTED) {
            return text.get("board.aborted");
        }
        return session.mode() == Mode.PARTY && !game.rules().knockout()
                ? "💥 " + text.get("board.loses", players().name(ending().seat()))
                : "🏆 " + VariantText.of(game).wins(game, players().name(game.winner()), text)
                        + (session.mode() == Mode.DUEL ? " " + players().mark(game.winner()) : "");
    }

    /** In a game for two, the latest calls have already shown who said the target. */
    private String why() {
        return session.mode() != Mode.PARTY && ending().exit() == Exit.SAID_TARGET
                ? VariantText.of(session.game()).costOfTarget(text).strip()
                : players().why(ending());
    }

    /** Between people, this names whoever the lines before it have not, because a ping needs a mention. */
    private String standings() {
        Game game = session.game();
        if (game.verdict() == Verdict.ABORTED) {
            return session.mode() == Mode.COMPUTER ? "" : players().lineUp();
        }
        if (session.mode() != Mode.PARTY) {
            return session.mode() == Mode.DUEL
                    ? players().scoreWithNames()
                    : players().score();
        }
        List<Integer> left = new Party(game)
                .droppedOut().stream()
                        .filter(seat -> game.rules().knockout() || seat != ending().seat())
                        .toList();
        return (game.rules().knockout()
                        ? placings()
                        : "🏆 " + text.get("party.winners", players().names(game.seatsIn())))
                + (left.isEmpty()
                        ? ""
                        : "\n" + text.get("party.dropped_out", players().names(left)));
    }

    private DropOut ending() {
        return session.game().ending().orElseThrow();
    }

    private Action[] actions() {
        Game game = session.game();
        List<Action> actions = new ArrayList<>(List.of(Action.REMATCH));
        boolean beatComputer = session.mode() == Mode.COMPUTER && game.lostBy(session.seatOf(Session.COMPUTER));
        if (beatComputer && session.setup().level() != Level.PERFECT) {
            actions.add(0, Action.HARDER);
        }
        if (offersEasier()) {
            actions.add(Action.EASIER);
        }
        if (beatComputer && game.variant() instanceof Plain) {
            actions.add(Action.PLAY_STARS);
        }
        if (game.seats() == 2 && !game.calls().isEmpty() && !session.isUnwinnable()) {
            actions.add(Action.REVIEW);
        }
        if (session.mode() == Mode.COMPUTER) {
            actions.add(Action.DAILY);
        }
        return actions.toArray(Action[]::new);
    }

    private boolean offersEasier() {
        return session.lostToComputer() && session.setup().level() != Level.EASY;
    }

    /** What decided a loss to the computer, and the button that helps with that. */
    private String lesson() {
        Game game = session.game();
        Exit exit = ending().exit();
        if (exit.isWrongCall()) {
            return text.get("lesson.wrong_call");
        }
        if (session.isUnwinnable()) {
            return text.get(session.seatOf(Session.COMPUTER) == 0 ? "board.unwinnable" : "board.unwinnable_first");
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
                        + (offersEasier() ? " " + text.get("lesson.try_easier") : ""))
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
                        players().isolatedName(ahead),
                        most,
                        Math.min(pair.won(), pair.lost()),
                        players().isolatedName(1 - ahead));
    }

    private String placings() {
        Party party = new Party(session.game());
        List<Integer> seats = party.placings().stream()
                .filter(not(party.droppedOut()::contains))
                .toList();
        return IntStream.range(0, seats.size())
                .mapToObj(place -> "**" + (place + 1) + ".**\u00a0" + players().isolatedName(seats.get(place)))
                .collect(joining(" "));
    }

    private Players players() {
        return new Players(session, text);
    }
}
