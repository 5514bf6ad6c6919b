package twentyone.discord;

import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.RejectedExecutionException;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.utils.ConcurrentSessionController;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Lets JDA log in again only as fast as the day's logins last. */
final class CarefulLogins extends ConcurrentSessionController {
    private static final Logger LOG = LoggerFactory.getLogger(CarefulLogins.class);

    private record Turn(SessionConnectNode login, CarefulLogins logins) implements SessionConnectNode {
        @Override
        public void run(boolean isLast) throws InterruptedException {
            if (login.isReconnect()) {
                logins.awaitNext();
            }
            try {
                login.run(isLast);
            } catch (RejectedExecutionException stopping) {
                LOG.debug("The bot was stopped during a login");
            }
        }

        @Override
        public boolean isReconnect() {
            return login.isReconnect();
        }

        @Override
        public JDA getJDA() {
            return login.getJDA();
        }

        @Override
        public JDA.ShardInfo getShardInfo() {
            return login.getShardInfo();
        }
    }

    private final DiscordApi api;
    /** Not this object itself, which JDA locks in order to stop. */
    private final Object waiting = new Object();

    private LoginBudget budget;

    CarefulLogins(DiscordApi api, LoginBudget budget) {
        this.api = api;
        this.budget = budget;
    }

    /** Waits until that many logins can be spared. */
    void await(int logins) throws InterruptedException {
        Duration wait = budget.waitBefore(logins);
        if (!wait.isZero()) {
            LOG.warn(
                    "Only {} of today's {} logins are left, and Discord resets the token at 0. Waiting {} s. Is the bot logging in in a loop?",
                    budget.remaining(),
                    budget.total(),
                    wait.toSeconds());
            Thread.sleep(wait.toMillis());
        }
        budget = new LoginBudget(budget.total(), budget.remaining() - logins, budget.resetAfter());
    }

    @Override
    public void appendSession(SessionConnectNode login) {
        super.appendSession(new Turn(login, this));
    }

    @Override
    public void removeSession(SessionConnectNode login) {
        super.removeSession(new Turn(login, this));
    }

    private void awaitNext() throws InterruptedException {
        synchronized (waiting) {
            try {
                // Other processes spend from the same budget.
                budget = LoginBudget.of(api.get("gateway/bot"));
            } catch (IOException | DiscordSetupException e) {
                LOG.debug("Going by our own count of logins: {}", e.getMessage());
            }
            await(1);
        }
    }
}
