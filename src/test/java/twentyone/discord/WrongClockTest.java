package twentyone.discord;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.inject.Guice;
import com.google.inject.Injector;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;
import twentyone.db.QueryPlans;
import twentyone.discord.connection.DiscordApi;
import twentyone.privacy.Privacy;
import twentyone.service.ServiceModule;
import twentyone.session.DiscordTime;
import twentyone.settings.Defaults;
import twentyone.standin.FakeChannel;
import twentyone.standin.FakeDiscord;
import twentyone.standin.Seen;

/** The host's clock is years ahead of Discord's, or behind it. */
@ParameterizedClass
@ValueSource(ints = {-3650, 3650})
class WrongClockTest extends BotTest {
    @Parameter
    int daysOff;

    private volatile boolean hasJumped;

    @Override
    InstantSource hostsClock() {
        return () -> clock.instant().plus(Duration.ofDays(hasJumped ? daysOff : 0));
    }

    @Test
    void datesAndPurgesFollowDiscord() {
        FakeChannel outside = discord.newChannelWithoutBot(2 * FakeDiscord.SERVER);
        outside.count(HOST, "1");
        hasJumped = true;
        duelUnderWay();
        channel.slash(GUEST, "twentyone resign");

        assertThat(channel.slash(HOST, "twentyone daily").text()).contains("2030-01-15");
        assertThat(database.list(row -> row.getString(1), QueryPlans.UNCHECKED + "SELECT period FROM standings"))
                .containsExactlyInAnyOrder("all", "2030-01");
        assertThat(injector.getInstance(Privacy.class).purge(server -> true))
                .as("nothing to purge")
                .isTrue();
    }

    @Test
    void eachInteractionSetsTheTime() {
        discord.skewClock(Duration.ofDays(Math.abs(daysOff)));
        assertThat(channel.slash(HOST, "twentyone daily").text()).contains("2040-01-13");
    }

    @Test
    void untilThenAResponsesDateServesAndBeforeThatNothingIsPurged() throws InterruptedException {
        database.execute("INSERT INTO servers (id, removed_at) VALUES (?, 0)", channel.server);
        Injector fresh = Guice.createInjector(
                new ServiceModule(database, Defaults.BUILT_IN),
                new DiscordModule(
                        new DiscordApi(Optional.of(discord.url()), FakeDiscord.TOKEN), Optional.empty(), meters));
        assertThat(fresh.getInstance(Privacy.class).purge(server -> true))
                .as("nothing to purge")
                .isTrue();
        try (Bot bot = fresh.getInstance(Bot.class)) {
            bot.start().join();
            assertThat(fresh.getInstance(DiscordTime.class).known())
                    .hasValueSatisfying(
                            time -> assertThat(time).isBetween(Instant.now().minusSeconds(600), Instant.now()));
        }
    }

    @Test
    void deadlinesAreDrawnInDiscordsTime() {
        hasJumped = true;
        Seen challenge = channel.slash(HOST, "twentyone challenge", "member", THIRD);
        assertThat(challenge.text())
                .contains("<t:" + clock.instant().plusSeconds(600).getEpochSecond());
        channel.click(THIRD, challenge, "Decline");
        assertRefused(
                channel.slash(HOST, "twentyone challenge", "member", THIRD),
                "<t:" + clock.instant().plusSeconds(600).getEpochSecond() / 10);
        assertThat(duel().board().text())
                .contains("<t:" + clock.instant().plusSeconds(20).getEpochSecond());
    }
}
