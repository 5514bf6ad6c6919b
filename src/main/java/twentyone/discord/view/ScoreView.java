package twentyone.discord.view;

import java.util.function.IntFunction;
import twentyone.game.Call;
import twentyone.game.Game;
import twentyone.text.Advice;
import twentyone.text.Text;
import twentyone.text.Track;

/** Draws the points of a variant that keeps a score. For any other, each part is empty. */
final class ScoreView {

    private ScoreView() {}

    /** The score, and on a second line the stars that can still be had. */
    static String draw(Game game, IntFunction<String> markOfSeat, Text text) {
        if (!game.variant().keepsScore()) {
            return "";
        }
        String score = markOfSeat.apply(0) + " " + Advice.score(game) + " " + markOfSeat.apply(1);
        return Advice.starsLeft(game, text).map(left -> score + "\n" + left).orElse(score);
    }

    /** What follows a call: a star for each that it took. */
    static String starsOf(Call call, Game game) {
        int stars = game.variant().starsIn(call);
        return stars == 0 ? "" : " " + Track.STAR.repeat(stars);
    }

    static String call(Call call, Game game) {
        return "**" + call.numbers() + "**" + starsOf(call, game);
    }
}
