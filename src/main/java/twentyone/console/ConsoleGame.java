package twentyone.console;

import java.io.BufferedReader;
import java.io.PrintWriter;
import java.io.Reader;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import twentyone.game.Style;
import twentyone.session.Mode;
import twentyone.session.Place;
import twentyone.session.Refusal;
import twentyone.session.Request;
import twentyone.session.Session;
import twentyone.session.Setup;
import twentyone.settings.Choices;
import twentyone.settings.Defaults;
import twentyone.text.Text;
import twentyone.text.VariantText;

/** Plays games on a terminal until the players have had enough. It plays on values alone, and stores nothing. */
public final class ConsoleGame {
    private static final long FIRST_PLAYER = 1;

    /** Sessions need a request to begin with, but here nothing reads its ids or languages. */
    private static final Request REQUEST = new Request(0, new Place(0, 0), FIRST_PLAYER, "", "", false);

    private final Defaults defaults;
    private final Terminal terminal;
    private final Text text;
    private final Random random = new Random();

    public ConsoleGame(Defaults defaults, Reader in, PrintWriter out, boolean colour, Text text) {
        this.defaults = defaults;
        this.terminal = new Terminal(new BufferedReader(in), out, colour, text);
        this.text = text;
    }

    /** Plays the computer. It asks who starts before each game, unless {@code computerFirst} is given. */
    public void againstComputer(Choices choices, Optional<Boolean> computerFirst) {
        boolean stars = choices.isStars(defaults);
        Setup setup = Setup.chosen(REQUEST, Mode.COMPUTER, choices, defaults);
        introduce(choices, stars ? VariantText.STARS : VariantText.PLAIN, "console.hint_or_quit");
        repeat(text.get("console.hint_later"), () -> {
            int seat = computerFirst.orElseGet(() -> !goesFirst(setup)) ? 1 : 0;
            play(
                    Session.againstComputer(REQUEST, setup, seat, random),
                    new Narrator(terminal, List.of(text.get("name.you")), computerFirst.isEmpty()));
        });
    }

    /** Plays a party around one keyboard, in the order of the names. */
    public void aroundTheKeyboard(Choices choices, List<String> names) {
        List<Long> order =
                LongStream.rangeClosed(FIRST_PLAYER, names.size()).boxed().toList();
        Session party = Session.invite(REQUEST, Setup.chosen(REQUEST, Mode.PARTY, choices, defaults), order)
                .start(order, List.of());
        introduce(choices, VariantText.PLAIN, "console.quit");
        repeat(text.get("console.no_hints"), () -> play(party, new Narrator(terminal, names, false)));
    }

    /** Plays the daily puzzle of that date. */
    public void puzzle(LocalDate date) {
        untilQuit(() -> new ConsolePuzzle(terminal).play(date));
    }

    private void introduce(Choices choices, VariantText variant, String keysMessage) {
        Defaults rules = defaults.with(choices.overrides());
        terminal.say(variant.howToPlay(rules.max(), rules.target(), text));
        if (choices.style() == Style.REVERSE) {
            terminal.say(text.get("rule.reverse"));
        }
        if (choices.knockout()) {
            terminal.say(text.get("rule.knockout"));
        }
        terminal.say(text.get(keysMessage));
    }

    private boolean goesFirst(Setup setup) {
        boolean firstWins = setup.rules().winningAmount(0) > 0;
        String hint = setup.isRandom() ? "console.either_seat" : firstWins ? "console.go_first" : "console.go_second";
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
            // Quitting in the middle of a game is not an error.
        }
    }

    private void play(Session first, Narrator narrator) {
        Session session = first;
        narrator.catchUp(session);
        while (!session.game().isOver()) {
            String line = terminal.ask(narrator.prompt(session));
            try {
                if (Terminal.word(line).equals("hint")) {
                    session = session.takeHint();
                    narrator.hint(session);
                } else {
                    session = session.count(session.mover(), line, Stream::empty, random);
                    narrator.catchUp(session);
                }
            } catch (Refusal refusal) {
                narrator.refused(refusal);
            }
        }
    }
}
