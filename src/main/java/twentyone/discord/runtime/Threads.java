package twentyone.discord.runtime;

import com.google.common.util.concurrent.ThreadFactoryBuilder;
import java.util.concurrent.ThreadFactory;

/** Makes daemon threads, so that only {@code Bot.close} decides what is waited for at shutdown. */
public final class Threads {
    /** Work that ends when its thread is interrupted. */
    public interface Task {
        void run() throws InterruptedException;
    }

    private Threads() {}

    public static ThreadFactory named(String name) {
        return new ThreadFactoryBuilder().setNameFormat(name).setDaemon(true).build();
    }

    public static Thread start(String name, Task task) {
        Thread thread = named(name).newThread(() -> {
            try {
                task.run();
            } catch (InterruptedException stopping) {
                // The thread was asked to end.
            }
        });
        thread.start();
        return thread;
    }
}
