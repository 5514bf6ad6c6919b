package twentyone.discord.delivery;

import java.util.List;
import net.dv8tion.jda.api.utils.messages.MessageCreateData;
import org.jspecify.annotations.Nullable;
import twentyone.discord.view.Pings;
import twentyone.discord.view.SessionView;
import twentyone.session.Session;

/**
 * The one answer to an input.
 *
 * @param session the stored session that the message shows, if it shows one
 * @param undo what to do, on the lane, if the channel never gets to see the message
 */
public record Reply(
        Kind kind,
        MessageCreateData message,
        @Nullable Session session,
        @Nullable Runnable undo) {
    public enum Kind {
        PRIVATE,
        /** A new message for the whole channel. Only these can ping. */
        PUBLIC,
        /** Replaces the message whose button was tapped. */
        IN_PLACE
    }

    public static Reply privately(MessageCreateData message) {
        return new Reply(Kind.PRIVATE, message, null, null);
    }

    public static Reply publicly(MessageCreateData message) {
        return new Reply(Kind.PUBLIC, message, null, null);
    }

    public static Reply inPlace(MessageCreateData message) {
        return new Reply(Kind.IN_PLACE, message, null, null);
    }

    public static Reply newBoard(Session session, List<Long> pings) {
        return new Reply(Kind.PUBLIC, SessionView.draw(session, pings), session, null);
    }

    /** Comes as a new board all the same if the tapped one has been replaced. */
    public static Reply sameBoard(Session session) {
        return new Reply(Kind.IN_PLACE, SessionView.draw(session, Pings.NOBODY), session, null);
    }

    List<Long> pings() {
        return message.getMentionedUsers().stream().map(Long::valueOf).toList();
    }

    public Reply ifUnseen(Runnable then) {
        return new Reply(kind, message, session, then);
    }
}
