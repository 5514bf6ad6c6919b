package twentyone.discord.view;

import twentyone.game.Call;
import twentyone.game.Review;
import twentyone.session.Session;
import twentyone.text.Text;
import twentyone.text.VariantText;

/** Draws the review of a game for two. Calls are told apart by marks, so that 99 of them still fit in a message. */
public final class ReviewView {
    private ReviewView() {}

    public static Draft draw(Session session, Text text) {
        Review review = new Review(session.game());
        Players players = new Players(session, text);
        Draft draft = new Draft()
                .line(players.lineUp())
                .smallPrint(session.game().calls().isEmpty() ? "" : text.get("review.legend"));
        for (Call call : session.game().calls()) {
            draft.line(players.mark(call.seat()) + " " + CallView.call(call, session.game()) + " → "
                    + players.mark(review.leaderAfter(call))
                    + VariantText.of(session.game()).margin(session.game(), call));
        }
        return draft.paragraph(VariantText.of(session.game()).review(session.game(), players::name, text));
    }
}
