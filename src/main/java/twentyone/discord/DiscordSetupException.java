package twentyone.discord;

/** Discord will not have the bot as it is set up. The message names the cause and the fix. */
public final class DiscordSetupException extends RuntimeException {
    DiscordSetupException(String message) {
        super(message);
    }

    static DiscordSetupException rejectedToken() {
        return new DiscordSetupException(
                "Discord rejected the token.\nGet a new one at https://discord.com/developers/applications"
                        + " (Bot > Reset Token), and put it in DISCORD_TOKEN, or delete data/token to be asked for it again.");
    }
}
