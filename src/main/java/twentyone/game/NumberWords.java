package twentyone.game;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Turns English number words up to a hundred into digits. */
final class NumberWords {
    private static final List<String> SMALL = List.of(
            "zero",
            "one",
            "two",
            "three",
            "four",
            "five",
            "six",
            "seven",
            "eight",
            "nine",
            "ten",
            "eleven",
            "twelve",
            "thirteen",
            "fourteen",
            "fifteen",
            "sixteen",
            "seventeen",
            "eighteen",
            "nineteen");
    private static final List<String> TENS =
            List.of("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety");
    private static final Pattern WORD = Pattern.compile("\\b(?:(?:(?:a|one) )?hundred|(%s)(?:[ -]?(%s))?|(%s))\\b"
            .formatted(String.join("|", TENS), String.join("|", SMALL.subList(1, 10)), String.join("|", SMALL)));

    private NumberWords() {}

    static String toDigits(String lowerCase) {
        return WORD.matcher(lowerCase).replaceAll(word -> Integer.toString(value(word)));
    }

    private static int value(MatchResult word) {
        if (word.group(1) != null) {
            int units = word.group(2) == null ? 0 : SMALL.indexOf(word.group(2));
            return 20 + 10 * TENS.indexOf(word.group(1)) + units;
        }
        return word.group(3) == null ? 100 : SMALL.indexOf(word.group(3));
    }
}
