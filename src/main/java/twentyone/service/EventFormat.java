package twentyone.service;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import java.util.List;
import twentyone.game.Call;
import twentyone.game.DropOut;
import twentyone.game.Event;
import twentyone.game.Exit;
import twentyone.game.Game;
import twentyone.game.Hint;

/** A game's events as text: {@code call:0:1:3 hint out:1:SKIPPED:4:5:6}. The fields are those of the records. */
final class EventFormat {
    private EventFormat() {}

    static String write(Game game) {
        return game.events().stream().map(EventFormat::write).collect(joining(" "));
    }

    static Game replay(Game start, String events) {
        Game game = start;
        for (String event : Splitter.on(' ').omitEmptyStrings().split(events)) {
            game = game.after(read(Splitter.on(':').splitToList(event)));
        }
        return game;
    }

    private static String write(Event event) {
        if (event instanceof Call call) {
            return "call:" + call.seat() + ":" + call.first() + ":" + call.amount();
        }
        if (event instanceof DropOut out) {
            return "out:" + out.seat() + ":" + out.exit().name() + ":" + out.number()
                    + out.said().stream().map(number -> ":" + number).collect(joining());
        }
        return "hint";
    }

    private static Event read(List<String> parts) {
        return switch (parts.get(0)) {
            case "call" ->
                new Call(
                        Integer.parseInt(parts.get(1)), Integer.parseInt(parts.get(2)), Integer.parseInt(parts.get(3)));
            case "out" ->
                new DropOut(
                        Integer.parseInt(parts.get(1)),
                        Exit.valueOf(parts.get(2)),
                        Integer.parseInt(parts.get(3)),
                        parts.stream().skip(4).map(Integer::valueOf).toList());
            case "hint" -> new Hint();
            default -> throw new IllegalArgumentException("Unknown event " + parts);
        };
    }
}
