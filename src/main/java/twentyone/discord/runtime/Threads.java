package twentyone.discord.runtime;

import com.google.common.util.concurrent.ThreadFactoryBuilder;
import java.util.concurrent.ThreadFactory;

public final class Threads {
    private Threads() {}

    /** Daemons, so that only closing the bot decides what is waited for. */
    public static ThreadFactory named(String name) {
        return new ThreadFactoryBuilder()
                .setNameFormat(name + "-%d")
                .setDaemon(true)
                .build();
    }
}
