package twentyone.discord.view;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Maps;
import java.util.StringJoiner;
import java.util.TreeSet;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.utils.messages.MessageCreateBuilder;
import net.dv8tion.jda.api.utils.messages.MessageCreateData;

/** Writes a message out as a player sees it, so that a test can hold all of it against a text block. */
final class Screen {
    /** Before any tile is uploaded. */
    static final Tiles TEXT_ONLY = new Tiles();

    private Screen() {}

    /** Every tile, with an id as long as any. */
    static Tiles allTiles() {
        Tiles tiles = new Tiles();
        tiles.learn(Maps.toMap(Tiles.NAMES, name -> "" + Long.MAX_VALUE));
        return tiles;
    }

    /** A grey button is {@code (Resign)}, and any other has its colour: {@code [blue 1 2]}. */
    static String of(Draft draft) {
        MessageCreateData message =
                draft.asNew(new MessageCreateBuilder()::setContent).build();
        StringJoiner screen = new StringJoiner("\n", "", "\n").add(message.getContent());
        message.getComponents()
                .forEach(row -> screen.add(row.asActionRow().getButtons().stream()
                        .map(Screen::button)
                        .collect(joining(" "))));
        if (!message.getMentionedUsers().isEmpty()) {
            screen.add("pings " + new TreeSet<>(message.getMentionedUsers()));
        }
        assertThat(message.getAllowedMentions()).isEmpty();
        return screen.toString()
                .replace('\u00a0', ' ')
                .replace("\u2068", "‹")
                .replace("\u2069", "›")
                .replaceAll("<@(\\d+)>", "@$1")
                .replaceAll("<:t21v1_(\\w+):\\d+>", "<$1>");
    }

    private static String button(Button button) {
        String face = (button.getEmoji() == null ? "" : button.getEmoji().getName() + " ")
                + button.getLabel()
                + (button.isDisabled() ? " disabled" : "");
        return switch (button.getStyle()) {
            case PRIMARY -> "[blue " + face + "]";
            case SUCCESS -> "[green " + face + "]";
            case DANGER -> "[red " + face + "]";
            default -> "(" + face + ")";
        };
    }
}
