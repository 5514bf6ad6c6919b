package twentyone.discord.delivery;

import net.dv8tion.jda.api.entities.Message;
import twentyone.session.Mode;
import twentyone.session.Place;
import twentyone.session.Session;

/**
 * Who a message is for. This is what keeps a private game out of its channel: every answer, post and edit asks here.
 *
 * @param subject the id of the session or the share that it is about, under which tokens are kept
 * @param withoutBot whether the bot was no member there when that began
 */
record Audience(long subject, Place place, boolean withoutBot, Readers readers) {
    enum Readers {
        /** The message has failed if Discord makes it private. */
        CHANNEL,
        /** It is public, but only one member needs to see it. */
        CHANNEL_OR_MEMBER,
        /** It is always private, so the bot's own routes, which cannot do that, are never used. */
        MEMBER
    }

    static Audience of(Session session) {
        Readers readers = session.setup().isPrivate()
                ? Readers.MEMBER
                : session.mode() == Mode.COMPUTER ? Readers.CHANNEL_OR_MEMBER : Readers.CHANNEL;
        return new Audience(session.id(), session.place(), session.setup().withoutBot(), readers);
    }

    boolean isPrivate() {
        return readers == Readers.MEMBER;
    }

    boolean misses(Message sent) {
        return readers == Readers.CHANNEL && sent.isEphemeral();
    }
}
