package twentyone.discord;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.Resources;
import com.google.inject.Injector;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import twentyone.discord.connection.Gateway;
import twentyone.discord.connection.Shards;
import twentyone.discord.view.Tiles;
import twentyone.standin.Await;
import twentyone.standin.Seen;

class TilesTest extends BotTest {
    private static final String UPLOADS = "POST .*/emojis";

    private List<String> tilesOn(Seen board) {
        return Pattern.compile("<:(\\w+):(\\d+)>")
                .matcher(board.text())
                .results()
                .filter(tile -> discord.emojis.get(tile.group(1)) == Long.parseLong(tile.group(2)))
                .map(tile -> tile.group(1))
                .toList();
    }

    @Test
    void everyTileHasAnImageOfItsOwn() throws IOException {
        Set<ByteBuffer> images = new HashSet<>();
        for (String name : Tiles.NAMES) {
            assertThat(ImageIO.read(Tiles.image(name)).getWidth()).isEqualTo(128);
            images.add(ByteBuffer.wrap(Resources.toByteArray(Tiles.image(name))));
        }
        assertThat(images).hasSameSizeAs(Tiles.NAMES);
    }

    @Test
    void theBoardIsTextUntilTheLastTileIsThere() throws InterruptedException {
        stop();
        discord.emojis.clear();
        discord.emojis.put("party_parrot", 7L);
        Runnable release = discord.hold(UPLOADS, false);
        start();
        Seen board = channel.slash(HOST, "twentyone start");
        assertThat(board.text()).contains(" 15  16  17  18  19  20  21!").doesNotContain("<:");

        release.run();
        awaitTiles(injector);
        assertThat(tilesOn(channel.click(HOST, board, "1")))
                .hasSize(21)
                .doesNotHaveDuplicates()
                .startsWith("t21v1_round_1", "t21v1_square_2");
        assertThat(discord.requests(UPLOADS)).hasSameSizeAs(Tiles.NAMES);
        assertThat(discord.emojis).containsEntry("party_parrot", 7L);
    }

    @Test
    void aDeletedTileIsTheOnlyOneThatTheNextStartUploads() throws InterruptedException {
        stop();
        discord.emojis.remove("t21v1_open_9");
        start();
        awaitTiles(injector);

        assertThat(discord.requests(UPLOADS)).hasSize(1);
        assertThat(tilesOn(channel.slash(HOST, "twentyone start"))).hasSize(21);
    }

    @ParameterizedTest
    @CsvSource({"400, 30008", "403, 50013", "500, 0"})
    void aRefusalIsLoggedOnceAndLeftForTheNextStart(int status, int code) throws InterruptedException {
        stop();
        discord.emojis.clear();
        discord.fail(UPLOADS, 99, status, code);
        start();
        log.await("The tiles could not be uploaded");

        assertThat(discord.requests(UPLOADS)).hasSize(2);
        assertThat(log.warningLines())
                .filteredOn(line -> line.contains("tiles"))
                .hasSize(1);
        assertThat(channel.slash(HOST, "twentyone start").text()).contains("21!");
    }

    @Test
    void anUploadWhoseResponseWasLostIsNotMadeAgain() throws InterruptedException {
        stop();
        discord.emojis.clear();
        discord.failAfterwards(UPLOADS, 500, 0);
        start();
        awaitTiles(injector);

        assertThat(discord.requests(UPLOADS)).hasSameSizeAs(Tiles.NAMES);
    }

    @Test
    void tilesThatCouldNotBeListedAtFirstAreFoundLater() throws InterruptedException {
        stop();
        discord.fail("GET .*/emojis", 2, 403, 0);
        start();
        assertThat(tilesOn(channel.slash(HOST, "twentyone start"))).hasSize(21);
    }

    @Test
    void aProcessWithoutShardZeroOnlyLooks() throws InterruptedException {
        Injector second = launch(Shards.parse("1/2"));
        awaitTiles(second);
        second.getInstance(Bot.class).close();
        discord.emojis.clear();
        int lookUps = discord.requests("GET .*/emojis").size();
        try (Bot third = launch(Shards.parse("1/2")).getInstance(Bot.class)) {
            Await.until(
                    "a look",
                    () -> third.isConnected()
                            && discord.requests("GET .*/emojis").size() > lookUps);
        }

        assertThat(discord.requests(UPLOADS)).isEmpty();
    }

    @Test
    void onceTheTilesAreKnownTheyAreNotListedAgain() {
        int lookUps = discord.requests("GET .*/emojis").size();
        injector.getInstance(TileUploader.class).lookUpIfMissing();
        // This request shares its queue with any that the uploader has made.
        injector.getInstance(Gateway.class)
                .anyShard()
                .retrieveApplicationEmojis()
                .complete();
        assertThat(discord.requests("GET .*/emojis")).hasSize(lookUps + 1);
    }

    @Test
    void whileTheTrapsAreUploadedTheOldTilesServeWhereTheyAreEnough() throws InterruptedException {
        stop();
        discord.emojis.keySet().removeIf(name -> name.contains("trap"));
        Runnable release = discord.hold(UPLOADS, false);
        start();
        Await.until("the first upload", () -> discord.faultsLeft() == 0);
        assertThat(tilesOn(channel.slash(HOST, "twentyone start"))).hasSize(21);
        assertThat(channel.slash(GUEST, "twentyone start", "stars", true).text())
                .contains("21!");
        release.run();
        awaitTiles(injector);
        assertThat(tilesOn(channel.slash(GUEST, "twentyone board")))
                .hasSize(21)
                .anyMatch(name -> name.contains("trap"));
    }
}
