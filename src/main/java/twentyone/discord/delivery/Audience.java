package twentyone.discord.delivery;

import twentyone.session.Mode;
import twentyone.session.Place;
import twentyone.session.Session;

/**
 * Who a message is for.
 *
 * @param subject the id of the session or the share that it is about, under which tokens are kept
 * @param withoutBot whether the bot was no member there when that began
 * @param isOneMember whether a private message will do
 */
record Audience(long subject, Place place, boolean withoutBot, boolean isOneMember) {
    static Audience of(Session session) {
        return new Audience(
                session.id(), session.place(), session.setup().withoutBot(), session.mode() == Mode.COMPUTER);
    }
}
