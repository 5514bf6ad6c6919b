package twentyone.app;

import java.io.PrintWriter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import twentyone.db.Maintenance;

@Command(name = "copy", description = "Copy the stopped bot's SQLite database into an empty PostgreSQL database.")
final class CopyCommand implements Runnable {
    private final Environment environment;
    private final PrintWriter out;

    @Option(names = "--to", required = true, paramLabel = "URL", description = "postgres://user:password@host/name")
    String url = "";

    CopyCommand(Environment environment, PrintWriter out) {
        this.environment = environment;
        this.out = out;
    }

    @Override
    public void run() {
        Maintenance.copy(new Config(environment).database, url, out::println);
        out.println("Copied. Set TWENTYONE_DATABASE to that URL, and start the bot.");
    }
}
