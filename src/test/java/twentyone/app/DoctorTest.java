package twentyone.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import twentyone.standin.FakeDiscord;

class DoctorTest {
    @AutoClose
    final FakeDiscord discord = new FakeDiscord();

    @TempDir
    Path home;

    private String port = "";

    private String doctor(String token, int exitCode) {
        StringWriter out = new StringWriter();
        Environment environment = new Environment(
                Map.of("DISCORD_API_URL", discord.url(), "DISCORD_TOKEN", token, "TWENTYONE_HTTP_PORT", port), home);
        assertThat(Main.commandLine(environment, new PrintWriter(out)).execute("doctor"))
                .as(out.toString())
                .isEqualTo(exitCode);
        return out.toString();
    }

    @Test
    void aSoundSetUpPassesWithoutALoginOrAFile() {
        assertThat(doctor(FakeDiscord.TOKEN, 0).lines()).hasSize(7).allMatch(line -> line.startsWith("ok"));
        assertThat(discord.logins()).isZero();
        assertThat(home).isEmptyDirectory();
    }

    @Test
    void itCountsTheTilesThatAreThere() {
        discord.emojis.remove("t21v1_open_1");
        discord.emojis.put("party_parrot", 7L);
        assertThat(doctor(FakeDiscord.TOKEN, 0)).contains("tiles: 104 of 105");
        discord.fail("emojis", 1, 403, 0);
        assertThat(doctor(FakeDiscord.TOKEN, 0)).contains("drawn as text", "client_id");
    }

    @Test
    void itGivesBothInstallLinksOrSaysHowToTurnTheSecondOn() {
        assertThat(doctor(FakeDiscord.TOKEN, 0))
                .contains(
                        "client_id=800&scope=bot+applications.commands&permissions=274877910016",
                        "client_id=800&scope=applications.commands&integration_type=1");
        discord.allowsUserInstalls = false;
        assertThat(doctor(FakeDiscord.TOKEN, 0))
                .contains("scope=bot", "tick User Install")
                .doesNotContain("integration_type");
    }

    @Test
    void eachFailureHasALineWithItsFix() throws IOException {
        discord.interactionsEndpoint = "https://example.com/";
        assertThat(doctor(FakeDiscord.TOKEN, 1)).containsPattern("FAIL  endpoint: .*Clear it");
        Files.writeString(Files.createDirectory(home.resolve("data")).resolve("twentyone.db"), "milk");
        assertThat(doctor("wrong", 1))
                .hasLineCount(4)
                .containsPattern("FAIL  token: .*Reset Token")
                .containsPattern("FAIL  database: .*TWENTYONE_DATABASE");
    }

    @Test
    void aPortThatAStrangerHoldsIsAFault() {
        port = "" + URI.create(discord.url()).getPort();
        assertThat(doctor(FakeDiscord.TOKEN, 1)).containsPattern("FAIL  port: .*TWENTYONE_HTTP_PORT");
    }

    @Test
    void anInviteLinkThatAddsNoBotIsAFault() {
        discord.requiresCodeGrant = true;
        assertThat(doctor(FakeDiscord.TOKEN, 1)).containsPattern("FAIL  server install: Requires OAuth2 Code Grant");
    }
}
