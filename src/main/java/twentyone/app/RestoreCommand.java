package twentyone.app;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import twentyone.db.Maintenance;

@Command(name = "restore", description = "Put a backup in place of the stopped bot's SQLite database.")
final class RestoreCommand implements Runnable {
    private final Environment environment;
    private final PrintWriter out;

    @Parameters(paramLabel = "FILE", description = "The backup, which is left as it is.")
    String file = "";

    RestoreCommand(Environment environment, PrintWriter out) {
        this.environment = environment;
        this.out = out;
    }

    @Override
    public void run() {
        Optional<Path> replaced = Maintenance.restore(new Config(environment).database, Path.of(file));
        out.println("Restored " + file + "."
                + replaced.map(aside -> " The database that it replaced is kept as " + aside + ".")
                        .orElse(""));
    }
}
