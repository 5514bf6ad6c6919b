package twentyone.app;

import java.io.PrintWriter;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import picocli.CommandLine.Command;
import twentyone.db.Maintenance;
import twentyone.discord.TileUploader;
import twentyone.discord.connection.DiscordApi;
import twentyone.discord.connection.Installs;
import twentyone.setup.SetupException;

@Command(name = "doctor", description = "Check the set-up, without joining the gateway.")
record DoctorCommand(Environment environment, PrintWriter out) implements Callable<Integer> {

    @Override
    public Integer call() {
        boolean config = check("config", () -> new Config(environment).source());
        boolean token = check("token", () -> "belongs to " + api().botName());
        boolean database = config
                ? check("database", () -> Maintenance.check(new Config(environment).databaseToOpen()))
                : skip("database", "config");
        boolean endpoint = token ? check("endpoint", this::endpoint) : skip("endpoint", "token");
        boolean port = config
                && new Config(environment)
                        .http
                        .map(address -> check("port", () -> StatusServer.check(address)))
                        .orElse(true);
        boolean links = !endpoint
                || (check("tiles", () -> TileUploader.report(api()))
                        && check("server install", this::serverLink)
                        && check("user install", () -> api().installs().userLinkOrAdvice()));
        return config && token && database && endpoint && port && links ? 0 : 1;
    }

    private String endpoint() {
        if (api().interactionsEndpoint().isPresent()) {
            throw new SetupException(
                    "The application has an Interactions Endpoint URL, so no command reaches the bot.\n"
                            + "Clear it under General Information at https://discord.com/developers/applications.");
        }
        return "no Interactions Endpoint URL is set";
    }

    private String serverLink() {
        Installs installs = api().installs();
        if (installs.needsCodeGrant()) {
            throw new SetupException(Installs.CODE_GRANT);
        }
        return installs.serverLink();
    }

    private DiscordApi api() {
        return new DiscordApi(
                environment.get("DISCORD_API_URL"), BotToken.find(environment).secret());
    }

    /** The check returns what it found, and throws if that is wrong. */
    private boolean check(String name, Supplier<String> check) {
        try {
            out.println("ok    " + name + ": " + check.get());
            return true;

        } catch (RuntimeException e) {
            out.println("FAIL  " + name + ": "
                    + Main.setupMistake(e).orElseThrow(() -> e).replace('\n', ' '));
        }
        return false;
    }

    private boolean skip(String name, String cause) {
        out.println("skip  " + name + ": fix the " + cause + " first");
        return false;
    }
}
