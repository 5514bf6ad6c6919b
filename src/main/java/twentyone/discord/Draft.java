package twentyone.discord;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.utils.messages.MessageCreateBuilder;
import net.dv8tion.jda.api.utils.messages.MessageCreateData;

/** A message in the making. It is plain content, which needs no permission beyond sending, and can ping. */
final class Draft {
    private final StringJoiner lines = new StringJoiner("\n");
    private final List<ActionRow> rows = new ArrayList<>();

    Draft line(String line) {
        lines.add(line);
        return this;
    }

    /** Set off by an empty line, unless it is empty itself. */
    Draft paragraph(String text) {
        return text.isEmpty() ? this : line("").line(text);
    }

    Draft smallPrint(String line) {
        return line("-# " + line);
    }

    Draft row(List<Button> buttons) {
        if (!buttons.isEmpty()) {
            rows.add(ActionRow.of(buttons));
        }
        return this;
    }

    /** Every message is built here, so none can ping anyone but the members it names for that. */
    MessageCreateData build(List<Long> pings) {
        return new MessageCreateBuilder()
                .setContent(lines.toString())
                .setComponents(rows)
                .setAllowedMentions(List.of())
                .mentionUsers(pings.stream().map(String::valueOf).toList())
                .build();
    }
}
