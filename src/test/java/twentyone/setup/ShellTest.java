package twentyone.setup;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import twentyone.standin.NeedsPosix;

class ShellTest {
    @Test
    @NeedsPosix
    void aPosixShellReadsThePathAsItIs() throws IOException {
        String file = "/my backups/it's $HOME.db";
        Process shell = new ProcessBuilder("sh", "-c", "java() { echo \"$4\"; }; " + Shell.restore(file)).start();
        assertThat(shell.getInputStream()).hasContent(file);
    }

    @Test
    @EnabledOnOs(OS.WINDOWS)
    void windowsGetsJavaAndDoubleQuotes() {
        assertThat(Shell.restore("C:\\my backups\\a.db"))
                .startsWith("java -jar ")
                .endsWith(" restore \"C:\\my backups\\a.db\"");
    }
}
