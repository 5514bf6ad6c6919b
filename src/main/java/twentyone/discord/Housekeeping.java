package twentyone.discord;

import static java.util.concurrent.CompletableFuture.completedFuture;

import jakarta.inject.Inject;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import twentyone.db.Database;
import twentyone.db.DatabaseException;
import twentyone.discord.command.DailyPoster;
import twentyone.discord.connection.Gateway;
import twentyone.discord.delivery.Boards;
import twentyone.discord.runtime.Backlog;
import twentyone.discord.runtime.Lanes;
import twentyone.discord.runtime.Ticker;
import twentyone.discord.runtime.Uptime;
import twentyone.privacy.Privacy;
import twentyone.puzzle.Shares;
import twentyone.service.SessionStore;
import twentyone.session.DiscordTime;
import twentyone.session.Place;

/** Sends the daily posts, and deletes what is no longer needed. It works on a lane, in short steps, so that it holds up no move. */
final class Housekeeping {
    private static final Duration PAUSE = Duration.ofSeconds(2);
    private static final Place ANYWHERE = new Place(0, 0);

    private final Database database;
    private final SessionStore sessions;
    private final Shares shares;
    private final Privacy privacy;
    private final GuildListener guilds;
    private final DailyPoster poster;
    private final Gateway gateway;
    private final Boards boards;
    private final Lanes lanes;
    private final Backlog backlog;
    private final Uptime uptime;
    private final DiscordTime time;

    private CompletableFuture<Void> round = completedFuture(null);
    private CompletableFuture<Void> posting = completedFuture(null);
    private volatile boolean stopped;

    @Inject
    Housekeeping(
            Database database,
            SessionStore sessions,
            Shares shares,
            Privacy privacy,
            GuildListener guilds,
            DailyPoster poster,
            Gateway gateway,
            Boards boards,
            Lanes lanes,
            Backlog backlog,
            Uptime uptime,
            DiscordTime time) {
        this.database = database;
        this.sessions = sessions;
        this.shares = shares;
        this.privacy = privacy;
        this.guilds = guilds;
        this.poster = poster;
        this.gateway = gateway;
        this.boards = boards;
        this.lanes = lanes;
        this.backlog = backlog;
        this.uptime = uptime;
        this.time = time;
    }

    void start(Ticker ticker) {
        ticker.every(
                Duration.ofMillis(500),
                () -> time.known().filter(now -> !stopped && posting.isDone()).ifPresent(this::sendDailyPosts));
        ticker.every(PAUSE, () -> {
            time.known().ifPresent(now -> backlog.track(lanes.run(ANYWHERE, () -> tidyUp(now))));
            if (round.isDone()) {
                round = lanes.repeat(ANYWHERE, () -> stopped || eraseSome()).whenComplete(Backlog::logFailure);
            }
        });
    }

    void stop() {
        stopped = true;
    }

    private void sendDailyPosts(Instant now) {
        try {
            posting = poster.sendSome(now);
            backlog.track(posting);
        } catch (DatabaseException e) {
            uptime.databaseFailed(e);
        }
    }

    private void tidyUp(Instant now) {
        sessions.pruneRequests(now);
        shares.prune(time.today());
        lanes.afterCommit(uptime::written);
        guilds.catchUp();
        database.deleteOldCopies(now);
    }

    /** Returns true once nothing is left to erase. */
    private boolean eraseSome() {
        List<Long> members = privacy.beingForgotten();
        if (members.isEmpty()) {
            return privacy.purge(gateway::isOutside);
        }
        privacy.forget(members.get(0), boards::announce);
        return false;
    }
}
