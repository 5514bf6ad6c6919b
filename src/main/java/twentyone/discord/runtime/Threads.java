package twentyone.discord.runtime;

import com.google.common.util.concurrent.ThreadFactoryBuilder;
import java.util.concurrent.ThreadFactory;

public final class Threads {
    private Threads() {}

    /** Daemon threads, so that only {@code Bot.close} decides what is waited for at shutdown. */
    public static ThreadFactory named(String name) {
        return new ThreadFactoryBuilder()
                .setNameFormat(name + "-%d")
                .setDaemon(true)
                .build();
    }
}
