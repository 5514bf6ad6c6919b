package twentyone.discord;

import java.time.Duration;
import net.dv8tion.jda.api.utils.data.DataObject;

/** Discord resets the token of a bot that uses up its logins for the day, which a crash loop would. */
record LoginBudget(int total, int remaining, Duration resetAfter) {
    /** Left for the reconnects of shards that are running. */
    private static final int RESERVE = 50;

    static LoginBudget of(DataObject gatewayInfo) {
        DataObject limit = gatewayInfo.getObject("session_start_limit");
        return new LoginBudget(
                limit.getInt("total"), limit.getInt("remaining"), Duration.ofMillis(limit.getLong("reset_after")));
    }

    /** No wait while half is left. After that, the rest is spread over the time until Discord refills it. */
    Duration waitBefore(int logins) {
        return remaining - logins >= total / 2
                ? Duration.ZERO
                : resetAfter.dividedBy(Math.max(1, (remaining - RESERVE) / logins));
    }
}
