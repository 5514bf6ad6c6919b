package twentyone.discord.view;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.StringJoiner;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.utils.messages.MessageCreateBuilder;
import net.dv8tion.jda.api.utils.messages.MessageCreateData;

/** Builds a message. It is plain content, which needs no permission beyond sending, and can ping. */
final class Draft {
    private final StringJoiner lines = new StringJoiner("\n");

    /** Every message is built here, and JDA's default would let any mention in it ping. */
    private final MessageCreateBuilder message = new MessageCreateBuilder().setAllowedMentions(List.of());

    /** Left out if it is empty. */
    Draft line(String line) {
        if (!line.isEmpty()) {
            lines.add(line);
        }
        return this;
    }

    /** Adds the text after a blank line. Empty text is left out. */
    Draft paragraph(String text) {
        return text.isEmpty() ? this : line(lines.length() == 0 ? text : "\n" + text);
    }

    Draft smallPrint(String line) {
        return line.isEmpty() ? this : line("-# " + line);
    }

    Draft row(List<Button> buttons) {
        message.addComponents(ActionRow.of(buttons));
        return this;
    }

    Draft ping(List<Long> members) {
        message.mentionUsers(Lists.transform(members, String::valueOf));
        return this;
    }

    MessageCreateData build() {
        return message.setContent(lines.toString()).build();
    }
}
