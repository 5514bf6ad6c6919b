package twentyone.discord;

import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;
import twentyone.db.Engine;

/** A commit means something else on each database, so the tests of ordering and of faults run on both. */
@ParameterizedClass
@MethodSource("twentyone.db.Engine#available")
abstract class BotOnEachEngineTest extends BotTest {
    @Parameter
    Engine engine;

    private String location;

    @Override
    String location() {
        if (location == null) {
            location = engine.create(folder);
        }
        return location;
    }
}
