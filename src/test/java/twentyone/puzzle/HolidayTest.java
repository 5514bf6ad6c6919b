package twentyone.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import java.time.Duration;
import java.time.LocalDate;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import twentyone.privacy.Privacy;
import twentyone.service.RunDays;
import twentyone.service.ServiceTest;
import twentyone.session.DiscordTime;
import twentyone.settings.Choices;

/** Days on which the bot was off count against nobody. */
class HolidayTest extends ServiceTest {
    /** A day passes for each letter: the bot runs on {@code r}, is off on {@code -}, and on {@code s} the host shares a solved puzzle. */
    private void live(String days) {
        for (char day : Lists.charactersOf(days)) {
            clock.advance(Duration.ofDays(1));
            if (day != '-') {
                injector.getInstance(RunDays.class).noteToday();
                injector.getInstance(Shares.class).prune(today());
            }
            if (day == 's') {
                Solver.finish(injector.getInstance(PuzzleService.class), () -> by(HOST), today(), 0);
                injector.getInstance(Shares.class).share(by(HOST), today());
            }
        }
    }

    private LocalDate today() {
        return injector.getInstance(DiscordTime.class).today();
    }

    @ParameterizedTest
    @CsvSource({
        "ssrs, 3",
        "ssrrs, 1",
        "ss-----s, 3",
        "ssr---rs, 3",
        "ssrr---rs, 3",
        "ssrr---rrs, 1",
        "ssrrr---s, 1",
        "ss-r-r-rrs, 3"
    })
    void aStreakOnlyCountsTheDaysThatTheBotRan(String days, int streak) {
        live(days);
        assertThat(injector.getInstance(PuzzleService.class).totals(HOST).streak())
                .isEqualTo(streak);
        assertThat(injector.getInstance(Shares.class)
                        .results(PLACE.server(), today(), today())
                        .streak())
                .isEqualTo(streak);
    }

    @ParameterizedTest
    @CsvSource({"rrrrrrr, true", "rrr----------rrrrr, false", "rrr----------rrrrrr, true", "----------r, true"})
    void soDoesThePauseOfThePostWithTheDaysBeforeTheUpgrade(String days, boolean isPaused) {
        DailyPosts posts = injector.getInstance(DailyPosts.class);
        posts.turnOn(PLACE, Optional.empty());
        live(days);
        assertThat(posts.of(PLACE.server()).orElseThrow().isPausedAt(clock.instant()))
                .isEqualTo(isPaused);
    }

    @ParameterizedTest
    @CsvSource({"false, false, 42", "true, false, 30", "true, true, 42"})
    void andSoDoesAPurgeUnlessTheServerWasSeenToRemoveTheBot(boolean wasRemoved, boolean playedSince, int lastDay) {
        Privacy privacy = injector.getInstance(Privacy.class);
        beat(HOST, GUEST, Choices.NONE);
        if (wasRemoved) {
            privacy.removedFrom(PLACE.server());
        }
        if (playedSince || !wasRemoved) {
            privacy.usedWithoutBot(PLACE.server());
        }
        clock.advance(Duration.ofMinutes(2));
        live("rr" + "-".repeat(10) + "r".repeat(lastDay - 13));
        assertThat(privacy.purge(server -> true)).as("nothing to purge").isTrue();
        live("r");
        assertThat(privacy.purge(server -> true)).as("nothing to purge").isFalse();
    }
}
