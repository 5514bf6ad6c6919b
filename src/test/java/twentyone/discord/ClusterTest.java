package twentyone.discord;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import twentyone.db.Engine;
import twentyone.discord.connection.Shards;
import twentyone.service.SessionStore;
import twentyone.session.Display;
import twentyone.session.Place;
import twentyone.standin.Await;
import twentyone.standin.FakeChannel;
import twentyone.standin.Seen;

/** Several bots on one PostgreSQL. */
@Tag("postgres")
class ClusterTest extends BotTest {
    private String location;

    @Override
    String location() {
        location = Engine.POSTGRESQL.create(folder);
        return location;
    }

    private Bot another(Optional<Shards> shards) throws InterruptedException {
        Bot bot = launch(shards).getInstance(Bot.class);
        Await.until("the other bot", () -> bot.isConnected() && discord.logins() == 2);
        return bot;
    }

    @Test
    void inADeployEachMoveAndEachDeadlineHappensOnce() throws InterruptedException {
        Seen board = channel.slash(THIRD, "twentyone start");
        try (Bot newer = another(Optional.empty())) {
            for (int number = 1; number < 21; number += 4) {
                board = number % 8 == 1 ? channel.count(THIRD, "" + number) : channel.click(THIRD, board, "" + number);
                assertThat(board.text()).contains("<@3> said **" + number + "**");
            }
            duelUnderWay();
            int callbacks = discord.requests("callback").size();
            Await.until(
                    "the board to count",
                    () -> injector.getInstance(SessionStore.class)
                                    .load(new Place(channel.server, channel.id))
                                    .sessions()
                                    .get(0)
                                    .timing()
                                    .display()
                            == Display.SEEN);
            pass(20);
            Await.until(
                    "a board to be posted",
                    () -> !discord.requests("POST channels").isEmpty());
            assertThat(newer.isConnected()).isTrue();
            assertThat(callbacks).isEqualTo(10);
        }
        settle();
        assertThat(discord.requests("POST channels")).hasSize(1);
        assertThat(channel.slash(THIRD, "twentyone stats").text()).contains("Computer: 0 won, 1 lost");
    }

    @Test
    void onlyShardZeroRegistersTheCommands() throws InterruptedException {
        FakeChannel onShardOne = discord.newChannel(5L << 22);
        try (Bot second = another(Shards.parse("1/2"))) {
            injector.getInstance(Bot.class).close();
            assertThat(onShardOne.slash(HOST, "twentyone start").labels()).startsWith("1");
            assertThat(second.isConnected()).isTrue();
            Await.until(
                    "a command to tap",
                    () -> onShardOne.count(GUEST, "1").text().contains("</twentyone help:"));
            assertThat(discord.requests("POST applications")).hasSize(4);
        }
    }

    @Test
    void playGoesOnAfterTheConnectionsAreCut() {
        Duel duel = duelUnderWay();
        settle();
        Engine.disconnect(location);
        Await.until("a move", () -> !channel.count(duel.mover(), "3").text().contains("try again"));
        assertThat(channel.count(duel.waiter(), "4").labels()).startsWith("5");
    }
}
