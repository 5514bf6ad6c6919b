package twentyone.discord.view;

import twentyone.game.Call;
import twentyone.game.Game;

/** Draws a call with the stars and the traps in it. */
final class CallView {
    static final String STAR = "⭐";
    static final String TRAP = "💣";

    private CallView() {}

    /** What follows a call: an emoji for each of its stars and traps, in their order. */
    static String hitsOf(Call call, Game game) {
        StringBuilder hits = new StringBuilder();
        for (int number = call.first(); number <= call.last(); number++) {
            hits.append(game.variant().stars().contains(number) ? STAR : game.showsTrapOn(number) ? TRAP : "");
        }
        return hits.isEmpty() ? "" : " " + hits;
    }

    static String call(Call call, Game game) {
        return "**" + call.numbers() + "**" + hitsOf(call, game);
    }
}
