package twentyone.discord;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.dv8tion.jda.api.utils.data.DataArray;
import net.dv8tion.jda.api.utils.data.DataObject;
import org.junit.jupiter.api.Test;
import twentyone.discord.command.Translations;
import twentyone.session.Reason;
import twentyone.standin.FakeChannel;
import twentyone.standin.Seen;
import twentyone.text.Text;

class WhoseLanguageTest extends BotTest {
    private static final Text GERMAN = Text.of("de");
    private static final Text FRENCH = Text.of("fr");
    private static final Text JAPANESE = Text.of("ja");

    WhoseLanguageTest() {
        channel.memberLocale = "de";
        channel.serverLocale = "fr";
    }

    @Test
    void whatIsPrivateOrAgainstTheComputerIsInTheMembersLanguage() {
        assertRefused(channel.count(HOST, "1"), GERMAN.get(Reason.NO_GAME).replaceAll("`.*", ""));
        assertThat(channel.slash(HOST, "twentyone help").text()).startsWith(GERMAN.get("help.home", 3, 21));
        assertThat(channel.slash(HOST, "twentyone start").labels()).contains("1 2", GERMAN.get("action.resign"));
        assertThat(channel.slash(HOST, "twentyone stats").text()).contains(FRENCH.get("stats.none"));
        FakeChannel dm = discord.newChannel(0);
        dm.memberLocale = "ja";
        assertThat(dm.slash(HOST, "twentyone stats").text()).contains(JAPANESE.get("stats.none"));
    }

    @Test
    void aGameKeepsTheServersLanguageToItsEnd() throws InterruptedException {
        Seen challenge = channel.slash(HOST, "twentyone challenge", "member", GUEST, "seconds", 20);
        channel.click(GUEST, challenge, FRENCH.get("action.accept"));
        assertRefused(channel.slash(HOST, "twentyone-admin settings", "language", "ja"), "language: **ja**");
        stop();
        start();
        pass(20);
        Seen end = channel.await(FRENCH.get("board.aborted"));
        assertThat(channel.click(HOST, end, FRENCH.get("action.rematch")).labels())
                .contains(JAPANESE.get("action.accept"));
    }

    @Test
    void choicesAreShownInTheReadersLanguageAndTypedAlike() {
        assertThat(channel.slash(HOST, "twentyone start", "level", "easy").text())
                .contains("Stufe: leicht");
        DataObject easy = discord.commands()
                .getObject(0)
                .getArray("options")
                .getObject(0)
                .getArray("options")
                .getObject(1)
                .getArray("choices")
                .getObject(0);
        assertThat(List.of(
                        easy.getString("value"),
                        easy.getObject("name_localizations").getString("de")))
                .containsExactly("easy", "leicht");
    }

    @Test
    void descriptionsAreTranslatedAndNamesAreNot() {
        DataObject count = discord.commands().stream(DataArray::getObject)
                .filter(command -> command.getString("name").equals("count"))
                .findFirst()
                .orElseThrow();
        assertThat(count.getObject("description_localizations").getString("es-419"))
                .isEqualTo(Text.of("es").get("command.count"));
        assertThat(count.getObject("name_localizations").keys()).isEmpty();
        assertThat(Translations.codes())
                .contains("en-US", "de", "fr", "es-ES", "pt-BR", "ru", "tr", "ja", "ko", "zh-CN");
    }
}
