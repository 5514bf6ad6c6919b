package twentyone.app;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.InvalidPathException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;
import twentyone.discord.DiscordSetupException;
import twentyone.store.DatabaseSetupException;

/** The command line. */
@Command(
        name = "twentyone",
        description = "The counting game 21, on Discord and in the terminal.",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT)
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        // Guice's generated classes need sun.misc.Unsafe, which newer Java versions warn about.
        System.setProperty("guice_bytecode_gen_option", "DISABLED");
        System.exit(commandLine(Environment.ofProcess()).execute(args));
    }

    static CommandLine commandLine(Environment environment) {
        CommandLine line = new CommandLine(new Main())
                .addSubcommand(new PlayCommand(environment))
                .addSubcommand(new BotCommand(environment))
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExecutionExceptionHandler(Main::report);
        String version =
                "twentyone " + requireNonNullElse(Main.class.getPackage().getImplementationVersion(), "(unpackaged)");
        line.getCommandSpec().version(version);
        line.getSubcommands()
                .values()
                .forEach(subcommand -> subcommand.getCommandSpec().version(version));
        return line;
    }

    private static boolean isSetupMistake(Exception e) {
        return e instanceof SetupException || e instanceof DatabaseSetupException || e instanceof DiscordSetupException;
    }

    private static int report(Exception e, CommandLine line, CommandLine.ParseResult parsed) throws Exception {
        if (e instanceof InvalidPathException) {
            line.getErr()
                    .println("A path cannot be used: " + e.getMessage()
                            + "\nUse plain letters in it, or set LANG to a UTF-8 locale.");
        } else if (isSetupMistake(e)) {
            line.getErr().println(e.getMessage());
        } else {
            throw e;
        }
        return CommandLine.ExitCode.USAGE;
    }
}
