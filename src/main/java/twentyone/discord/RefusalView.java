package twentyone.discord;

import twentyone.game.Reading;
import twentyone.session.Reason;
import twentyone.session.Refusal;
import twentyone.text.Text;

/** Words a refusal, with the way on. */
final class RefusalView {
    private RefusalView() {}

    static String draw(Refusal refusal, Text text) {
        Reason reason = refusal.reason();
        return switch (reason) {
            case NO_CALL ->
                text.get(
                        (Reading.NoCall) refusal.reading(),
                        refusal.session().game().next());
            case NOT_YOUR_TURN ->
                text.get(reason, SessionView.name(refusal.session().mover(), text));
            case RIVAL_PLAYING, NOT_HOST ->
                text.get(reason, SessionView.name(refusal.session().host(), text));
            default -> text.get(reason);
        };
    }
}
