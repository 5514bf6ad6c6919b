package twentyone.session;

/**
 * Who asks for something, and where.
 *
 * @param id unique to the request; a session that it opens takes the same id
 * @param message the message whose button was pressed, or 0
 * @param memberLanguage the language that the member reads in, as a tag
 * @param serverLanguage the server's own language, whatever the bot's settings say
 * @param withoutBot whether the bot is no member there, as in a DM between friends or a server that has not added it
 */
public record Request(
        long id,
        Place place,
        long member,
        long message,
        String memberLanguage,
        String serverLanguage,
        boolean withoutBot) {
    /** From a place that has the bot. */
    public Request(long id, Place place, long member, long message, String memberLanguage, String serverLanguage) {
        this(id, place, member, message, memberLanguage, serverLanguage, false);
    }

    /** A request that is no button's, where the language does not matter. */
    public Request(long id, Place place, long member) {
        this(id, place, member, 0, "en-US", "en-US");
    }
}
