package twentyone.session;

/**
 * A channel.
 *
 * @param server the server that it is in, or 0 for a DM
 */
public record Place(long server, long channel) {
    /** Stands in for the place of work that belongs to no channel. */
    public static final Place ANYWHERE = new Place(0, 0);

    public boolean isDm() {
        return server == 0;
    }

    /** The server, or for a DM the channel, which is a community of its own. */
    public long community() {
        return isDm() ? channel : server;
    }
}
