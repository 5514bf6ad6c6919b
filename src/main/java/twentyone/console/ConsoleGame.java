package twentyone.console;

import jakarta.inject.Inject;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import twentyone.game.Rules;
import twentyone.game.Style;
import twentyone.session.Choices;
import twentyone.session.Defaults;
import twentyone.session.GameService;
import twentyone.session.Place;
import twentyone.session.Refusal;
import twentyone.session.Request;
import twentyone.session.Session;
import twentyone.text.Advice;
import twentyone.text.Text;

/** Plays games on a terminal until the players have had enough. */
public final class ConsoleGame {
    static final Place PLACE = new Place(0, 1);
    private static final long FIRST_PLAYER = 1;

    private final GameService games;
    private final Terminal terminal;
    private final Text text;
    private long requests;

    @Inject
    ConsoleGame(GameService games, Terminal terminal) {
        this.games = games;
        this.terminal = terminal;
        this.text = terminal.text();
    }

    /** Plays the computer. Who starts is asked before each game, unless {@code computerFirst} says. */
    public void againstComputer(Choices choices, Optional<Boolean> computerFirst) {
        boolean stars = choices.isStars(games.defaults(PLACE));
        introduce(choices, stars, "console.hint_or_quit");
        repeat(
                text.get("console.hint_later"),
                () -> play(
                        games.start(
                                request(FIRST_PLAYER),
                                choices,
                                computerFirst.orElseGet(() -> !goesFirst(choices, stars))),
                        new Narrator(terminal, List.of(text.get("name.you")), computerFirst.isEmpty())));
    }

    /** Plays a party around one keyboard, in the order of the names. */
    public void aroundTheKeyboard(Choices choices, List<String> names) {
        List<Long> order =
                LongStream.rangeClosed(FIRST_PLAYER, names.size()).boxed().toList();
        introduce(choices, false, "console.quit");
        repeat(
                text.get("console.no_hints"),
                () -> play(games.seat(request(FIRST_PLAYER), order, choices), new Narrator(terminal, names, false)));
    }

    /** Plays the daily puzzle of that date. */
    public void puzzle(LocalDate date) {
        untilQuit(() -> new ConsolePuzzle(terminal).play(date));
    }

    private void introduce(Choices choices, boolean stars, String keysMessage) {
        Defaults rules = games.defaults(PLACE).with(choices.overrides());
        terminal.say(Advice.rules(rules.max(), rules.target(), stars, text));
        if (choices.style() == Style.REVERSE) {
            terminal.say(text.get("rule.reverse"));
        }
        if (choices.knockout()) {
            terminal.say(text.get("rule.knockout"));
        }
        terminal.say(text.get(keysMessage));
    }

    private boolean goesFirst(Choices choices, boolean stars) {
        Defaults chosen = games.defaults(PLACE).with(choices.overrides());
        boolean firstWins = Rules.PLAIN.counting(chosen.target(), chosen.max()).winningAmount(0) > 0;
        String hint = stars ? "console.either_seat" : firstWins ? "console.go_first" : "console.go_second";
        return terminal.choose(
                text.get("console.first"), text.get(hint), List.of("first", "f"), List.of("second", "s"));
    }

    private void repeat(String hint, Runnable game) {
        untilQuit(() -> {
            do {
                game.run();
            } while (terminal.confirm(text.get("console.again"), hint));
        });
    }

    private static void untilQuit(Runnable playing) {
        try {
            playing.run();
        } catch (Terminal.Quit quit) {
            // Leaving in the middle of a game is as good a way out as any.
        }
    }

    private void play(Session first, Narrator narrator) {
        Session session = first;
        narrator.catchUp(session);
        while (!session.game().isOver()) {
            String line = terminal.ask(narrator.prompt(session));
            try {
                if (Terminal.word(line).equals("hint")) {
                    session = games.hint(request(session.mover()));
                    narrator.hint(session.game());
                } else {
                    session = games.count(request(session.mover()), line);
                    narrator.catchUp(session);
                }
            } catch (Refusal refusal) {
                narrator.refused(refusal);
            }
        }
    }

    private Request request(long member) {
        return new Request(++requests, PLACE, member, "en-US", "en-US", false);
    }
}
