package twentyone.console;

import com.google.common.base.Splitter;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import twentyone.game.Call;
import twentyone.game.Game;
import twentyone.text.Text;
import twentyone.text.Track;
import twentyone.text.VariantText;

/** Reads and prints lines. */
record Terminal(BufferedReader in, PrintWriter out, boolean colour, Text text) {
    private static final Pattern PADDING = Pattern.compile("^[^\\p{L}\\p{N}]+|[^\\p{L}\\p{N}]+$");

    /** The player typed {@code quit}, or the input ended. */
    static final class Quit extends RuntimeException {}

    /** A line as a word: without case, and without the spaces and punctuation around it. */
    static String word(String line) {
        return PADDING.matcher(Normalizer.normalize(line, Normalizer.Form.NFKC))
                .replaceAll("")
                .toLowerCase(Locale.ROOT);
    }

    void say(String line) {
        // The messages that are shared with Discord have Markdown in them, and a dash that old consoles lack.
        out.println(line.replace("`", "")
                .replace("**", "")
                .replace('–', '-')
                .replace('−', '-')
                .replace('\u00a0', ' '));
        out.flush();
    }

    void sayCall(Call call, String name) {
        String line = text.get("console.said", name, call.numbers());
        say(colour ? "\033[1;" + (36 - call.seat() % 6) + "m" + line + "\033[0m" : line);
    }

    void sayPosition(Game game, Track track, int leftSeat, IntFunction<String> nameOfSeat) {
        VariantText words = VariantText.of(game);
        String score = words.score(game, leftSeat, nameOfSeat);
        say(track.asText());
        if (!score.isEmpty()) {
            say(game.isOver() ? score : score + "\n" + words.goalNow(game, text));
        }
    }

    String ask(String prompt) {
        out.print(prompt + " ");
        out.flush();
        try {
            String line = in.readLine();
            say("");
            if (line == null || word(line).equals("quit")) {
                throw new Quit();
            }
            return line;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Yes and no, or their first letters, in English or in the language that is being spoken. */
    boolean confirm(String prompt, String hint) {
        return choose(prompt, hint, answers("yes", "console.yes"), answers("no", "console.no"));
    }

    /** Asks until the answer is in one of the two lists. Returns true for the first list. */
    boolean choose(String prompt, String hint, List<String> former, List<String> latter) {
        while (true) {
            String answer = word(ask(prompt));
            if (former.contains(answer) || latter.contains(answer)) {
                return former.contains(answer);
            }
            say(answer.equals("hint") ? hint : text.get("console.unreadable"));
        }
    }

    private List<String> answers(String english, String key) {
        return Splitter.on(',')
                .splitToStream(english + "," + text.get(key))
                .map(Terminal::word)
                .flatMap(word -> Stream.of(word, word.substring(0, 1)))
                .toList();
    }
}
