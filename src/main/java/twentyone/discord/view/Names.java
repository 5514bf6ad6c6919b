package twentyone.discord.view;

import static java.util.stream.Collectors.toMap;

import com.google.common.collect.Maps;
import java.text.Bidi;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import twentyone.discord.connection.Name;
import twentyone.session.Session;
import twentyone.text.Text;

/** Members' names, for messages that ping nobody. A phone may draw a mention that does not ping as an unknown user. */
public record Names(Map<Long, String> found) {
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\u202A-\\u202E\\u2066-\\u2069]");
    private static final Pattern MARKDOWN = Pattern.compile("[\\\\*_~`|<>\\[\\]#@:/]");

    /** Where a line begins with such a name, Discord would draw it as a list. */
    private static final Pattern LIST_ITEM = Pattern.compile("^(\\s*\\d+(?=\\.)|\\s*(?=-))");

    /** Spaces, and the letters that draw nothing, such as U+3164. */
    private static final Pattern INVISIBLE =
            Pattern.compile("[\\p{Z}\\p{C}\\u034F\\u115F\\u1160\\u17B4\\u17B5\\u2800\\u3164\\uFE00-\\uFE0F\\uFFA0]");

    /** Leaves room for the commands in a message, which grow when they are made tappable. */
    private static final int LONGEST_MESSAGE = 1900;

    private static final int SHORT_NAME = 14;
    private static final int LONGEST_LINE = 130;

    /** A name that is blank, or looks like another of these, gives way to the username. */
    public static Names of(List<Name> names) {
        Map<String, Long> uses = names.stream().collect(Collectors.groupingBy(Names::look, Collectors.counting()));
        return new Names(names.stream()
                .collect(toMap(
                        Name::member,
                        name -> look(name).isEmpty() || uses.getOrDefault(look(name), 0L) > 1
                                ? name.username()
                                : name.shown())));
    }

    /** Draws a message, and if the names make it too long, draws it again with their middles left out. */
    Draft fitInto(Function<Names, Draft> message) {
        Draft whole = message.apply(this);
        return whole.content().length() <= LONGEST_MESSAGE
                ? whole
                : message.apply(new Names(Maps.transformValues(found, Names::shorten)));
    }

    /** As many of the names as fit into a line or two, and then how many are left, with {@code others} that have no name. */
    String list(List<Long> members, int others, Text text) {
        StringJoiner line = new StringJoiner(", ");
        int shown = 0;
        for (long member : members) {
            String name = of(member, text);
            if (line.length() + name.length() > LONGEST_LINE) {
                break;
            }
            line.add(name);
            shown++;
        }
        int left = members.size() - shown + others;
        return left == 0 ? line.toString() : line + " +" + left;
    }

    /** A right-to-left name would draw the numbers beside it into its own order, so that 3–0 reads as 0–3. */
    static String isolate(String name) {
        return Character.toString(0x2068) + name + Character.toString(0x2069);
    }

    /** A member as a mention. Unlike a name, it cannot contain Markdown. */
    static String mention(long member, Text text) {
        if (member == Session.FORGOTTEN) {
            return text.get("name.forgotten");
        }
        return member == Session.COMPUTER ? text.get("name.computer") : "<@" + member + ">";
    }

    /** The name as plain text, or else a mention. */
    String of(long member, Text text) {
        String name = found.get(member);
        if (name == null) {
            return isolate(mention(member, text));
        }
        String escaped = MARKDOWN.matcher(CONTROL.matcher(name).replaceAll(" ")).replaceAll("\\\\$0");
        escaped = LIST_ITEM.matcher(escaped).replaceFirst("$1\\\\");

        return Bidi.requiresBidi(name.toCharArray(), 0, name.length()) ? isolate(escaped) : escaped;
    }

    private static String look(Name name) {
        return INVISIBLE
                .matcher(Normalizer.normalize(name.shown(), Normalizer.Form.NFKC))
                .replaceAll("")
                .toLowerCase(Locale.ROOT);
    }

    private static String shorten(String name) {
        int[] letters = name.codePoints().toArray();
        int half = SHORT_NAME / 2;
        return letters.length <= SHORT_NAME
                ? name
                : new String(letters, 0, half) + "…" + new String(letters, letters.length - half, half);
    }
}
