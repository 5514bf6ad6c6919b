package twentyone.standin;

import static java.nio.charset.StandardCharsets.UTF_8;

import ch.qos.logback.core.OutputStreamAppender;
import java.io.ByteArrayOutputStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.TestWatcher;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps the bot's log out of the build's output, except for a test that fails. JUnit finds it as a service. */
public final class LogOnFailure implements BeforeEachCallback, TestWatcher {
    private final ByteArrayOutputStream log = new ByteArrayOutputStream();

    public LogOnFailure() {
        ((ch.qos.logback.classic.Logger) LoggerFactory.getLogger(Logger.ROOT_LOGGER_NAME))
                .iteratorForAppenders()
                .forEachRemaining(appender -> {
                    if (appender instanceof OutputStreamAppender<?> console) {
                        console.setOutputStream(log);
                    }
                });
    }

    @Override
    public void beforeEach(ExtensionContext test) {
        log.reset();
    }

    @Override
    public void testFailed(ExtensionContext test, @Nullable Throwable cause) {
        System.out.print(log.toString(UTF_8));
    }
}
