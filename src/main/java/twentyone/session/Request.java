package twentyone.session;

import twentyone.settings.Defaults;

/**
 * Who asks for something, and where.
 *
 * @param id unique to the request; a session that it opens takes the same id
 * @param memberLanguage the language that the member reads in, as a tag
 * @param serverLanguage the server's own language, whatever the bot's settings say
 * @param withoutBot whether the bot is not a member there, as in a DM between friends or a server that has not added it
 */
public record Request(
        long id, Place place, long member, String memberLanguage, String serverLanguage, boolean withoutBot) {
    /** The language of a message that the whole channel reads. */
    public String publicLanguage(Defaults here) {
        return place.isDm() ? memberLanguage : here.languageOr(serverLanguage);
    }

    /** Whether it comes from the bot's own DM, where there is nobody else to play with. */
    public boolean isAlone() {
        return place.isDm() && !withoutBot;
    }
}
