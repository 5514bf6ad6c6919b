package twentyone.discord;

import jakarta.inject.Inject;
import twentyone.session.Privacy;

/** A member's right to be forgotten. */
final class PrivacyHandlers {
    private final Privacy privacy;
    private final Announcer announcer;

    @Inject
    PrivacyHandlers(Privacy privacy, Announcer announcer) {
        this.privacy = privacy;
        this.announcer = announcer;
    }

    void addTo(Routes routes) {
        routes.command(
                "twentyone forget",
                input -> Reply.privately(
                        input.text().get("confirm.forget"), Action.CONFIRM_FORGET.button(0, input.text())));
        routes.button(Action.CONFIRM_FORGET, (input, id) -> forget(input));
    }

    private Reply forget(Input input) {
        privacy.forget(input.member(), announcer::announce);
        return Reply.plain(Reply.Kind.EDIT, input.text().get("done.forget"));
    }
}
