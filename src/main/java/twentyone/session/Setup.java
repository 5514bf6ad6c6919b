package twentyone.session;

import java.util.random.RandomGenerator;
import twentyone.game.Level;
import twentyone.game.Plain;
import twentyone.game.Rules;
import twentyone.game.Stars;
import twentyone.settings.Choices;
import twentyone.settings.Defaults;
import twentyone.settings.Overrides;

/**
 * The rules and options of a session.
 *
 * @param seconds the time for a turn, when people play each other
 * @param language the language of its boards, which never changes
 * @param withoutBot whether it was opened where the bot is not a member, so that some players may have no commands
 * @param isPrivate whether it is a game against the computer that only its member may see
 */
public record Setup(
        Mode mode,
        Rules rules,
        boolean surprise,
        Level level,
        int seconds,
        String language,
        boolean withoutBot,
        boolean isPrivate) {

    /** Combines a command's options with the defaults. Its random parts are chosen later, by {@link #randomize}. */
    public static Setup chosen(Request request, Mode mode, Choices choices, Defaults here) {
        Overrides given = choices.overrides();
        boolean stars = mode != Mode.PARTY && choices.isStars(here);
        if (stars && choices.hasCountingRules()) {
            throw Reason.STARS_WITH_RULES.refusal();
        }
        if (choices.surprise() && (given.target() != null || given.max() != null)) {
            throw Reason.SURPRISE_WITH_RULES.refusal();
        }
        Defaults chosen = here.with(given);
        Rules rules = new Rules(
                chosen.target(),
                chosen.max(),
                chosen.mistakes(),
                mode == Mode.PARTY,
                choices.style(),
                choices.knockout(),
                new Plain(),
                false);
        Setup setup = new Setup(
                mode,
                rules,
                choices.surprise(),
                chosen.level(),
                chosen.seconds(),
                language(request, mode, here),
                request.withoutBot(),
                false);
        return stars ? setup.asStars() : setup;
    }

    /** The same setup for a rematch, in the language that applies now. */
    public Setup again(Request request, Defaults here) {
        return new Setup(
                mode, rules, surprise, level, seconds, language(request, mode, here), request.withoutBot(), isPrivate);
    }

    public Setup at(Level other) {
        return new Setup(mode, rules, surprise, other, seconds, language, withoutBot, isPrivate);
    }

    public Setup asPrivate() {
        return new Setup(mode, rules, surprise, level, seconds, language, withoutBot, true);
    }

    public Setup asStars() {
        Rules stars =
                rules.withCounting(Rules.PLAIN.target(), Rules.PLAIN.max()).withVariant(Stars.EMPTY);
        return new Setup(mode, stars, false, level, seconds, language, withoutBot, isPrivate);
    }

    /** A slow duel is a duel with a day for each turn. It takes no seat in its channel, and is played with buttons only. */
    public static boolean isSlow(Mode mode, int seconds) {
        return mode == Mode.DUEL && seconds == Limits.SLOW_TURN.toSeconds();
    }

    /** Whether its target or its stars are random. */
    public boolean isRandom() {
        return surprise || rules.variant().isRandom();
    }

    /** Whether both were asked for with the same options, whatever was then drawn. */
    public boolean isLike(Setup other) {
        Rules theirs = surprise ? other.rules.withCounting(rules.target(), rules.max()) : other.rules;
        return mode == other.mode
                && surprise == other.surprise
                && seconds == other.seconds
                && isRandom() == other.isRandom()
                && rules.equals(theirs.withVariant(rules.variant()));
    }

    /** Chooses whatever is random. Stars are placed so that best play wins from {@code favouredSeat}. */
    public Setup randomize(int favouredSeat, RandomGenerator random) {
        Rules drawn = surprise ? rules.surprise(random) : rules;
        // Otherwise a player could back out of duels until they liked the draw.
        boolean binding = mode == Mode.DUEL && isRandom();
        return withRules(binding ? drawn.asBinding() : drawn).placeStars(favouredSeat, random);
    }

    Setup placeStars(int favouredSeat, RandomGenerator random) {
        return withRules(rules.withVariant(rules.variant().randomized(favouredSeat, random)));
    }

    private Setup withRules(Rules other) {
        return new Setup(mode, other, surprise, level, seconds, language, withoutBot, isPrivate);
    }

    private static String language(Request request, Mode mode, Defaults here) {
        return mode == Mode.COMPUTER ? request.memberLanguage() : request.publicLanguage(here);
    }
}
