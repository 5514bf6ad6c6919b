package twentyone.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.util.LogbackMDCAdapter;
import ch.qos.logback.core.OutputStreamAppender;
import java.io.ByteArrayOutputStream;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.slf4j.Logger;
import twentyone.standin.Await;
import twentyone.standin.FakeDiscord;

class LoggingTest {
    @Test
    void tokensAreBlankedInMessagesAndTraces() {
        LoggerContext loggers = new LoggerContext();
        loggers.setMDCAdapter(new LogbackMDCAdapter());
        new Logging().configure(loggers);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ((OutputStreamAppender<?>) loggers.getLogger(Logger.ROOT_LOGGER_NAME)
                        .iteratorForAppenders()
                        .next())
                .setOutputStream(out);

        loggers.getLogger("any")
                .error("Payload aW50ZXJhY3Rpb246c2VjcmV0", new IllegalStateException(FakeDiscord.TOKEN));
        assertThat(out.toString(UTF_8))
                .contains("Payload [token]", "IllegalStateException: [token]")
                .doesNotContain(FakeDiscord.TOKEN);
    }

    @Test
    void loggingGoesOnWhileTheOutputIsBlocked() {
        LoggerContext loggers = new LoggerContext();
        loggers.setMDCAdapter(new LogbackMDCAdapter());
        new Logging().configure(loggers);
        Semaphore paused = new Semaphore(0);
        ((OutputStreamAppender<?>) loggers.getLogger(Logger.ROOT_LOGGER_NAME)
                        .iteratorForAppenders()
                        .next())
                .setOutputStream(new ByteArrayOutputStream() {
                    @Override
                    public void flush() {
                        paused.acquireUninterruptibly();
                    }
                });
        Logging.neverBlock(loggers);
        CompletableFuture<Void> logged = CompletableFuture.runAsync(() ->
                IntStream.range(0, 10_000).forEach(i -> loggers.getLogger("any").error("A line")));
        Await.until("the output to block", paused::hasQueuedThreads);
        Await.until("all lines to be logged", logged::isDone);
        paused.release(Integer.MAX_VALUE);
    }
}
