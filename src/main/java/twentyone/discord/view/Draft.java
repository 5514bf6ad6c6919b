package twentyone.discord.view;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.utils.messages.MessageCreateRequest;
import net.dv8tion.jda.api.utils.messages.MessageEditRequest;

/** A message, before it is known whether it will be a new one or an edit. It is plain content, which needs no permission beyond sending, and can ping. */
public final class Draft {
    private final StringBuilder content = new StringBuilder(1024);
    private final List<ActionRow> rows = new ArrayList<>();
    private List<Long> pings = Pings.NOBODY;

    Draft() {}

    /** Fills in the request that {@code start} makes from the content. JDA's default would let any mention in it ping. */
    public <R extends MessageCreateRequest<R>> R asNew(Function<String, R> start) {
        return start.apply(content())
                .setComponents(rows)
                .setAllowedMentions(List.of())
                .mentionUsers(Lists.transform(pings, String::valueOf));
    }

    /**
     * An edit pings nobody, whatever it allows. It allows everyone whom it names, because Discord then sends their
     * names along. Without that, a phone that has not seen a member shows a raw id.
     */
    public <R extends MessageEditRequest<R>> R asEdit(Function<String, R> start) {
        return start.apply(content())
                .setComponents(rows)
                .setAllowedMentions(List.of())
                .mentionUsers(mentioned());
    }

    /** A new message cannot allow a mention without pinging. So it needs an edit afterwards, just to send the names. */
    public boolean needsEditForNames() {
        return !mentioned().isEmpty();
    }

    public String content() {
        return content.toString();
    }

    public Draft withContent(String other) {
        Draft copy = new Draft().line(other).ping(pings);
        copy.rows.addAll(rows);
        return copy;
    }

    /** Left out if it is empty. */
    Draft line(String line) {
        content.append(content.isEmpty() || line.isEmpty() ? "" : "\n").append(line);
        return this;
    }

    /** Adds the text after a blank line. Empty text is left out. */
    Draft paragraph(String text) {
        return line(text.isEmpty() || content.isEmpty() ? text : "\n" + text);
    }

    Draft smallPrint(String line) {
        return line.isEmpty() ? this : line("-# " + line);
    }

    Draft row(List<Button> buttons) {
        if (!buttons.isEmpty()) {
            rows.add(ActionRow.of(buttons));
        }
        return this;
    }

    Draft ping(List<Long> members) {
        pings = members;
        return this;
    }

    private List<String> mentioned() {
        List<String> ids = new ArrayList<>();
        for (int at = content.indexOf("<@"); at >= 0; at = content.indexOf("<@", at + 1)) {
            ids.add(content.substring(at + 2, content.indexOf(">", at)));
        }
        return ids;
    }
}
