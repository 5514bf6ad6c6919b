package twentyone.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import twentyone.standin.FakeDiscord;

class RemoveCommandsTest {
    @AutoClose
    final FakeDiscord discord = new FakeDiscord();

    @TempDir
    Path home;

    private String run(String... arguments) {
        StringWriter out = new StringWriter();
        Environment environment =
                new Environment(Map.of("DISCORD_API_URL", discord.url(), "DISCORD_TOKEN", FakeDiscord.TOKEN), home);
        assertThat(Main.commandLine(environment, new PrintWriter(out)).execute(arguments))
                .isZero();
        return out.toString();
    }

    @Test
    void itRemovesAndNamesOnlyWhatIsNotOurs() {
        discord.leaveCommand("twentyone", 1);
        discord.leaveCommand("launch", 4);
        discord.leaveCommand("old", 1);
        discord.leaveServerCommand("count");
        discord.fail("DELETE", 1, 429, 0);
        assertThat(run("remove-commands").lines()).containsExactly("Removed /old");
        assertThat(run("remove-commands")).contains("no other commands");
        assertThat(run("remove-commands", "--server", "7").lines()).containsExactly("Removed /count");
        assertThat(discord.commands().length()).isEqualTo(2);
    }
}
