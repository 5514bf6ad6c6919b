package twentyone.discord.view;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.stream.IntStream;
import twentyone.game.Call;
import twentyone.game.DropOut;
import twentyone.game.Game;
import twentyone.session.Mode;
import twentyone.session.Session;
import twentyone.text.Text;
import twentyone.text.Track;
import twentyone.text.VariantText;

/** Names and marks the seats of a game, and tells what each did. */
record Players(Session session, Text text) {

    /** A member as a mention. Unlike a name, it cannot contain Markdown. */
    static String mention(long member, Text text) {
        if (member == Session.FORGOTTEN) {
            return text.get("name.forgotten");
        }
        return member == Session.COMPUTER ? text.get("name.computer") : "<@" + member + ">";
    }

    static List<String> mentions(List<Long> members, Text text) {
        return members.stream().map(member -> mention(member, text)).toList();
    }

    String name(int seat) {
        return mention(session.members().get(seat), text);
    }

    String mark(int seat) {
        return Track.markOf(session, seat);
    }

    /** A no-break space keeps the two on one line. */
    String markedName(int seat) {
        return mark(seat) + "\u00a0" + name(seat);
    }

    /** Who plays, and in a running party in what order: two to a line, or a phone would wrap between mark and name. */
    String lineUp() {
        Game game = session.game();
        if (session.mode() != Mode.PARTY) {
            return text.get("board.versus", markedName(0), markedName(1));
        }
        List<Integer> seats =
                game.isOver() ? IntStream.range(0, game.seats()).boxed().toList() : game.seatsIn();
        return Lists.partition(game.direction() > 0 ? seats : Lists.reverse(seats), 2).stream()
                .map(pair -> pair.stream().map(this::markedName).collect(joining(" → ")))
                .collect(joining(" →\n"));
    }

    String said(Call call) {
        return text.get("board.said", markedName(call.seat()), call.numbers()) + CallView.starsOf(call, session.game());
    }

    String why(DropOut out) {
        if (out.exit().isWrongCall()) {
            return text.get("board.disqualified", name(out.seat())) + " " + text.get(out.exit(), out.number());
        }
        String what = text.get("board." + Choice.typed(out.exit()), name(out.seat()), out.number());
        return out.exit().reachedTarget()
                ? what + VariantText.of(session.game()).costOfTarget(text)
                : what;
    }
}
