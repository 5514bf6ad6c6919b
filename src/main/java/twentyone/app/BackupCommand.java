package twentyone.app;

import java.io.File;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import twentyone.db.Maintenance;

@Command(name = "backup", description = "Copy the SQLite database to a new file, also while the bot runs.")
final class BackupCommand implements Runnable {
    private final Environment environment;
    private final PrintWriter out;

    @Parameters(paramLabel = "FILE|FOLDER", description = "A new file, or a folder in which it is named by the time.")
    String file = "";

    BackupCommand(Environment environment, PrintWriter out) {
        this.environment = environment;
        this.out = out;
    }

    @Override
    public void run() {
        String database = new Config(environment).database;
        Path copy = Path.of(file);
        if (Files.isDirectory(copy) || file.endsWith("/") || file.endsWith(File.separator)) {
            copy = Maintenance.backupInto(database, copy);
        } else {
            Maintenance.backup(database, copy);
        }
        out.println("Backed up to " + copy + ". To go back to it, stop the bot and run: twentyone restore " + copy);
    }
}
