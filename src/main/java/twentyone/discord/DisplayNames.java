package twentyone.discord;

import java.text.Bidi;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import net.dv8tion.jda.api.entities.Guild;

/** Looks names up as they are needed, because clients draw the mention of an absent member as a raw id. */
final class DisplayNames {
    private static final long PATIENCE_MILLIS = 1000;
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\u202A-\\u202E\\u2066-\\u2069]");
    private static final Pattern MARKDOWN = Pattern.compile("[\\\\*_~`|<>\\[\\]#@:/]");

    private DisplayNames() {}

    /** The members' names, safe to show, with a mention for each that was not found in time. Blocks. */
    static List<String> of(Input input, List<Long> members) {
        Guild server = input.event().getJDA().getGuildById(input.place().server());
        List<CompletableFuture<String>> names = members.stream()
                .map(member -> {
                    String mention = Players.mention(member, input.text());
                    return server == null
                            ? CompletableFuture.completedFuture(mention)
                            : server.retrieveMemberById(member)
                                    .timeout(PATIENCE_MILLIS, TimeUnit.MILLISECONDS)
                                    .submit()
                                    .thenApply(found -> escape(found.getEffectiveName()))
                                    .orTimeout(PATIENCE_MILLIS, TimeUnit.MILLISECONDS)
                                    .exceptionally(failure -> mention);
                })
                .toList();
        return names.stream().map(CompletableFuture::join).toList();
    }

    static String escape(String name) {
        String escaped = MARKDOWN.matcher(CONTROL.matcher(name).replaceAll(" ")).replaceAll("\\\\$0");
        // A right-to-left name is isolated, or it would draw the numbers beside it into its own order.
        return Bidi.requiresBidi(name.toCharArray(), 0, name.length())
                ? Character.toString(0x2068) + escaped + Character.toString(0x2069)
                : escaped;
    }
}
