package twentyone.discord;

import com.google.common.util.concurrent.ThreadFactoryBuilder;
import java.util.concurrent.ThreadFactory;

final class Threads {
    private Threads() {}

    /** Daemons, so that only {@link Bot#close} decides what is waited for. */
    static ThreadFactory named(String name) {
        return new ThreadFactoryBuilder()
                .setNameFormat(name + "-%d")
                .setDaemon(true)
                .build();
    }
}
