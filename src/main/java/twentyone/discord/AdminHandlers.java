package twentyone.discord;

import jakarta.inject.Inject;
import twentyone.session.GameService;

/** Moderation. Discord decides who may use it: a check here would shut out the roles that an owner hands it to. */
final class AdminHandlers {
    private final GameService games;

    @Inject
    AdminHandlers(GameService games) {
        this.games = games;
    }

    void addTo(Routes routes) {
        routes.command("twentyone-admin cancel", this::cancel, Option.MEMBER);
    }

    private Reply cancel(Input input) {
        return Reply.postAfter(
                games.cancel(input.request(), input.subject().orElseThrow().getIdLong()), input.member());
    }
}
