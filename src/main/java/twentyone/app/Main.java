package twentyone.app;

import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;
import twentyone.db.Database;
import twentyone.db.Maintenance;
import twentyone.discord.command.ForeignCommands;
import twentyone.discord.connection.DiscordApi;
import twentyone.discord.runtime.Threads;
import twentyone.setup.SetupException;
import twentyone.setup.Shell;

/** The command line. The larger commands have classes of their own, and the small ones are methods here. */
@Command(
        name = "twentyone",
        description = "The counting game 21, on Discord and in the terminal.",
        mixinStandardHelpOptions = true,
        addMethodSubcommands = false,
        scope = ScopeType.INHERIT)
public final class Main {
    private final Environment environment;
    private final PrintWriter out;

    private Main(Environment environment, PrintWriter out) {
        this.environment = environment;
        this.out = out;
    }

    public static void main(String[] args) throws InterruptedException {
        configureGuice();
        StringWriter errors = new StringWriter();
        int exitCode = commandLine(
                        Environment.ofProcess(), StandardStreams.ofProcess().out())
                .setErr(new PrintWriter(errors))
                .execute(args);
        // If nobody reads standard error, printing never returns. The bot must stop all the same.
        Threads.start("errors", () -> System.err.print(errors)).join(2000);
        System.exit(exitCode);
    }

    /** Guice's generated classes need sun.misc.Unsafe, which newer Java versions warn about. */
    static void configureGuice() {
        System.setProperty("guice_bytecode_gen_option", "DISABLED");
    }

    static CommandLine commandLine(Environment environment, PrintWriter out) {
        CommandLine line = new CommandLine(new Main(environment, out))
                .addSubcommand(new PlayCommand(environment, out))
                .addSubcommand(new BotCommand(environment))
                .addSubcommand(new DoctorCommand(environment, out));
        CommandLine.getCommandMethods(Main.class, null).forEach(line::addSubcommand);
        line.addSubcommand(new CommandLine.HelpCommand());
        line.setCaseInsensitiveEnumValuesAllowed(true).setExecutionExceptionHandler(Main::report);
        line.setParameterExceptionHandler(new UsageErrors(line.getParameterExceptionHandler()));
        line.setExecutionStrategy(parsed -> {
            Config.warnings(environment).forEach(warning -> out.println("warn  " + warning));
            return parsed.originalArgs().isEmpty()
                    ? runAsOnAPanel(line, environment)
                    : new CommandLine.RunLast().execute(parsed);
        });
        String version = "twentyone " + version();
        line.getCommandSpec().version(version);
        line.getSubcommands()
                .values()
                .forEach(subcommand -> subcommand.getCommandSpec().version(version));
        return line;
    }

    @Command(name = "backup", description = "Copy the SQLite database to a new file, also while the bot runs.")
    void backup(
            @Parameters(
                            paramLabel = "FILE|FOLDER",
                            description =
                                    "A new file, or a folder in which it is named by the time. A name with no extension is a folder.")
                    String name) {
        String database = new Config(environment).database;
        Path copy = Path.of(name);
        if (Files.isDirectory(copy)
                || name.endsWith("/")
                || name.endsWith(File.separator)
                || !String.valueOf(copy.getFileName()).matches(".+\\.\\w+")) {
            copy = Maintenance.backupInto(database, copy);
        } else {
            Maintenance.backup(database, copy);
        }
        out.println("Backed up to " + copy + ". To go back to it, stop the bot and run: " + Shell.restore(copy));
    }

    @Command(name = "restore", description = "Put a backup in place of the stopped bot's SQLite database.")
    void restore(@Parameters(paramLabel = "FILE", description = "The backup, which is left as it is.") String file) {
        String database = new Config(environment).database;
        Optional<Path> replaced = Maintenance.restore(database, Path.of(file));
        out.println("Restored " + file + " to " + Database.describe(database) + "."
                + replaced.map(kept -> " The database that it replaced is kept as " + kept + ".")
                        .orElse(""));
    }

    @Command(name = "copy", description = "Copy the stopped bot's SQLite database into an empty PostgreSQL database.")
    void copy(
            @Option(
                            names = "--to",
                            paramLabel = "URL",
                            description =
                                    "postgres://user:password@host/name. To keep the password off the command line, set TWENTYONE_COPY_TO instead.")
                    @Nullable
                    String to) {
        String url = Optional.ofNullable(to)
                .or(() -> environment.get("TWENTYONE_COPY_TO"))
                .orElseThrow(
                        () -> new SetupException(
                                "copy needs the URL of a PostgreSQL database.\nPut it in TWENTYONE_COPY_TO, or give it with --to."));
        String file = new Config(environment).database;
        Maintenance.copy(file, DatabaseSetting.urlAlone(url), out::println);
        out.println("Copied. Set TWENTYONE_DATABASE to that URL, and start the bot.\n" + Database.describe(file)
                + " is as it was. The bot no longer erases anyone from it, so it is yours to delete.");
    }

    @Command(
            name = "remove-commands",
            description = "Remove the commands that another bot has registered for this application.")
    void removeCommands(
            @Option(
                            names = "--server",
                            paramLabel = "ID",
                            description = "Remove that server's own commands instead of the global ones.")
                    @Nullable
                    Long server)
            throws InterruptedException {
        List<String> removed = new ArrayList<>();
        ForeignCommands.remove(
                new DiscordApi(
                        environment.get("DISCORD_API_URL"),
                        BotToken.find(environment).secret()),
                Optional.ofNullable(server),
                name -> {
                    removed.add(name);
                    out.println("Removed " + name);
                });
        if (removed.isEmpty()) {
            out.println("There are no other commands to remove.");
        }
    }

    static String version() {
        return requireNonNullElse(Main.class.getPackage().getImplementationVersion(), "(unpackaged)");
    }

    /** Hosting panels run the jar with no arguments, and have no terminal to ask for a token on. */
    private static int runAsOnAPanel(CommandLine line, Environment environment) {
        try {
            BotToken.find(environment);
        } catch (SetupException none) {
            line.usage(line.getErr());
            line.getErr().println("\nWith no command, it runs the bot.\n" + none.getMessage());
            return CommandLine.ExitCode.USAGE;
        }
        return new CommandLine.RunLast().execute(line.parseArgs("bot"));
    }

    /** The cause and the fix, if that is what the exception is about. */
    static Optional<String> setupMistake(Exception e) {
        if (e instanceof InvalidPathException) {
            return Optional.of("A path cannot be used: " + e.getMessage()
                    + "\nUse plain letters in it, or set LANG to a UTF-8 locale.");
        }
        return e instanceof SetupException ? Optional.ofNullable(e.getMessage()) : Optional.empty();
    }

    private static int report(Exception e, CommandLine line, CommandLine.ParseResult parsed) throws Exception {
        line.getErr().println(setupMistake(e).orElseThrow(() -> e));
        return CommandLine.ExitCode.USAGE;
    }
}
