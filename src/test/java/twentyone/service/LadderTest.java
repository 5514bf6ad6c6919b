package twentyone.service;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import twentyone.game.Level;
import twentyone.session.Place;
import twentyone.session.Session;
import twentyone.settings.Overrides;

class LadderTest extends ServiceTest {
    private Session winByTheBestCalls(Session start) {
        Session game = start;
        while (!game.game().isOver()) {
            game = play(game, game.game().perfectCall().amount());
        }
        assertThat(game.lostToComputer()).isFalse();
        return game;
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void eachWinRaisesTheLevelUpToTheServers(boolean stars) {
        settings.change(PLACE.server(), new Overrides(Level.HARD, null, null, null, null, null, null), false);
        assertThat(Stream.generate(() -> winByTheBestCalls(
                                        solo.climb(by(HOST), stars).session())
                                .setup()
                                .level())
                        .limit(4))
                .containsExactly(Level.EASY, Level.NORMAL, Level.HARD, Level.HARD);
        assertThat(solo.climb(by(HOST, new Place(101, 300)), stars)
                        .session()
                        .setup()
                        .level())
                .isEqualTo(Level.EASY);
    }

    @ParameterizedTest
    @ValueSource(ints = {21, 22})
    void everyButtonThatFollowsGivesASideThatCanWin(int target) {
        Session game = winByTheBestCalls(solo.start(by(HOST), target(target), target == 21));
        int winningSeat = game.seatOf(HOST);
        game = winByTheBestCalls(solo.rematch(by(HOST), game.id()));
        game = winByTheBestCalls(solo.changeLevel(by(HOST), game.id(), Level::easier));
        assertThat(List.of(game.setup().level(), game.seatOf(HOST))).containsExactly(Level.HARD, winningSeat);

        assertThat(solo.rematch(by(HOST), game.id()).seatOf(HOST))
                .as("below perfect, a rematch swaps")
                .isNotEqualTo(winningSeat);
        game = solo.changeLevel(by(HOST), games.resign(by(HOST)).id(), Level::harder);
        assertThat(winByTheBestCalls(game).setup().level()).isEqualTo(Level.PERFECT);
    }
}
