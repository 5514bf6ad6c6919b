package twentyone.discord;

/** Discord will not have the bot as it is set up. The message names the cause and the fix. */
public final class DiscordSetupException extends RuntimeException {
    final boolean isAboutToken;

    DiscordSetupException(String message) {
        this(message, false);
    }

    private DiscordSetupException(String message, boolean isAboutToken) {
        super(message);
        this.isAboutToken = isAboutToken;
    }

    static DiscordSetupException mangledToken() {
        return new DiscordSetupException(
                "The token holds characters that no Discord token has.\nCopy it again, and nothing with it.", true);
    }

    static DiscordSetupException rejectedToken() {
        return new DiscordSetupException(
                "Discord rejected the token.\nGet a new one at https://discord.com/developers/applications"
                        + " (Bot > Reset Token), and put it in DISCORD_TOKEN or in the file data/token.",
                true);
    }
}
