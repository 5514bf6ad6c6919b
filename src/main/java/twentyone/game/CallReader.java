package twentyone.game;

import java.math.BigInteger;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import twentyone.game.Reading.Legal;
import twentyone.game.Reading.NoCall;
import twentyone.game.Reading.Wrong;

/** Reads a call as people type it. A wrong call loses the game, so anything doubtful is not treated as a call. */
public final class CallReader {
    public static final int MAX_LENGTH = 100;

    private static final BigInteger LARGEST = BigInteger.valueOf(1000);
    private static final Pattern INVISIBLE = Pattern.compile("[\\p{Cf}\\p{M}]");
    private static final Pattern DIGIT = Pattern.compile("\\p{Nd}");
    private static final Pattern DASH = Pattern.compile("[\\p{Pd}−ーᅳ─]+");

    /** What input methods give for the keys of separators, and below it those keys. */
    private static final String INPUT_METHODS = "、،。।・·؛「」【】";

    private static final String KEYS = ",,..//;[][]";

    private static final Pattern SPACE = Pattern.compile("[\\s\\p{Z}]+");
    private static final Pattern COMMAND = Pattern.compile("^ ?(/?count\\b)? ?(numbers ?:)?");
    private static final Pattern NEGATIVE = Pattern.compile("(?<!\\d)-\\d");
    private static final Pattern DECIMAL_OR_THOUSANDS = Pattern.compile("\\d\\.\\d|\\d[,'’]\\d{3}");
    /** Normalizing would turn these into ordinary digits. */
    private static final Pattern POWER_OR_INDEX = Pattern.compile("[¹²³⁰⁴-⁹₀-₉]");

    private static final Pattern CLOSING_EMOJI = Pattern.compile("(?: ?(?:[~\\p{So}\\p{Sk}]|[:;]-?[dp]))+ ?$");
    private static final Pattern IN_BRACKETS = Pattern.compile("^ ?[(\\[]([^()\\[\\]]*)[)\\]][ .!]*$");
    private static final Pattern SUM = Pattern.compile("\\+ ?\\d|\\d(\\*+| \\*+ )\\d");
    private static final Pattern BRACKETS_OR_SMILEY = Pattern.compile("[(\\[][^)\\]]*\\d|\\d[)\\]]|: ?\\d| [;!?|]\\d");
    private static final Pattern PLAIN = Pattern.compile("(?:[\\d ,.-]|and|then)+");
    private static final Pattern RANGE_SIGN =
            Pattern.compile("(?<=\\d) ?(->|[-~→]|\\.{2,}|to|through|thru|till|until) ?(?=\\d)");
    private static final Pattern SEPARATOR =
            Pattern.compile("[ ,.;:!?¡¿&+/|*_`'\"‘’“”„«»()\\[\\]]+|(?<![a-z])(and|then)(?![a-z])");
    private static final Pattern CHAIN = Pattern.compile("\\d+(-\\d+)*");

    private CallReader() {}

    public static Reading read(String typed, Game game) {
        if (typed.codePointCount(0, typed.length()) > MAX_LENGTH) {
            return NoCall.TOO_LONG;
        }
        if (POWER_OR_INDEX.matcher(typed).find()) {
            return NoCall.UNREADABLE;
        }
        String text = CLOSING_EMOJI.matcher(normalize(typed)).replaceFirst("!");
        text = IN_BRACKETS.matcher(text).replaceFirst("$1");
        if (!DIGIT.matcher(text).find()) {
            return NoCall.NO_NUMBER;
        }
        if (NEGATIVE.matcher(text).find()) {
            return NoCall.NOT_COUNTING;
        }
        text = RANGE_SIGN.matcher(text).replaceAll("-");
        List<String> chains =
                SEPARATOR.splitAsStream(text).filter(chain -> !chain.isEmpty()).toList();
        if (!chains.stream().allMatch(CHAIN.asMatchPredicate())
                || SUM.matcher(text).find()
                || BRACKETS_OR_SMILEY.matcher(text).find()) {
            return NoCall.UNREADABLE;
        }
        if (chains.stream().anyMatch(CallReader::isSubtraction)) {
            return NoCall.UNREADABLE;
        }
        Reading reading = numbersIn(chains).map(numbers -> judge(numbers, game)).orElse(NoCall.NOT_COUNTING);
        if (reading instanceof Legal || reading == NoCall.ALREADY_SAID) {
            return reading;
        }
        if (lacksSpaces(text, game)) {
            return NoCall.MISSING_SPACES;
        }
        if (DECIMAL_OR_THOUSANDS.matcher(text).find()) {
            return NoCall.NOT_COUNTING;
        }
        return reading instanceof Wrong && !PLAIN.matcher(text).matches() ? NoCall.UNREADABLE : reading;
    }

