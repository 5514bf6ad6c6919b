package twentyone.discord.connection;

import net.dv8tion.jda.api.Permission;

/**
 * The ways to install the application.
 *
 * @param byUsers whether members may add it to their own accounts
 */
public record Installs(String application, boolean byUsers, boolean needsCodeGrant) {
    public static final String CODE_GRANT =
            "Requires OAuth2 Code Grant is on, so the invite link adds no bot. Turn it off under Bot at https://discord.com/developers/applications.";
    private static final String AUTHORIZE = "https://discord.com/oauth2/authorize?client_id=";
    private static final long PERMISSIONS =
            Permission.getRaw(Permission.VIEW_CHANNEL, Permission.MESSAGE_SEND, Permission.MESSAGE_SEND_IN_THREADS);

    public String serverLink() {
        return AUTHORIZE + application + "&scope=bot+applications.commands&permissions=" + PERMISSIONS;
    }

    public String userLinkOrAdvice() {
        return byUsers
                ? AUTHORIZE + application + "&scope=applications.commands&integration_type=1"
                : "off. To let friends play in their DMs and in any server, tick User Install under Installation at https://discord.com/developers/applications, and restart the bot.";
    }
}
