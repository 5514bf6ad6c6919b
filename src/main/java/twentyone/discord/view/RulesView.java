package twentyone.discord.view;

import java.util.StringJoiner;
import twentyone.game.Mistakes;
import twentyone.game.Rules;
import twentyone.game.Style;
import twentyone.session.Mode;
import twentyone.session.Phase;
import twentyone.session.Point;
import twentyone.session.Session;
import twentyone.session.Setup;
import twentyone.settings.Defaults;
import twentyone.text.Text;
import twentyone.text.VariantText;

/** Says what loses, and whatever else differs from the plain game. */
final class RulesView {
    private RulesView() {}

    static String draw(Session session, Text text) {
        Setup setup = session.setup();
        Rules rules = setup.rules();
        StringJoiner parts = new StringJoiner(" · ");
        // A duel's random rules stay hidden until it starts, or a player could decline until they liked them.
        if (session.phase().hasGame() || !(setup.surprise() && rules.binding())) {
            parts.add(VariantText.of(session.game()).goal(rules, text));
            if (rules.max() != Rules.PLAIN.max()) {
                parts.add(text.get("rule.max", rules.max()));
            }
        }
        if (setup.surprise()) {
            parts.add(text.get("rule.surprise"));
        }
        if (rules.binding() && session.phase() == Phase.OPEN) {
            parts.add(text.get("rule.binding"));
        }
        parts.add(text.get(rules.mistakes() == Mistakes.RETRY ? "rule.retry" : "rule.disqualify"));
        if (session.phase() == Phase.PLAYING && session.point() == Point.HOUSE_RULES) {
            parts.add(text.get("rule.no_point"));
        }
        if (rules.style() == Style.REVERSE) {
            parts.add(text.get("rule.reverse"));
        }
        if (rules.knockout()) {
            parts.add(text.get("rule.knockout"));
        }
        if (session.mode() == Mode.COMPUTER) {
            parts.add(text.get("rule.level", Choice.shown(setup.level(), text)));
        } else if (setup.seconds() != Defaults.BUILT_IN.seconds()) {
            parts.add(text.get("rule.seconds", setup.seconds()));
        }
        if (session.game().hinted()) {
            parts.add(text.get("rule.hinted"));
        }
        return parts.toString();
    }
}
