package twentyone.session;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Optional;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The time according to Discord, which decides all dates and whatever is deleted. The host's clock may be wrong by
 * years, as on a machine that boots without one. It only times the turns, which need no date.
 */
public final class DiscordTime {
    private record Sample(Instant time, long nanos) {}

    private final LongSupplier nanoTime;
    private volatile @Nullable Sample last;

    /** The monotonic {@code nanoTime} carries the time on from the last sample. */
    public DiscordTime(LongSupplier nanoTime) {
        this.nanoTime = nanoTime;
    }

    public void set(Instant time) {
        last = new Sample(time, nanoTime.getAsLong());
    }

    /** For a response's date, which is rough. It is only needed at first, and after the host has slept, when our own time stood still. */
    public void setIfBehind(Instant date) {
        if (known().filter(now -> now.plusSeconds(60).isAfter(date)).isEmpty()) {
            set(date);
        }
    }

    /** Empty until Discord has been heard from. */
    public Optional<Instant> known() {
        return Optional.ofNullable(last).map(sample -> sample.time().plusNanos(nanoTime.getAsLong() - sample.nanos()));
    }

    /** The host's time stands in until Discord's is known, so this must not decide what is deleted. */
    public Instant now() {
        return known().orElseGet(Instant::now);
    }

    /** How far Discord's clock is ahead of that one, which is what a time needs added before players are shown it. */
    public Duration aheadOf(InstantSource host) {
        return known().map(now -> Duration.between(host.instant(), now)).orElse(Duration.ZERO);
    }

    /** The date in UTC. */
    public LocalDate today() {
        return LocalDate.ofInstant(now(), ZoneOffset.UTC);
    }
}
