package twentyone.session;

import jakarta.inject.Inject;
import java.util.random.RandomGenerator;
import twentyone.game.Level;
import twentyone.game.Plain;
import twentyone.game.Rules;
import twentyone.game.Stars;

/** Works out what a new session is played by. */
final class SetupFactory {
    private final Defaults defaults;
    private final SessionStore store;
    private final RandomGenerator random;

    @Inject
    SetupFactory(Defaults defaults, SessionStore store, RandomGenerator random) {
        this.defaults = defaults;
        this.store = store;
        this.random = random;
    }

    Defaults defaults(Place place) {
        return place.isDm() ? defaults : defaults.with(store.settings(place.server()));
    }

    /** Stars are drawn so that best play wins from {@code favouredSeat}. */
    Setup chosen(Request request, Mode mode, Choices choices, int favouredSeat) {
        Overrides given = choices.overrides();
        Defaults here = defaults(request.place());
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
                choices.surprise() ? rules.surprise(random) : rules,
                choices.surprise(),
                chosen.level(),
                chosen.seconds(),
                language(request, mode, here),
                request.withoutBot());
        return bound(stars ? asStars(setup, favouredSeat) : setup);
    }

    /** The same again, except that what was drawn is drawn anew, and the language is today's. */
    Setup again(Request request, Setup old, Level level, int favouredSeat) {
        return bound(new Setup(
                old.mode(),
                redrawn(old.surprise() ? old.rules().surprise(random) : old.rules(), favouredSeat),
                old.surprise(),
                level,
                old.seconds(),
                language(request, old.mode(), defaults(request.place())),
                request.withoutBot()));
    }

    Rules redrawn(Rules rules, int favouredSeat) {
        return rules.with(rules.variant().redrawn(favouredSeat, random));
    }

    Setup asStars(Setup plain, int favouredSeat) {
        Rules rules = plain.rules()
                .counting(Rules.PLAIN.target(), Rules.PLAIN.max())
                .with(Stars.drawFor(favouredSeat, random));
        return new Setup(
                plain.mode(), rules, false, plain.level(), plain.seconds(), plain.language(), plain.withoutBot());
    }

    /** For a game between people, so that neither is favoured. */
    int seatByLot() {
        return random.nextInt(2);
    }

    /** Otherwise a player could back out of duels until they liked the draw. */
    private static Setup bound(Setup setup) {
        return setup.mode() == Mode.DUEL && setup.isDrawn()
                ? setup.with(setup.rules().asBinding())
                : setup;
    }

    String publicLanguage(Request request) {
        return publicLanguage(request, defaults(request.place()));
    }

    private static String language(Request request, Mode mode, Defaults here) {
        return mode == Mode.COMPUTER ? request.memberLanguage() : publicLanguage(request, here);
    }

    private static String publicLanguage(Request request, Defaults here) {
        if (request.place().isDm()) {
            return request.memberLanguage();
        }
        return here.language().equals(Defaults.AUTO) ? request.serverLanguage() : here.language();
    }
}
