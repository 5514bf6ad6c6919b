package twentyone.discord.delivery;

import static java.util.concurrent.CompletableFuture.completedFuture;

import jakarta.inject.Inject;
import java.util.concurrent.CompletableFuture;
import twentyone.discord.runtime.FailureLog;
import twentyone.discord.runtime.Lanes;
import twentyone.discord.view.Draft;
import twentyone.discord.view.GroupView;
import twentyone.puzzle.Shares;

/** Posts the cards of shared puzzles. Only a channel's newest card keeps the group's results. */
record Cards(Shares shares, ChannelRoutes routes, Lanes lanes, FailureLog log) {
    @Inject
    Cards {}

    /** The share has counted, so nothing is undone if its card does not appear. */
    CompletableFuture<Void> post(Origin origin, Reply.EditThenCard reply) {
        Audience channel = new Audience(
                origin.event().getIdLong(), origin.place(), !origin.botMayPost(), Audience.Readers.CHANNEL);
        Draft card = GroupView.card(reply.card(), reply.names(), reply.text());
        routes.follow(origin, channel);
        return routes.post(channel, card, channel.subject())
                // Until the card is noted, no newer one shrinks it, so this edit cannot undo that.
                .thenCompose(id -> card.needsEditForNames()
                        ? routes.edit(channel, id, card).exceptionally(failure -> id)
                        : completedFuture(id))
                .thenCompose(id ->
                        reply.card().group().isPresent() ? replaceOlder(channel, reply, id) : completedFuture(null))
                .exceptionally(failure -> {
                    log.warn(
                            "A card could not be shown in channel "
                                    + origin.place().channel(),
                            failure);
                    return null;
                });
    }

    private CompletableFuture<Void> replaceOlder(Audience channel, Reply.EditThenCard reply, long message) {
        return lanes.call(
                        channel.place(),
                        () -> shares.shown(channel.place(), reply.card().share(), message))
                .thenAccept(older -> older.forEach((id, share) -> {
                    // This only tidies up, so nothing waits for it.
                    var unused = routes.edit(channel, id, GroupView.replaced(share, reply.text()));
                }));
    }
}
