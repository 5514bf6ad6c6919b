package twentyone.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.ref.SoftReference;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.locks.LockSupport;
import org.slf4j.LoggerFactory;
import twentyone.discord.runtime.Threads;

/** Watches the heap, for two things that Java does not always do by itself. */
final class Memory {
    private static final int EXIT_CODE = 3;
    private static final double FULL = 0.8;
    private static final long PAUSE_NANOS = 100_000_000;
    private static final long WORTH_COLLECTING = 32 << 20;

    /** Prepared beforehand, since there will be no memory to do it with. */
    private static final byte[] MESSAGE =
            "Java is out of memory, so the bot stops. Give it more, such as with -Xmx.\n".getBytes(UTF_8);

    private static final Runtime JAVA = Runtime.getRuntime();

    private static final CountDownLatch EXITING = new CountDownLatch(1);

    private Memory() {}

    static void watch() {
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> {
            if (failure instanceof OutOfMemoryError) {
                exit();
            }
            LoggerFactory.getLogger(Memory.class).error("The thread {} has failed", thread.getName(), failure);
        });
        Threads.start("memory", Memory::exitWhenFull);
        // If nobody reads standard error, the thread that writes the message never gets to exit.
        Threads.start("exit", () -> {
            EXITING.await();
            Thread.sleep(2000);
            JAVA.halt(EXIT_CODE);
        });
        if (Runtime.version().feature() > 21) {
            ManagementFactory.getMemoryPoolMXBeans().stream()
                    .filter(pool -> pool.getName().equals("Tenured Gen"))
                    .forEach(pool -> Threads.start("collector", () -> collectWhenDoubled(pool)));
        }
    }

    /**
     * In newer Java versions, the serial collector lets the heap grow to its ceiling before it collects old objects.
     */
    private static void collectWhenDoubled(MemoryPoolMXBean old) {
        while (true) {
            LockSupport.parkNanos(PAUSE_NANOS);
            if (old.getUsage().getUsed()
                    > Math.max(WORTH_COLLECTING, 2 * old.getCollectionUsage().getUsed())) {
                System.gc();
            }
        }
    }

    /**
     * Exits with code 3 when the heap is full, so that the bot is restarted. The launcher gives Java an option for that,
     * but a panel runs the jar alone, and libraries catch the error and go on without answering anyone. Java clears all
     * soft references before it throws that error, so one of them serves as the alarm.
     */
    private static void exitWhenFull() {
        while (true) {
            SoftReference<Object> alarm = new SoftReference<>(new Object());
            // Reading it also tells the collector that it is in use, and must not be cleared just for being old.
            while (alarm.get() != null) {
                LockSupport.parkNanos(PAUSE_NANOS);
            }
            if (JAVA.totalMemory() - JAVA.freeMemory() > FULL * JAVA.maxMemory()) {
                exit();
            }
        }
    }

    private static void exit() {
        EXITING.countDown();
        System.err.write(MESSAGE, 0, MESSAGE.length);
        JAVA.halt(EXIT_CODE);
    }
}
