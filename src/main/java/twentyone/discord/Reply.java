package twentyone.discord;

import java.util.List;
import net.dv8tion.jda.api.utils.data.DataObject;
import org.jspecify.annotations.Nullable;
import twentyone.session.Session;

/**
 * The one answer to an input.
 *
 * @param session the stored session that the message shows, if it shows one
 */
record Reply(Kind kind, DataObject message, @Nullable Session session) {
    enum Kind {
        PRIVATE,
        /** A new message for the whole channel. Only these can ping. */
        POST,
        /** Replaces the message whose button was pressed. */
        EDIT
    }

    static Reply privately(String content, Button... buttons) {
        return plain(Kind.PRIVATE, content, buttons);
    }

    /** A message that shows no session, and pings nobody. */
    static Reply plain(Kind kind, String content, Button... buttons) {
        return new Reply(kind, new Draft().line(content).row(List.of(buttons)).build(List.of()), null);
    }

    static Reply post(Session session, List<Long> pings) {
        return new Reply(Kind.POST, SessionView.draw(session).build(pings), session);
    }

    /** A board after a change by {@code actor}, which pings whoever else must hear of it. */
    static Reply postAfter(Session session, long actor) {
        return post(
                session,
                SessionView.concerned(session).stream()
                        .filter(member -> member != actor)
                        .toList());
    }

    static Reply edit(Session session) {
        return new Reply(Kind.EDIT, SessionView.draw(session).build(List.of()), session);
    }
}
