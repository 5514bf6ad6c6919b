package twentyone.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.ref.SoftReference;
import java.util.concurrent.locks.LockSupport;
import org.slf4j.LoggerFactory;
import twentyone.discord.runtime.Threads;

/**
 * Exits with code 3 when the heap is full, so that the bot is restarted. The launcher gives Java an option for that,
 * but a panel runs the jar alone, and libraries catch the error and go on without answering anyone.
 *
 * <p>Java clears all soft references before it throws that error, so one of them serves as the alarm.
 */
final class OutOfMemory {
    private static final int EXIT_CODE = 3;
    private static final double FULL = 0.8;

    /** Prepared beforehand, since there will be no memory to do it with. */
    private static final byte[] MESSAGE =
            "Java is out of memory, so the bot stops. Give it more, such as with -Xmx.\n".getBytes(UTF_8);

    private static final Runtime JAVA = Runtime.getRuntime();

    private OutOfMemory() {}

    static void exitWhenItHappens() {
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> {
            if (failure instanceof OutOfMemoryError) {
                exit();
            }
            LoggerFactory.getLogger(OutOfMemory.class).error("The thread {} has failed", thread.getName(), failure);
        });
        Threads.named("memory").newThread(OutOfMemory::watch).start();
    }

    private static void watch() {
        while (true) {
            SoftReference<Object> alarm = new SoftReference<>(new Object());
            // Reading it also tells the collector that it is in use, and must not be cleared just for being old.
            while (alarm.get() != null) {
                LockSupport.parkNanos(100_000_000);
            }
            if (JAVA.totalMemory() - JAVA.freeMemory() > FULL * JAVA.maxMemory()) {
                exit();
            }
        }
    }

    private static void exit() {
        System.err.write(MESSAGE, 0, MESSAGE.length);
        JAVA.halt(EXIT_CODE);
    }
}
