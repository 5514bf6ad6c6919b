package twentyone.discord;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import twentyone.game.Call;
import twentyone.game.Game;
import twentyone.session.Session;

/** Draws who said each number, and how near the target is. */
final class Track {
    /** They differ in shape, so that they can be told apart without colour. */
    private static final List<String> MARKS = List.of("🔵", "🟥");

    private static final String UNSAID = "▫️";
    private static final String TARGET = "💣";
    private static final String TARGET_SAID = "💥";

    private Track() {}

    static String mark(Session session, int seat) {
        // Against the computer, the member keeps their mark whoever starts.
        boolean swapped = session.members().get(0) == Session.COMPUTER;
        return MARKS.get(swapped ? 1 - seat : seat);
    }

    static String draw(Session session) {
        Game game = session.game();
        List<String> cells = new ArrayList<>(Collections.nCopies(game.rules().target(), UNSAID));
        for (Call call : game.calls()) {
            Collections.fill(cells.subList(call.first() - 1, call.last()), mark(session, call.seat()));
        }
        cells.set(cells.size() - 1, game.next() >= cells.size() ? TARGET_SAID : TARGET);
        return Lists.partition(cells, 7).stream()
                .map(row -> String.join("", row))
                .collect(joining("\n"));
    }
}
