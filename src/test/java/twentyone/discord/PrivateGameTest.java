package twentyone.discord;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.dv8tion.jda.api.Permission;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import twentyone.records.Records;
import twentyone.service.GameService;
import twentyone.service.SessionStore;
import twentyone.session.Place;
import twentyone.session.Requests;
import twentyone.standin.Await;
import twentyone.standin.Seen;

/** Nothing of a game from the card reaches its channel. */
class PrivateGameTest extends BotOnEachEngineTest {
    private Seen fromTheCard(String button) {
        return channel.click(HOST, channel.slash(HOST, "twentyone help"), button);
    }

    @AfterEach
    void theChannelSawNothing() {
        Await.until("quiet", this::isQuiet);
        assertThat(channel.messages())
                .isNotEmpty()
                .allMatch(message -> message.isPrivate() || !message.text().contains("Computer"));
        assertThat(discord.requests("POST channels")).isEmpty();
    }

    @Test
    void theCardBecomesTheGameAndThenTheNextEvenForAMemberWhoMayOnlyRead() {
        channel.permissions.remove(Permission.MESSAGE_SEND);
        Seen card = channel.slash(HOST, "twentyone help");
        Seen board = channel.click(HOST, card, "Play");
        assertThat(board.text()).contains("Computer said", "level: easy");
        while (board.labels().contains("Resign")) {
            board = channel.click(
                    HOST,
                    board,
                    board.labels().stream()
                            .filter(label -> label.matches("(.* )?(4|8|12|16|20)"))
                            .findFirst()
                            .orElseThrow());
        }
        assertThat(board.labels()).startsWith("Harder", "Rematch");
        assertThat(channel.click(HOST, board, "Harder").text()).contains("level: normal");
        assertThat(channel.messages()).extracting(Seen::id).containsExactly(card.id());
    }

    @Test
    void commandsWorkOnItAndTheCardBringsItBackAfterARestart() throws InterruptedException {
        Seen first = fromTheCard("Stars");
        Seen typed = channel.count(HOST, "1");
        channel.awaitNoButtons(first);
        restart();
        assertThat(List.of(fromTheCard("Stars"), channel.slash(HOST, "twentyone board")))
                .allMatch(again -> again.buttons().equals(typed.buttons()));
        assertRefused(channel.slash(HOST, "twentyone resign"), "resigned");
        assertThat(injector.getInstance(Records.class)
                        .stats(new Place(channel.server, channel.id), HOST)
                        .computer()
                        .lost())
                .isOne();
    }

    @ParameterizedTest
    @CsvSource({
        "idle, ",
        "displaced, Game closed",
        "cancelled, An admin cancelled",
        "resigned, resigned.",
        "failed, said **1**",
        "killed, resigned."
    })
    void howeverItGoesOnItStaysPrivate(String how, @Nullable String toldPrivately) throws InterruptedException {
        Seen board = fromTheCard("Stars");
        settle();
        switch (how) {
            case "idle" -> pass(3600);
            case "displaced" -> duel();
            case "cancelled" ->
                assertThat(channel.slash(THIRD, "twentyone-admin cancel", "member", HOST)
                                .text())
                        .isEqualTo("I ended everything that <@1> had in this channel.");
            case "resigned" -> channel.click(HOST, channel.click(HOST, board, "Resign"), "Confirm");
            case "failed" -> {
                discord.fail("callback", 3, 500, 0);
                var unused = channel.sendSlash(HOST, "count", "numbers", "1");
            }
            default -> {
                service()
                        .getInstance(GameService.class)
                        .resign(Requests.of(1, new Place(channel.server, channel.id), HOST));
                restart();
                pass(10);
                awaitPolls();
                channel.slash(HOST, "twentyone help");
            }
        }
        if (toldPrivately == null) {
            Await.until(
                    "the game to close",
                    () -> injector.getInstance(SessionStore.class).liveGames() == 0);
        } else {
            assertThat(channel.await(toldPrivately).isPrivate()).isTrue();
        }
    }
}
