package twentyone.session;

/** Makes requests from a place that has the bot, in English. */
public final class Requests {
    private Requests() {}

    public static Request of(long id, Place place, long member) {
        return new Request(id, place, member, "en-US", "en-US", false);
    }
}
