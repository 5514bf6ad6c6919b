package twentyone.discord;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.inject.Guice;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import twentyone.db.Database;
import twentyone.db.Dump;
import twentyone.db.Engine;
import twentyone.service.ServiceModule;
import twentyone.session.Phase;
import twentyone.session.Place;
import twentyone.session.Session;
import twentyone.settings.Defaults;

class WarmUpTest {
    @ParameterizedTest
    @MethodSource("twentyone.db.Engine#available")
    void playsAWholeGameAndLeavesNothingBehind(Engine engine, @TempDir Path folder) {
        try (Database database = Database.open(engine.create(folder))) {
            List<String> before = Dump.of(database);
            WarmUp warmUp = Guice.createInjector(new ServiceModule(database, Defaults.BUILT_IN))
                    .getInstance(WarmUp.class);

            List<Session> positions = warmUp.playAndRollBack();
            warmUp.lanes().close();

            assertThat(positions)
                    .extracting(Session::phase)
                    .containsExactly(Phase.PLAYING, Phase.PLAYING, Phase.FINISHED);
            assertThat(Dump.of(database)).isEqualTo(before);
            assertThat(warmUp.games().find(Place.ANYWHERE, positions.get(0).id()))
                    .isEmpty();
        }
    }
}
