package twentyone.standin;

import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.read.ListAppender;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What the bot logs from now until this is closed. */
public final class Log implements AutoCloseable {
    private final ch.qos.logback.classic.Logger root =
            (ch.qos.logback.classic.Logger) LoggerFactory.getLogger(Logger.ROOT_LOGGER_NAME);
    private final ListAppender<ILoggingEvent> entries = new ListAppender<>();

    public Log() {
        entries.list = new CopyOnWriteArrayList<>();
        entries.start();
        root.addAppender(entries);
    }

    public List<ILoggingEvent> warnings() {
        return entries.list.stream()
                .filter(entry -> entry.getLevel().isGreaterOrEqual(ch.qos.logback.classic.Level.WARN))
                .toList();
    }

    public void await(String words) {
        Await.until(
                "the log to say " + words,
                () -> entries.list.stream()
                        .anyMatch(entry -> entry.getFormattedMessage().contains(words)));
    }

    public List<String> warningLines() {
        return warnings().stream().map(ILoggingEvent::getFormattedMessage).toList();
    }

    @Override
    public void close() {
        root.detachAppender(entries);
    }
}
