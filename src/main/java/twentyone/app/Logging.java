package twentyone.app;

import ch.qos.logback.classic.AsyncAppender;
import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.encoder.PatternLayoutEncoder;
import ch.qos.logback.classic.spi.Configurator;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.turbo.TurboFilter;
import ch.qos.logback.core.ConsoleAppender;
import ch.qos.logback.core.spi.ContextAwareBase;
import ch.qos.logback.core.spi.FilterReply;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.Marker;

/** Sets up Logback, which finds this class as a service. That starts faster than an XML file. */
public final class Logging extends ContextAwareBase implements Configurator {
    /** The values of {@code log_level}. */
    enum Detail {
        ERROR,
        WARN,
        INFO,
        DEBUG
    }

    private static final String CONSOLE = "console";
    private static final String QUEUE = "queue";

    /** Bot tokens, and the interaction tokens that JDA logs with a payload it cannot read. */
    static final String TOKENS = "[\\w-]{17,}\\.[\\w-]{5,}\\.[\\w-]{27,}|aW50ZXJhY3Rpb24[\\w-]+";

    @Override
    public ExecutionStatus configure(LoggerContext loggers) {
        PatternLayoutEncoder encoder = new PatternLayoutEncoder();
        encoder.setContext(loggers);
        encoder.setPattern("%d{yyyy-MM-dd HH:mm:ss} %-5level %replace(%msg%n%ex){'" + TOKENS + "', '[token]'}%nopex");
        encoder.start();
        ConsoleAppender<ILoggingEvent> console = new ConsoleAppender<>();
        console.setContext(loggers);
        console.setName(CONSOLE);
        console.setEncoder(encoder);
        console.start();
        loggers.getLogger(Logger.ROOT_LOGGER_NAME).addAppender(console);
        show(Detail.INFO, loggers);
        // These libraries also throw their failures, and we log those ourselves.
        loggers.getLogger("org.flywaydb").setLevel(Level.OFF);
        loggers.getLogger("com.zaxxer.hikari").setLevel(Level.OFF);
        loggers.getLogger("org.sqlite").setLevel(Level.OFF);
        loggers.getLogger("net.dv8tion.jda.internal.requests.Requester").setLevel(Level.OFF);
        loggers.addTurboFilter(new UnansweredLookUps());
        return ExecutionStatus.DO_NOT_INVOKE_NEXT_IF_ANY;
    }

    static void show(Detail detail) {
        show(detail, (LoggerContext) LoggerFactory.getILoggerFactory());
    }

    /** From now on, lines wait in a queue. If standard output blocks and the queue fills up, they are dropped. */
    static void neverBlock() {
        neverBlock((LoggerContext) LoggerFactory.getILoggerFactory());
    }

    static void neverBlock(LoggerContext loggers) {
        ch.qos.logback.classic.Logger root = loggers.getLogger(Logger.ROOT_LOGGER_NAME);
        AsyncAppender queue = new AsyncAppender();
        queue.setContext(loggers);
        queue.setName(QUEUE);
        queue.setNeverBlock(true);
        queue.setQueueSize(2000);
        queue.addAppender(root.getAppender(CONSOLE));
        queue.start();
        root.detachAppender(CONSOLE);
        root.addAppender(queue);
    }

    /** Writes out the lines that are still in the queue, but waits for a second at most. */
    static void flush() {
        ((LoggerContext) LoggerFactory.getILoggerFactory())
                .getLogger(Logger.ROOT_LOGGER_NAME)
                .getAppender(QUEUE)
                .stop();
    }

    /** Libraries log one level less, because at debug level they would log what members have typed. */
    private static void show(Detail detail, LoggerContext loggers) {
        loggers.getLogger("twentyone").setLevel(Level.toLevel(detail.name()));
        loggers.getLogger(Logger.ROOT_LOGGER_NAME)
                .setLevel(
                        switch (detail) {
                            case ERROR -> Level.ERROR;
                            case WARN, INFO -> Level.WARN;
                            case DEBUG -> Level.INFO;
                        });
    }

    /** JDA logs a stack trace for each member look-up that we stop waiting for. */
    private static final class UnansweredLookUps extends TurboFilter {
        @Override
        public FilterReply decide(
                @Nullable Marker marker,
                ch.qos.logback.classic.Logger logger,
                Level level,
                @Nullable String format,
                Object @Nullable [] arguments,
                @Nullable Throwable failure) {
            return failure instanceof CancellationException
                            && String.valueOf(format).contains("member chunk")
                    ? FilterReply.DENY
                    : FilterReply.NEUTRAL;
        }
    }
}
