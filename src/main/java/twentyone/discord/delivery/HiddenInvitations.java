package twentyone.discord.delivery;

import static java.util.concurrent.CompletableFuture.completedFuture;

import jakarta.inject.Inject;
import java.util.concurrent.CompletableFuture;
import net.dv8tion.jda.api.interactions.InteractionHook;
import net.dv8tion.jda.api.interactions.callbacks.IReplyCallback;
import net.dv8tion.jda.api.utils.messages.MessageEditData;
import twentyone.discord.runtime.Failures;
import twentyone.discord.runtime.Lanes;
import twentyone.discord.view.NoticeView;
import twentyone.service.InvitationService;
import twentyone.session.Phase;
import twentyone.session.Session;
import twentyone.text.Text;

/** Takes back an invitation that Discord showed to its sender alone, since nobody could ever accept it. */
final class HiddenInvitations {
    private final InvitationService games;
    private final Lanes lanes;

    @Inject
    HiddenInvitations(InvitationService games, Lanes lanes) {
        this.games = games;
        this.lanes = lanes;
    }

    /** A session has the id of the interaction that opened it, so this is the only message that it has had. */
    static boolean isOne(Session drawn, IReplyCallback event, Throwable unseen) {
        return drawn.phase() == Phase.OPEN
                && drawn.id() == event.getIdLong()
                && Failures.unwrap(unseen) instanceof Audience.OnlyItsSender;
    }

    CompletableFuture<?> withdraw(Session invitation, IReplyCallback event) {
        MessageEditData why = MessageEditData.fromCreateData(
                NoticeView.draw(Text.of(event.getUserLocale().getLocale()).get("invitation.hidden")));
        return lanes.call(invitation.place(), () -> games.withdrawHidden(invitation))
                .thenCompose(withdrawn -> !withdrawn
                        ? completedFuture(null)
                        : InteractionHook.from(event.getJDA(), event.getToken())
                                .editOriginal(why)
                                .submit());
    }
}
