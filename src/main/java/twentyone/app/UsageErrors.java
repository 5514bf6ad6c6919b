package twentyone.app;

import java.util.Arrays;
import java.util.regex.Pattern;
import picocli.CommandLine;
import twentyone.setup.Shell;

/** Explains a mistake on the command line. Picocli would quote the arguments, which may hold a token or a password. */
record UsageErrors(CommandLine.IParameterExceptionHandler usual) implements CommandLine.IParameterExceptionHandler {
    private static final Pattern TOKEN = Pattern.compile("(?i)^(-[\\w-]*token|[\\w-]*token=)|" + Logging.TOKENS);

    @Override
    public int handleParseException(CommandLine.ParameterException mistake, String[] arguments) throws Exception {
        CommandLine line = mistake.getCommandLine();
        if (Arrays.stream(arguments).anyMatch(TOKEN.asPredicate())) {
            line.getErr()
                    .println(
                            "The token does not go on the command line, where other users can see it.\nPut it in DISCORD_TOKEN, or in the file data/token.");
            return CommandLine.ExitCode.USAGE;
        }
        String message = String.valueOf(mistake.getMessage())
                .replaceAll("://[^\\s']*", "://...")
                .replaceAll("(?i)(password\\s*=\\s*)[^\\s']+", "$1...");
        if (line.getParent() == null) {
            message += "\nTo run the Discord bot: " + Shell.program() + " bot\nTo play in the terminal: "
                    + Shell.program() + " play\n";
        }
        return usual.handleParseException(
                message.equals(mistake.getMessage()) ? mistake : new CommandLine.ParameterException(line, message),
                arguments);
    }
}
