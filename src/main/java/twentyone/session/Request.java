package twentyone.session;

/**
 * Who asks for something, and where.
 *
 * @param id unique to the request; a session that it opens takes the same id
 * @param message the message whose button was pressed, or 0
 */
public record Request(long id, Place place, long member, long message) {}
