package twentyone.discord;

import jakarta.inject.Inject;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import twentyone.db.Database;
import twentyone.db.UpgradeCopies;
import twentyone.discord.connection.Gateway;
import twentyone.discord.delivery.Boards;
import twentyone.discord.runtime.Lanes;
import twentyone.discord.runtime.Ticker;
import twentyone.privacy.Privacy;
import twentyone.puzzle.Shares;
import twentyone.service.SessionStore;
import twentyone.session.DiscordTime;
import twentyone.session.Place;

/** Erases what is no longer needed. It works on a lane, in short steps, so that it holds up no move. */
record Housekeeping(
        Database database,
        SessionStore sessions,
        Shares shares,
        Privacy privacy,
        Gateway gateway,
        Boards boards,
        Lanes lanes,

        DiscordTime time) {
    private static final Duration PAUSE = Duration.ofSeconds(2);

    @Inject
    Housekeeping {}

    void start(Ticker ticker) {
        ticker.every(PAUSE, "pruning", () -> time.known().ifPresent(this::prune));
        ticker.every(
                PAUSE,
                "erasing",
                () -> ticker.waitFor(lanes.repeat(Place.ANYWHERE, () -> ticker.isClosed() || eraseSome())));
    }

    private void prune(Instant now) {

        lanes.runInBackground(Place.ANYWHERE, () -> {
            sessions.pruneRequests(now);
            shares.prune(time.today());
        });
        UpgradeCopies.deleteExpired(database, now);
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
