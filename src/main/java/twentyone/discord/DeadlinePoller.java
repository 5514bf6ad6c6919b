package twentyone.discord;

import static java.util.function.Predicate.not;

import com.google.common.collect.Lists;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Stream;
import twentyone.db.DatabaseException;
import twentyone.discord.connection.Gateway;
import twentyone.discord.delivery.Boards;
import twentyone.discord.delivery.Pacer;
import twentyone.discord.runtime.Backlog;
import twentyone.discord.runtime.Failures;
import twentyone.discord.runtime.Lanes;
import twentyone.discord.runtime.Ticker;
import twentyone.discord.runtime.Uptime;
import twentyone.service.DeadlineService;
import twentyone.service.Due;
import twentyone.service.Evidence;

/** Polls the database for deadlines. Timers would be lost in a restart. */
record DeadlinePoller(
        DeadlineService deadlines,
        Gateway gateway,
        Lanes lanes,
        Boards boards,
        Pacer pacer,
        Uptime uptime,
        Witness witness,
        Backlog backlog) {
    private static final Duration PAUSE = Duration.ofMillis(500);

    /** Few enough to leave the lanes room for players. */
    private static final int BATCH = 100;

    @Inject
    DeadlinePoller {}

    void start(Ticker ticker) {
        witness.start(ticker);
        ticker.every(PAUSE, "deadlines", () -> poll(ticker));
    }

    private void poll(Ticker ticker) {
        try {
            List<Due> ours = nextDue();
            uptime.polled();
            for (List<Due> batch : Lists.partition(ours, BATCH)) {
                CompletableFuture<?> settled = CompletableFuture.allOf(
                        batch.stream().map(due -> settle(due, ticker)).toArray(CompletableFuture<?>[]::new));
                backlog.track(settled);
                // Whatever was not settled is still due at the next poll.
                ticker.waitFor(settled.handle((done, failure) -> batch));
                uptime.polled();
            }

        } catch (DatabaseException e) {
            uptime.databaseFailed(e);
        }
    }

    /** After an outage, thousands of slow duels may be due. They get half of the pacer, so that quick games lose no time. */
    private List<Due> nextDue() {
        List<Due> ours = deadlines.due().stream()
                .filter(due -> gateway.hears(due.place().server()))
                .toList();
        int slowOnes = pacer.canPostPromptly() ? Math.max(1, pacer.requestsASecond() / 4) : 0;
        return Stream.concat(
                        ours.stream().filter(not(Due::isSlow)),
                        ours.stream().filter(Due::isSlow).limit(slowOnes))
                .toList();
    }

    private CompletableFuture<Void> settle(Due due, Ticker ticker) {
        Supplier<Evidence> evidence = witness.about(due.place());
        return lanes.run(due.place(), () -> {
                    // A bot that is stopping ignores moves, so it must not end any turn either.
                    if (!ticker.isClosed()) {
                        boolean canPost = pacer.canPostPromptly() && !boards.isSending(due.session());
                        deadlines.settle(due, evidence.get(), canPost).ifPresent(boards::announce);
                    }
                })
                .whenComplete((done, failure) -> {
                    if (failure != null && Failures.unwrap(failure) instanceof DatabaseException cause) {
                        uptime.databaseFailed(cause);
                    }
                });
    }
}
