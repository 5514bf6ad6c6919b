package twentyone.console;

import jakarta.inject.Inject;
import java.util.Optional;
import twentyone.game.Reading;
import twentyone.game.Rules;
import twentyone.session.Choices;
import twentyone.session.GameService;
import twentyone.session.Place;
import twentyone.session.Refusal;
import twentyone.session.Request;
import twentyone.session.Session;
import twentyone.text.Text;

/** Plays games on a terminal until the player has had enough. */
public final class ConsoleGame {
    static final Place PLACE = new Place(0, 1);
    private static final long PLAYER = 1;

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
        terminal.say(text.get("help.rules", Rules.PLAIN.max(), Rules.PLAIN.target()));
        terminal.say(text.get("console.quit"));
        try {
            do {
                boolean second =
                        computerFirst.orElseGet(() -> !terminal.choose(text.get("console.first"), "first", "second"));
                play(games.start(request(PLAYER), choices, second));
            } while (terminal.choose(text.get("console.again"), "yes", "no"));
        } catch (Terminal.Quit quit) {
            // Leaving in the middle of a game is as good a way out as any.
        }
    }

    private void play(Session first) {
        Session session = first;
        Narrator narrator = new Narrator(terminal);
        narrator.catchUp(session);
        while (!session.game().isOver()) {
            try {
                String line =
                        terminal.ask(text.get("console.turn", session.game().next()));
                session = games.count(request(session.mover()), line);
                narrator.catchUp(session);
            } catch (Refusal refusal) {
                terminal.say(text.get(
                        (Reading.NoCall) refusal.reading(), session.game().next()));
            }
        }
    }

    private Request request(long member) {
        return new Request(++requests, PLACE, member, 0);
    }
}
