package twentyone.discord.view;

import com.google.common.collect.ImmutableMap;
import java.text.Bidi;
import java.util.Map;
import java.util.regex.Pattern;
import twentyone.text.Text;

/** Members' names, for messages that ping nobody. A phone may draw a mention that does not ping as an unknown user. */
public record Names(Map<Long, String> found) {
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\u202A-\\u202E\\u2066-\\u2069]");
    private static final Pattern MARKDOWN = Pattern.compile("[\\\\*_~`|<>\\[\\]#@:/]");

    /** Where a line begins with such a name, Discord would draw it as a list. */
    private static final Pattern LIST_ITEM = Pattern.compile("^(\\s*\\d+(?=\\.)|\\s*(?=-))");

    public Names with(long member, String name) {
        return new Names(ImmutableMap.<Long, String>builder()
                .putAll(found)
                .put(member, name)
                .buildKeepingLast());
    }

    /** The name as plain text, or else a mention. */
    String of(long member, Text text) {
        String name = found.get(member);
        if (name == null) {
            return Players.mention(member, text);
        }
        String escaped = MARKDOWN.matcher(CONTROL.matcher(name).replaceAll(" ")).replaceAll("\\\\$0");
        escaped = LIST_ITEM.matcher(escaped).replaceFirst("$1\\\\");
        // A right-to-left name is isolated, or it would draw the numbers beside it into its own order.
        return Bidi.requiresBidi(name.toCharArray(), 0, name.length())
                ? Character.toString(0x2068) + escaped + Character.toString(0x2069)
                : escaped;
    }
}
