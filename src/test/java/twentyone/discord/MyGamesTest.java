package twentyone.discord;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import twentyone.standin.FakeChannel;
import twentyone.standin.Seen;

class MyGamesTest extends BotTest {
    @Test
    void thoseThatWaitForTheMemberComeFirstAndThenByDeadline() {
        assertRefused(channel.slash(HOST, "twentyone games"), "no games");
        FakeChannel other = discord.newChannel(channel.server);
        Seen offered = channel.slash(HOST, "twentyone open");
        other.click(HOST, other.slash(HOST, "twentyone help"), "Play");
        Seen received = other.slash(GUEST, "twentyone challenge", "member", HOST);
        settle();
        String link = "https://discord.com/channels/" + channel.server + "/";
        assertThat(channel.slash(HOST, "twentyone games").text())
                .containsSubsequence(
                        "vs <@2> · **waiting for your answer**", link + other.id + "/" + received.id(),
                        "vs Computer · **your turn**", link + other.id + "\n",
                        "Open challenge · not begun", link + channel.id + "/" + offered.id());
    }

    @Test
    void afterTenItSaysHowManyMoreAndOtherChannelsPointToIt() {
        assertThat(channel.count(HOST, "1").text()).doesNotContain("other channels");
        for (int game = 0; game < 12; game++) {
            discord.newChannel(channel.server).slash(HOST, "twentyone start");
        }
        assertThat(channel.slash(HOST, "twentyone games").text())
                .hasLineCount(22)
                .endsWith("+2 more");
        assertRefused(channel.count(HOST, "1"), "</twentyone games:");
        assertRefused(channel.slash(HOST, "twentyone help"), "</twentyone games:");
    }

    @Test
    void anAdminEndsEverythingThatTheMemberHasThere() {
        List<Seen> theirs = List.of(channel.slash(HOST, "twentyone start"), channel.slash(HOST, "twentyone open"));
        channel.click(HOST, channel.slash(GUEST, "twentyone party"), "Join");
        settle();
        channel.slash(THIRD, "twentyone-admin cancel", "member", HOST);
        theirs.forEach(channel::awaitNoButtons);
        channel.await("(1/10)");
        assertRefused(channel.slash(HOST, "twentyone games"), "no games");
    }

    @Test
    void aChallengeThatCouldNotBeAcceptedIsRefused() {
        channel.strangers.add(GUEST);
        channel.readers.add(THIRD);
        assertRefused(channel.slash(HOST, "twentyone challenge", "member", GUEST), "not in this server");
        assertRefused(channel.slash(HOST, "twentyone challenge", "member", THIRD), "may not see or write");
        assertRefused(channel.slash(HOST, "twentyone games"), "no games");
    }
}
