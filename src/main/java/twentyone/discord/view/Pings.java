package twentyone.discord.view;

import java.util.List;
import java.util.stream.Stream;
import twentyone.game.DropOut;
import twentyone.session.Mode;
import twentyone.session.Session;

/** Who a new board pings. */
public final class Pings {
    public static final List<Long> NOBODY = List.of();

    private Pings() {}

    /** Whoever is to move, or whose game has ended. */
    public static List<Long> concerned(Session session) {
        if (session.mode() == Mode.COMPUTER) {
            return NOBODY;
        }
        return people(
                switch (session.phase()) {
                    case PLAYING -> Stream.of(session.mover());
                    case FINISHED ->
                        Stream.concat(
                                        session.game().seatsIn().stream(),
                                        session.game().ending().map(DropOut::seat).stream())
                                .map(session.members()::get);
                    default -> Stream.empty();
                });
    }

    /** Like {@link #concerned}, but without the member who made the move. */
    public static List<Long> after(Session session, long actor) {
        return people(concerned(session).stream().filter(member -> member != actor));
    }

    /** The other side of a challenge or a new duel. */
    public static List<Long> rivalOf(Session session, long actor) {
        return session.mode() == Mode.PARTY
                ? NOBODY
                : people(session.members().stream().filter(member -> member != actor));
    }

    public static List<Long> everyPlayer(Session session) {
        return people(session.members().stream().limit(session.game().seats()));
    }

    private static List<Long> people(Stream<Long> members) {
        return members.filter(member -> member != Session.COMPUTER && member != Session.FORGOTTEN)
                .toList();
    }
}