    /** Lower case, with ASCII digits for all numbers, plain dashes and single spaces. */
    private static String normalize(String typed) {
        String text = Normalizer.normalize(typed, Normalizer.Form.NFKC)
                .toLowerCase(Locale.ROOT)
                .replace("🔟", "10");
        text = INVISIBLE.matcher(text).replaceAll("");
        text = DIGIT.matcher(text)
                .replaceAll(
                        digit -> Integer.toString(Character.digit(digit.group().codePointAt(0), 10)));
        text = DASH.matcher(text).replaceAll("-");
        for (int i = 0; i < KEYS.length(); i++) {
            text = text.replace(INPUT_METHODS.charAt(i), KEYS.charAt(i));
        }
        text = SPACE.matcher(text).replaceAll(" ");
        return NumberWords.toDigits(COMMAND.matcher(text).replaceFirst(""));
    }

    private static boolean isSubtraction(String chain) {
        List<BigInteger> links = links(chain);
        return IntStream.range(1, links.size()).anyMatch(i -> links.get(i).compareTo(links.get(i - 1)) <= 0);
    }

    private static List<BigInteger> links(String chain) {
        return Arrays.stream(chain.split("-")).map(BigInteger::new).toList();
    }

    /** Two numbers joined by a dash are a range, and more are a list. Empty if one is out of bounds. */
    private static Optional<List<Integer>> numbersIn(List<String> chains) {
        List<Integer> numbers = new ArrayList<>();
        for (String chain : chains) {
            List<BigInteger> links = links(chain);
            if (links.stream().anyMatch(link -> link.signum() == 0 || link.compareTo(LARGEST) > 0)) {
                return Optional.empty();
            }
            if (links.size() == 2) {
                IntStream.rangeClosed(links.get(0).intValue(), links.get(1).intValue())
                        .forEach(numbers::add);
            } else {
                links.forEach(link -> numbers.add(link.intValue()));
            }
        }
        return Optional.of(numbers);
    }

    private static boolean lacksSpaces(String text, Game game) {
        String digits = text.replaceAll("\\D", "");
        return IntStream.rangeClosed(1, game.mostNumbers())
                .mapToObj(amount ->
                        new Call(game.turn(), game.next(), amount).numbers().replace(" ", ""))
                .anyMatch(digits::equals);
    }

    private static Reading judge(List<Integer> numbers, Game game) {
        Rules rules = game.rules();
        int first = numbers.get(0);
        if (Collections.max(numbers) < game.next()) {
            return NoCall.ALREADY_SAID;
        }
        if (game.count() == 0 && numbers.size() == 1 && first > 1 && first <= rules.max()) {
            return NoCall.AMOUNT;
        }
        if (numbers.size() == 1 && first > rules.target()) {
            return NoCall.ABOVE_TARGET;
        }
        List<Integer> said = List.copyOf(numbers.subList(0, Math.min(numbers.size(), Wrong.MOST_SHOWN + 1)));
        for (int i = 0; i < numbers.size(); i++) {
            int number = numbers.get(i);
            int due = game.next() + i;
            if (number < due) {
                return new Wrong(number < game.next() ? Exit.ALREADY_SAID : Exit.REPEATED, number, said);
            }
            if (number > due) {
                return new Wrong(numbers.contains(due) ? Exit.OUT_OF_ORDER : Exit.SKIPPED, due, said);
            }
        }
        if (numbers.size() > rules.max()) {
            return new Wrong(Exit.TOO_MANY, rules.max(), said);
        }
        return numbers.size() > game.mostNumbers()
                ? new Wrong(Exit.PAST_TARGET, rules.target(), said)
                : new Legal(numbers.size());
    }
}
