package twentyone.session;

import jakarta.inject.Inject;
import java.util.random.RandomGenerator;
import twentyone.game.Level;
import twentyone.game.Rules;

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

    Setup chosen(Request request, Mode mode, Choices choices) {
        Overrides given = choices.overrides();
        if (choices.surprise() && (given.target() != null || given.max() != null)) {
            throw Reason.SURPRISE_WITH_RULES.refusal();
        }
        Defaults here = defaults(request.place());
        Defaults chosen = here.with(given);
        Rules rules = new Rules(
                chosen.target(),
                chosen.max(),
                chosen.mistakes(),
                mode == Mode.PARTY,
                choices.style(),
                choices.knockout());
        return new Setup(
                mode,
                choices.surprise() ? rules.surprise(random) : rules,
                choices.surprise(),
                chosen.level(),
                chosen.seconds(),
                language(request, mode, here));
    }

    /** The same again, except that a surprise is drawn anew, and the language is today's. */
    Setup again(Request request, Setup old, Level level) {
        return new Setup(
                old.mode(),
                old.surprise() ? old.rules().surprise(random) : old.rules(),
                old.surprise(),
                level,
                old.seconds(),
                language(request, old.mode(), defaults(request.place())));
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
