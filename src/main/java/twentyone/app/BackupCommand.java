package twentyone.app;

import java.io.PrintWriter;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import twentyone.store.Maintenance;

@Command(name = "backup", description = "Copy the SQLite database to a new file, also while the bot runs.")
final class BackupCommand implements Runnable {
    private final Environment environment;
    private final PrintWriter out;

    @Parameters(paramLabel = "FILE", description = "The copy, which must not exist yet.")
    String file = "";

    BackupCommand(Environment environment, PrintWriter out) {
        this.environment = environment;
        this.out = out;
    }

    @Override
    public void run() {
        Maintenance.backup(new Config(environment).database, Path.of(file));
        out.println("Backed up to " + file + ". To restore it, point TWENTYONE_DATABASE at it.");
    }
}
