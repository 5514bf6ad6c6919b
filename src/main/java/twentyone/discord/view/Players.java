package twentyone.discord.view;

import static java.util.stream.Collectors.joining;

import java.util.List;
import twentyone.game.Call;
import twentyone.game.DropOut;
import twentyone.game.Exit;
import twentyone.session.Mode;
import twentyone.session.Session;
import twentyone.text.Advice;
import twentyone.text.Mark;
import twentyone.text.Text;
import twentyone.text.VariantText;

/** Names and marks the seats of a game, and tells what each did. */
record Players(Session session, Text text) {
    /** Keeps a mark and its name on one line. */
    private static final String NO_BREAK = "\u00a0";

    static List<String> mentions(List<Long> members, Text text) {
        return members.stream().map(member -> Names.mention(member, text)).toList();
    }

    String name(int seat) {
        return Names.mention(session.members().get(seat), text);
    }

    /** For a name that stands beside a number. */
    String isolatedName(int seat) {
        return Names.isolate(name(seat));
    }

    List<String> names(List<Integer> seats) {
        return seats.stream().map(this::name).toList();
    }

    String mark(int seat) {
        return Mark.of(session, seat).emoji;
    }

    /** A party's players have no marks. */
    String markedName(int seat) {
        return session.mode() == Mode.PARTY ? name(seat) : mark(seat) + NO_BREAK + name(seat);
    }

    /** Who plays, and in a party in what order. */
    String lineUp() {
        return session.mode() == Mode.PARTY
                ? text.get("party.order", String.join(" → ", mentions(session.players(), text)))
                : text.get("board.versus", markedName(0), markedName(1));
    }

    /** With marks alone, because two names would not fit on a line of a phone. */
    String score() {
        return VariantText.of(session.game()).score(session.game(), session.leftSeat(), this::mark);
    }

    String scoreWithNames() {
        return VariantText.of(session.game()).score(session.game(), 0, this::isolatedName);
    }

    String said(Call call) {
        return text.get("board.said", markedName(call.seat()), call.numbers()) + CallView.hitsOf(call, session.game());
    }

    String latestCalls() {
        List<Call> calls = session.game().calls();
        return calls.stream()
                .skip(Math.max(0, calls.size() - session.callsInAMove()))
                .map(this::said)
                .collect(joining("\n"));
    }

    String why(DropOut out) {
        String name = markedName(out.seat());
        if (out.exit().isWrongCall()) {
            // Earlier releases did not store the numbers.
            return (out.said().isEmpty()
                            ? text.get("board.disqualified", name)
                            : text.get("board.disqualified_for", name, Advice.said(out.said())))
                    + " " + text.get(out.exit(), out.number());
        }
        if (session.mode() == Mode.PARTY && out.exit() == Exit.LEFT_WITH_TARGET) {
            return text.get(
                    "board.left_by",
                    name,
                    out.number(),
                    name(session.game().lastCall().orElseThrow().seat()));
        }
        String what = text.get("board." + OptionValues.typed(out.exit()), name, out.number());
        return out.exit().reachedTarget()
                ? what + VariantText.of(session.game()).costOfTarget(text)
                : what;
    }
}
