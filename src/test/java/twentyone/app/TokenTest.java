package twentyone.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import java.io.Console;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import twentyone.standin.FakeDiscord;

class TokenTest {
    @AutoClose
    final FakeDiscord discord = new FakeDiscord();

    @TempDir
    Path home;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a.b.c",
                " a.b.c\r\n",
                "\"a.b.c\"",
                "Bot a.b.c",
                "'Bot a.b.c' ",
                "bot “a.b.c”",
                "\uFEFFa.b.c",
                "<a.b.c>",
                "DISCORD_TOKEN=a.b.c",
                "\uFEFFexport DISCORD_TOKEN=\"<a.b.c>\" # new\r\n",
                "token: a.b.c",
                "token = \"a.b.c\";",
                "DISCORD_TOKEN=old\nDISCORD_TOKEN=a.b.c",
                "# DISCORD_TOKEN=old\nOTHER_TOKEN=x\nDISCORD_TOKEN = a.b.c\nTWENTYONE_MAX=4"
            })
    void unwrapsAPastedToken(String pasted) throws IOException {
        Path file = Files.writeString(home.resolve("secret"), pasted);
        assertThat(BotToken.find(new Environment(Map.of("DISCORD_TOKEN", pasted), home))
                        .secret())
                .isEqualTo("a.b.c");
        assertThat(BotToken.find(new Environment(Map.of("DISCORD_TOKEN_FILE", file.toString()), home))
                        .secret())
                .isEqualTo("a.b.c");
    }

    @Test
    void aWrongPasteIsAskedForAgainAndTheRightOneSavedForItsOwner() throws IOException {
        Console console = mock(Console.class);
        when(console.readPassword(any(), any()))
                .thenReturn("12345".toCharArray(), "my bot".toCharArray(), (" " + FakeDiscord.TOKEN).toCharArray());
        Environment environment = new Environment(Map.of("DISCORD_API_URL", discord.url()), home);
        BotToken token = BotToken.findOrAsk(environment, console);
        assertThatThrownBy(() -> BotToken.find(environment)).hasMessageContaining("no Discord token");
        token.saveIfTyped();
        assertThat(BotToken.find(environment).secret()).isEqualTo(FakeDiscord.TOKEN);
        if (!OS.WINDOWS.isCurrentOs()) {
            assertThat(Files.getPosixFilePermissions(home.resolve("data/token")))
                    .isEqualTo(PosixFilePermissions.fromString("rw-------"));
        }
    }
}
