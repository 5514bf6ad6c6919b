package twentyone.discord.view;

import twentyone.game.Call;
import twentyone.game.Game;
import twentyone.text.Track;

/** Draws a call with the stars that it took. */
final class CallView {

    private CallView() {}

    /** What follows a call: a star for each that it took. */
    static String starsOf(Call call, Game game) {
        int stars = game.variant().starsIn(call);
        return stars == 0 ? "" : " " + Track.STAR.repeat(stars);
    }

    static String call(Call call, Game game) {
        return "**" + call.numbers() + "**" + starsOf(call, game);
    }
}
