package twentyone.discord;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Duration;
import net.dv8tion.jda.api.utils.TimeUtil;
import twentyone.discord.command.Input;
import twentyone.discord.runtime.Backlog;
import twentyone.discord.runtime.Meters;
import twentyone.discord.runtime.Meters.Outcome;
import twentyone.discord.runtime.Uptime;
import twentyone.session.DiscordTime;

/** Decides which input is handled at all. */
@Singleton
final class Admission {
    private static final int BUSY_BACKLOG = 3000;

    /** With this much waiting, even "busy" would be too late to be shown. */
    private static final int HOPELESS_BACKLOG = 10_000;

    private final Backlog backlog;
    private final Uptime uptime;
    private final Meters meters;
    private final DiscordTime time;

    /** The database catches a repeated move. This also catches repeats of input that stores nothing. */
    private final Cache<Long, Boolean> recent = Caffeine.newBuilder()
            .expireAfterWrite(Duration.ofSeconds(5))
            .executor(Runnable::run)
            .build();

    private volatile boolean closed;

    @Inject
    Admission(Backlog backlog, Uptime uptime, Meters meters, DiscordTime time) {
        this.backlog = backlog;
        this.uptime = uptime;
        this.meters = meters;
        this.time = time;
    }

    /** False for input that gets no answer. The id of any other also tells Discord's time. */
    boolean admits(Input input) {
        long id = input.event().getIdLong();
        if (closed || recent.asMap().putIfAbsent(id, true) != null) {
            return false;
        }
        time.set(TimeUtil.getTimeCreated(id).toInstant());
        if (backlog.size() >= HOPELESS_BACKLOG) {
            uptime.overloaded();
            meters.count(input.event(), Outcome.BUSY);
            return false;
        }
        return true;
    }

    boolean isBusy() {
        return backlog.size() >= BUSY_BACKLOG;
    }

    /** From now on input is ignored rather than refused, because during a deploy the new process answers it. */
    void close() {
        closed = true;
    }
}
