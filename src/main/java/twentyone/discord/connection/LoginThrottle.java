package twentyone.discord.connection;

import java.time.Duration;
import java.util.concurrent.RejectedExecutionException;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.utils.ConcurrentSessionController;
import net.dv8tion.jda.api.utils.data.DataObject;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import twentyone.setup.SetupException;

/** Slows logins down when few are left for the day. Discord resets the token of a bot that uses them all up. */
public final class LoginThrottle extends ConcurrentSessionController {
    private static final Logger LOG = LoggerFactory.getLogger(LoginThrottle.class);

    /** Discord's count of this bot's logins, in all processes together. */
    record Budget(int total, int remaining, Duration resetAfter) {
        /** Kept back for the reconnects of shards that are running. */
        private static final int RESERVE = 50;

        static Budget of(DataObject gatewayInfo) {
            DataObject limit = gatewayInfo.getObject("session_start_limit");
            return new Budget(
                    limit.getInt("total"), limit.getInt("remaining"), Duration.ofMillis(limit.getLong("reset_after")));
        }

        /** There is no wait while half of them are left. The rest are spread over the time until the count is reset. */
        Duration waitBefore(int logins) {
            return remaining - logins >= total / 2
                    ? Duration.ZERO
                    : resetAfter.dividedBy(Math.max(1, (remaining - RESERVE) / logins));
        }
    }

    /** Wraps one of JDA's logins, so that a reconnect waits for the budget first. */
    private record ThrottledLogin(SessionConnectNode login, LoginThrottle logins) implements SessionConnectNode {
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
    /** A separate lock, because JDA locks this object when it shuts down. */
    private final Object waiting = new Object();

    private Budget budget;

    public LoginThrottle(DiscordApi api, DataObject gatewayInfo) {
        this.api = api;
        this.budget = Budget.of(gatewayInfo);
    }

    /** Waits until the budget allows that many logins. */
    public void await(int logins) throws InterruptedException {
        Duration wait = budget.waitBefore(logins);
        if (!wait.isZero()) {
            LOG.warn(
                    "Only {} of today's {} logins are left, and Discord resets the token at 0. Waiting {} s. Is the bot logging in in a loop?",
                    budget.remaining(),
                    budget.total(),
                    wait.toSeconds());
            Thread.sleep(wait.toMillis());
        }
        budget = new Budget(budget.total(), budget.remaining() - logins, budget.resetAfter());
    }

    @Override
    public void appendSession(SessionConnectNode login) {
        super.appendSession(new ThrottledLogin(login, this));
    }

    @Override
    public void removeSession(SessionConnectNode login) {
        super.removeSession(new ThrottledLogin(login, this));
    }

    private void awaitNext() throws InterruptedException {
        synchronized (waiting) {
            try {
                // Other processes spend from the same budget.
                budget = Budget.of(api.get("gateway/bot"));
            } catch (SetupException e) {
                LOG.debug("Using our own count of logins: {}", e.getMessage());
            }
            await(1);
        }
    }
}
