package twentyone.discord;

import java.util.StringJoiner;
import twentyone.game.Call;
import twentyone.game.Review;
import twentyone.session.Session;
import twentyone.text.Text;

/** Draws the review of a game for two. Calls are told apart by marks, so that 99 of them still fit in a message. */
final class ReviewView {
    private ReviewView() {}

    static String draw(Session session, Text text) {
        Review review = new Review(session.game());
        Players players = new Players(session, text);
        StringJoiner lines = new StringJoiner("\n").add(players.lineUp()).add("-# " + text.get("review.legend"));
        for (Call call : session.game().calls()) {
            lines.add(players.mark(call.seat()) + " **" + call.numbers() + "** → "
                    + players.mark(review.leaderAfter(call)));
        }
        return lines.add("")
                .add(review.firstSlip()
                        .map(slip -> slip.played()
                                .map(call -> text.get(
                                        "review.slip",
                                        players.name(call.seat()),
                                        call.numbers(),
                                        slip.better().numbers()))
                                .orElse(text.get(
                                        "review.wrong_call",
                                        players.name(slip.better().seat()),
                                        slip.better().numbers())))
                        .orElse(text.get("review.flawless")))
                .toString();
    }
}
