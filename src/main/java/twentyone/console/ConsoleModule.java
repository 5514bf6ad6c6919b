package twentyone.console;

import com.google.inject.AbstractModule;
import java.io.BufferedReader;
import java.io.PrintWriter;
import java.io.Reader;
import twentyone.session.SessionStore;
import twentyone.text.Text;

/** Plays on a terminal, and stores nothing. */
public final class ConsoleModule extends AbstractModule {
    private final Terminal terminal;

    public ConsoleModule(Reader in, PrintWriter out, boolean colour, Text text) {
        terminal = new Terminal(new BufferedReader(in), out, colour, text);
    }

    @Override
    protected void configure() {
        bind(Terminal.class).toInstance(terminal);
        bind(SessionStore.class).to(MemoryStore.class);
    }
}
