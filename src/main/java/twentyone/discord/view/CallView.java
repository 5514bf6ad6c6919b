package twentyone.discord.view;

import twentyone.game.Call;
import twentyone.game.Game;

/** Draws a call with the stars that it took. */
final class CallView {

    static final String STAR = "⭐";

    private CallView() {}

    /** What follows a call: a star for each that it took. */
    static String starsOf(Call call, Game game) {
        int stars = game.variant().starsIn(call);
        return stars == 0 ? "" : " " + STAR.repeat(stars);
    }

    static String call(Call call, Game game) {
        return "**" + call.numbers() + "**" + starsOf(call, game);
    }
}
