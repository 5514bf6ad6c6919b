package twentyone.console;

import java.time.LocalDate;
import java.util.function.IntFunction;
import twentyone.game.CallReader;
import twentyone.game.Game;
import twentyone.game.Reading;
import twentyone.puzzle.Puzzle;
import twentyone.text.Advice;
import twentyone.text.Mark;
import twentyone.text.PuzzleWords;
import twentyone.text.Text;
import twentyone.text.Track;

/** Plays the puzzle of a day on a terminal. */
final class ConsolePuzzle {
    private final Terminal terminal;
    private final Text text;
    private final PuzzleWords words;

    ConsolePuzzle(Terminal terminal) {
        this.terminal = terminal;
        this.text = terminal.text();
        this.words = new PuzzleWords(text.get("name.you"), text.get("name.computer"), text);
    }

    void play(LocalDate date) {
        Puzzle puzzle = Puzzle.of(date);
        terminal.say(PuzzleWords.title(date, text));

        terminal.say(text.get("console.quit"));
        while (true) {
            puzzle = playTry(puzzle);
            terminal.say(words.outcome(puzzle));
            if (puzzle.isOver() || !terminal.confirm(text.get("console.try_again"), text.get("puzzle.no_hints"))) {
                break;
            }
            puzzle = puzzle.tryAgain().orElseThrow();
        }
        if (puzzle.state() == Puzzle.State.FAILED) {
            terminal.say(Track.of(puzzle.winningLine(), Mark::of).asText());
        }
        if (puzzle.isOver() && !puzzle.slips().isEmpty()) {
            terminal.say("\n" + text.get("console.review"));
            for (Game slip : puzzle.slips()) {
                terminal.say(String.join(
                        "\n",
                        words.slip(slip),
                        Track.of(slip.playedOut(), Mark::of).asText(),
                        words.rightCall(slip),
                        ""));
            }
        }
    }

    private Puzzle playTry(Puzzle begun) {
        Puzzle puzzle = begun;
        terminal.say("\n" + text.get("puzzle.try", puzzle.tries().size()) + "\n" + words.outcome(puzzle));
        tell(puzzle.game(), puzzle.game().calls().size());
        while (puzzle.state() == Puzzle.State.PLAYING) {
            Game game = puzzle.game();
            String line = terminal.ask(text.get("console.turn", game.next()));
            Reading reading = CallReader.read(line, game);
            if (reading instanceof Reading.Legal legal && puzzle.isRuledOut(legal.amount())) {
                terminal.say(text.get("console.ruled_out"));
            } else if (reading instanceof Reading.Legal legal) {
                puzzle = puzzle.call(legal.amount()).orElseThrow();
                if (puzzle.slips().size() < puzzle.tries().size()) {
                    tell(puzzle.game(), game.calls().size());
                }
            } else {
                terminal.say(
                        Terminal.word(line).equals("hint")
                                ? text.get("puzzle.no_hints")
                                : Advice.notPlayed(reading, game, text));
            }
        }
        return puzzle;
    }

    private void tell(Game game, int callsTold) {
        IntFunction<String> name = seat -> text.get(seat == 0 ? "name.you" : "name.computer");
        game.calls().stream()
                .skip(callsTold)
                .forEach(call -> terminal.sayCall(call, Mark.of(call.seat()).ascii + " " + name.apply(call.seat())));
        terminal.sayPosition(game, Track.of(game, Mark::of), 0, name);
    }
}
