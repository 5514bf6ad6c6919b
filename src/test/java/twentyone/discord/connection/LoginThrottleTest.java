package twentyone.discord.connection;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LoginThrottleTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 8, 40})
    void aCrashLoopNeverUsesUpTheDay(int shards) {
        Duration left = Duration.ofDays(1);
        int remaining = 1000;
        while (true) {
            left = left.minus(new LoginThrottle.Budget(1000, remaining, left).waitBefore(shards))
                    .minusSeconds(1);
            if (left.isNegative()) {
                break;
            }
            remaining -= shards;
            assertThat(remaining).isPositive();
        }
        assertThat(remaining).isLessThan(500);
        assertThat(new LoginThrottle.Budget(1000, 900, Duration.ofDays(1)).waitBefore(shards))
                .isZero();
    }
}
