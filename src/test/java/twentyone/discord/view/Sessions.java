package twentyone.discord.view;

import java.time.Instant;
import java.util.List;
import java.util.stream.LongStream;
import twentyone.game.Game;
import twentyone.game.Level;
import twentyone.game.Rules;
import twentyone.session.Display;
import twentyone.session.Mode;
import twentyone.session.Overtime;
import twentyone.session.Phase;
import twentyone.session.Place;
import twentyone.session.Point;
import twentyone.session.Score;
import twentyone.session.Session;
import twentyone.session.Setup;
import twentyone.session.Timing;

/** Makes the sessions that the views are shown. Members are numbered from 1, and all times are 0. */
final class Sessions {
    private Sessions() {}

    static Game play(Rules rules, int seats, int... amounts) {
        Game game = Game.start(rules, seats);
        for (int amount : amounts) {
            game = game.call(amount);
        }
        return game;
    }

    static Session of(Mode mode, Game game) {
        return of(mode, game.isOver() ? Phase.FINISHED : Phase.PLAYING, game, game.seats());
    }

    static Session of(Mode mode, Phase phase, Game game, int members) {
        return new Session(
                9,
                new Place(1, 2),
                new Setup(mode, game.rules(), false, Level.PERFECT, 60, "en-US", false, false),
                phase,
                mode == Mode.COMPUTER
                        ? List.of(1L, Session.COMPUTER)
                        : LongStream.rangeClosed(1, members).boxed().toList(),
                game,
                mode == Mode.DUEL && game.isOver() ? Point.SCORED : Point.NONE,
                new Timing(
                        Instant.EPOCH, Instant.EPOCH, Instant.EPOCH, Display.SEEN, Overtime.NONE, List.of(), List.of()),
                0,
                Score.NONE);
    }

    static Session with(Session old, Point point, Score pair) {
        return new Session(
                old.id(),
                old.place(),
                old.setup(),
                old.phase(),
                old.members(),
                old.game(),
                point,
                old.timing(),
                0,
                pair);
    }
}
