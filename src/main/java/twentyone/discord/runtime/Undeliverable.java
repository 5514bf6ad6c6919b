package twentyone.discord.runtime;

/** There is no way to get a message to its readers just now. That is to be expected, so it has no stack trace. */
public class Undeliverable extends RuntimeException {
    public Undeliverable(String why) {
        super(why, null, false, false);
    }
}
