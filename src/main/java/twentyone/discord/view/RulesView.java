package twentyone.discord.view;

import java.util.Locale;
import java.util.StringJoiner;
import twentyone.game.Game;
import twentyone.game.Mistakes;
import twentyone.game.Rules;
import twentyone.game.Stars;
import twentyone.game.Style;
import twentyone.session.Mode;
import twentyone.session.Phase;
import twentyone.session.Point;
import twentyone.session.Session;
import twentyone.session.Setup;
import twentyone.settings.Defaults;
import twentyone.text.Text;
import twentyone.text.VariantText;

/** Says what loses the plain game, and what differs from the usual rules. The rest is only said until everyone has had time to read it. */
final class RulesView {
    private RulesView() {}

    static String draw(Session session, Text text) {
        Setup setup = session.setup();
        Rules rules = setup.rules();
        Game game = session.game();
        boolean isInvitation = session.phase() == Phase.OPEN;
        StringJoiner parts = new StringJoiner(" · ");
        // A duel's random rules stay hidden until it starts, or a player could decline until they liked them.
        if (!(isInvitation && setup.surprise() && rules.binding()) && !(game.variant() instanceof Stars)) {
            parts.add(VariantText.PLAIN.goal(rules, text));
            if (rules.max() != Rules.PLAIN.max()) {
                parts.add(text.get("rule.max", rules.max()));
            }
        }
        if (rules.mistakes() == Mistakes.RETRY && !session.isSlow()) {
            parts.add(text.get("rule.retry"));
        }
        if (rules.style() == Style.REVERSE && (isInvitation || game.hasTwists())) {
            parts.add(text.get("rule.reverse"));
        }
        if (game.isOpening()) {
            addOpening(parts, session, text);
        }
        if (session.isSlow() && !isInvitation) {
            parts.add(text.get("rule.slow"));
        }
        if (game.hinted()) {
            parts.add(text.get("rule.hinted"));
        }
        String line = parts.toString();
        return line.isEmpty()
                ? ""
                : line.substring(0, 1).toUpperCase(Locale.forLanguageTag(text.code())) + line.substring(1);
    }

    private static void addOpening(StringJoiner parts, Session session, Text text) {
        Setup setup = session.setup();
        if (setup.surprise()) {
            parts.add(text.get("rule.surprise"));
        }
        if (setup.rules().binding() && session.phase() == Phase.OPEN) {
            parts.add(text.get("rule.binding"));
        }
        if (setup.rules().mistakes() == Mistakes.DISQUALIFY && !session.isSlow()) {
            parts.add(text.get("rule.disqualify"));
        }
        if (session.phase() == Phase.PLAYING && session.point() == Point.HOUSE_RULES) {
            parts.add(text.get("rule.no_point"));
        }
        if (setup.rules().knockout()) {
            parts.add(text.get("rule.knockout"));
        }
        if (session.mode() == Mode.COMPUTER) {
            parts.add(text.get("rule.level", OptionValues.shown(setup.level(), text)));
        } else if (setup.seconds() != Defaults.BUILT_IN.seconds() && !session.isSlow()) {
            parts.add(text.get("rule.seconds", setup.seconds()));
        }
    }
}
