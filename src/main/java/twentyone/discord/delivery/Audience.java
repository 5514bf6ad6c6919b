package twentyone.discord.delivery;

import net.dv8tion.jda.api.entities.Message;
import twentyone.session.Mode;
import twentyone.session.Session;

/** Tells whether a message reached those it was for. Discord makes replies private where a member may not post. */
final class Audience {
    /** Only whoever caused the message can see it. */
    static final class OnlyItsSender extends RuntimeException {
        OnlyItsSender() {
            super("Discord made it private", null, false, false);
        }
    }

    private Audience() {}

    /** The id of a board that all of its players can see. */
    static long seenBy(Session session, Message board) {
        return session.mode() == Mode.COMPUTER ? board.getIdLong() : seenByAll(board);
    }

    static long seenByAll(Message message) {
        if (message.isEphemeral()) {
            throw new OnlyItsSender();
        }
        return message.getIdLong();
    }
}
