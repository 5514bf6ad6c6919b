package twentyone.text;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import twentyone.game.Call;
import twentyone.game.Event;
import twentyone.game.Game;
import twentyone.session.Session;

/** Draws who said each number, and how near the target is. */
public final class Track {
    public static final String STAR = "⭐";

    /** They differ in shape, so that they can be told apart without colour. */
    private static final List<String> MARKS = List.of("🔵", "🟥", "🔶", "💚", "⭐", "🔺", "🌙", "🍀", "⚡", "🌸");

    private static final String UNSAID = "▫️";
    private static final String TARGET = "💣";
    private static final String TARGET_REACHED = "💥";

    private Track() {}

    public static String markOf(int seat) {
        return MARKS.get(seat);
    }

    /** Against the computer, the member keeps their mark whoever starts. */
    public static String markOf(Session session, int seat) {
        return markOf(session.members().get(0) == Session.COMPUTER ? 1 - seat : seat);
    }

    public static String draw(Game game, IntFunction<String> markOfSeat) {
        int target = game.rules().target();
        List<String> cells = new ArrayList<>(Collections.nCopies(target, UNSAID));
        for (Event event : game.events()) {
            if (event instanceof Call call) {
                Collections.fill(cells.subList(call.first() - 1, call.last()), markOfSeat.apply(call.seat()));
            }
        }
        // In a knockout, the numbers ahead were filled in by an earlier round.
        Collections.fill(cells.subList(game.count(), target), UNSAID);
        game.variant().stars().stream().filter(star -> star > game.count()).forEach(star -> cells.set(star - 1, STAR));
        cells.set(target - 1, game.next() >= target ? TARGET_REACHED : TARGET);
        // A narrow phone fits twelve in a row.
        return Lists.partition(cells, target <= 21 ? 7 : 10).stream()
                .map(row -> String.join("", row))
                .collect(joining("\n"));
    }
}
