package twentyone.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Console;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.Reader;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Standard input and output as text. That is UTF-8, except on a Windows console, which has an encoding of its own. */
record StandardStreams(Reader in, PrintWriter out) {
    static StandardStreams ofProcess() {
        return of(System.getProperty("os.name", ""), System::console);
    }

    static StandardStreams of(String system, Supplier<@Nullable Console> consoleIfAny) {
        Console console = system.startsWith("Windows") ? consoleIfAny.get() : null;
        return console == null
                ? new StandardStreams(new InputStreamReader(System.in, UTF_8), new PrintWriter(System.out, true, UTF_8))
                : new StandardStreams(console.reader(), console.writer());
    }
}
