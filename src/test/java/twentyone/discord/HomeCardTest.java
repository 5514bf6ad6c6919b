package twentyone.discord;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.dv8tion.jda.api.Permission;
import org.junit.jupiter.api.Test;
import twentyone.standin.FakeChannel;
import twentyone.standin.FakeDiscord;
import twentyone.standin.Seen;

class HomeCardTest extends BotTest {
    private Seen card() {
        return channel.slash(HOST, "twentyone help");
    }

    @Test
    void eachButtonStartsItsGame() {
        Seen card = card();
        assertRefused(card, "says **21** loses");
        assertThat(card.labels())
                .containsExactly("Play", "Stars", "Daily puzzle", "Duel", "Stars duel", "Party", "Commands");
        assertRefused(channel.click(HOST, card, "Daily puzzle"), "You have 3 tries");
        assertThat(channel.click(HOST, card, "Duel")).isEqualTo(card);
        assertThat(channel.await("challenges anyone").isPrivate()).isFalse();
        channel.click(GUEST, card, "Stars duel");
        assertThat(channel.await("**Stars**").text()).contains("<@2>");
        channel.click(THIRD, card, "Party");
        assertThat(channel.await("<@3> is hosting").text()).contains("reverse the order", "knockout");
        assertThat(discord.requests("POST channels")).hasSize(3);
        assertThat(channel.click(HOST, card, "Commands"))
                .matches(list -> list.id() == card.id()
                        && list.text().contains("/twentyone leaderboard")
                        && list.text().contains("`slow`")
                        && list.labels().contains("Play"));
    }

    @Test
    void theButtonsFollowTheSettingsButPlayAndDuelArePlain() {
        channel.slash(HOST, "twentyone-admin settings", "stars", true, "target", 31, "max", 4, "level", "easy");
        Seen card = card();

        assertThat(card.text()).contains("1 to 4 numbers", "**31**");
        assertThat(channel.click(HOST, card, "Play").text()).contains("says 31 loses", "level: easy");
        assertThat(channel.click(HOST, card, "Stars").text()).contains("Stars on", "always a trap", "level: easy");
        channel.click(HOST, card, "Duel");
        assertThat(channel.await("challenges anyone").text()).contains("says 31 loses");
    }

    @Test
    void onlyTheMembersOwnGameAgainstTheComputerGivesWay() {
        Seen others = channel.slash(THIRD, "twentyone start");
        channel.slash(HOST, "twentyone start");
        Seen old = channel.count(HOST, "1");
        assertRefused(channel.slash(HOST, "twentyone start"), "already playing");

        channel.click(HOST, card(), "Stars");
        assertThat(channel.await("Game closed").id()).isEqualTo(old.id());
        assertThat(channel.slash(HOST, "twentyone stats").text()).contains("No games here yet");
        assertThat(channel.click(THIRD, others, "1").labels()).startsWith("5");

        duel();
        assertRefused(channel.click(HOST, card(), "Play"), "already playing");
    }

    @Test
    void theBotsOwnDmOffersNothingThatNeedsCompany() {
        FakeChannel dm = discord.newChannel(0);
        Seen card = dm.slash(HOST, "twentyone help");

        assertThat(card.labels()).containsExactly("Play", "Stars", "Daily puzzle", "Commands");
        assertThat(dm.click(HOST, card, "Commands").text()).doesNotContain("challenge", "open", "party");
        assertThat(dm.slash(HOST, "twentyone leaderboard").text())
                .contains("in a server")
                .doesNotContain("challenge");
        assertThat(discord.newChannelOf(HOST, 0).slash(HOST, "twentyone help").labels())
                .contains("Duel", "Party");
    }

    @Test
    void anInvitationFromTheCardThatDiscordHidesIsWithdrawn() {
        FakeChannel outside = discord.newChannelOf(HOST, 2 * FakeDiscord.SERVER);
        outside.forcePrivate = true;
        Seen card = outside.slash(HOST, "twentyone help");
        outside.click(HOST, card, "Duel");
        assertThat(outside.await("Slowmode or AutoMod").id()).isNotEqualTo(card.id());
        assertThat(outside.messages()).flatMap(Seen::labels).contains("Play").doesNotContain("Accept");
    }

    @Test
    void aMemberWhoMayNotWriteInvitesNobody() {
        Seen card = card();
        channel.permissions.remove(Permission.MESSAGE_SEND);

        List.of("Duel", "Stars duel", "Party")
                .forEach(label -> assertRefused(channel.click(HOST, card, label), "may not send"));
        assertRefused(channel.click(HOST, card, "Daily puzzle"), "You have 3 tries");
    }
}
