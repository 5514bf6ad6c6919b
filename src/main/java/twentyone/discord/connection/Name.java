package twentyone.discord.connection;

/** What a member is called in a server. Unlike that, their {@code username} is unique and never blank. */
public record Name(long member, String shown, String username) {}
