package twentyone.discord;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import java.util.stream.Collectors;
import net.dv8tion.jda.api.events.interaction.command.GenericCommandInteractionEvent;
import net.dv8tion.jda.api.events.interaction.component.ButtonInteractionEvent;
import net.dv8tion.jda.api.hooks.ListenerAdapter;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import twentyone.session.GameService;
import twentyone.session.Reason;
import twentyone.session.Refusal;
import twentyone.session.StoreException;

/** Takes each interaction off the gateway's thread, and sees to it that it is answered once. */
@Singleton
final class Router extends ListenerAdapter {
    private static final Logger LOG = LoggerFactory.getLogger(Router.class);
    private static final int BUSY_BACKLOG = 2000;
    /** Beyond this, even "busy" would come too late to be shown. */
    private static final int HOPELESS_BACKLOG = 10_000;

    private final Routes routes;
    private final GameService games;
    private final Lanes lanes;
    private final Replies replies;
    private final Announcer announcer;
    private final Backlog backlog;
    private final Uptime uptime;
    /** The store knows the requests that changed something. This spares the others a second answer too. */
    private final Cache<Long, Boolean> recent = Caffeine.newBuilder()
            .expireAfterWrite(Duration.ofSeconds(5))
            .executor(Runnable::run)
            .build();

    private volatile boolean closed;

    @Inject
    Router(
            Routes routes,
            GameService games,
            Lanes lanes,
            Replies replies,
            Announcer announcer,
            Backlog backlog,
            Uptime uptime) {
        this.routes = routes;
        this.games = games;
        this.lanes = lanes;
        this.replies = replies;
        this.announcer = announcer;
        this.backlog = backlog;
        this.uptime = uptime;
    }

    @Override
    public void onGenericCommandInteraction(GenericCommandInteractionEvent event) {
        receive(new Input(event));
    }

    @Override
    public void onButtonInteraction(ButtonInteractionEvent event) {
        receive(new Input(event));
    }

    /** From now on input is ignored, not refused: in a deploy, the new process is answering it. */
    void close() {
        closed = true;
    }

    private void receive(Input input) {
        if (closed || recent.asMap().putIfAbsent(input.event().getIdLong(), true) != null) {
            return;
        }
        if (backlog.size() >= HOPELESS_BACKLOG) {
            uptime.broken("the bot is overloaded");
            return;
        }

        backlog.track(dispatch(input)
                .exceptionally(failure -> List.of(apology(input, Failures.unwrap(failure))))
                .thenCompose(all -> replies.send(input, all)));
    }

    private CompletableFuture<List<Reply>> dispatch(Input input) {
        if (backlog.size() >= BUSY_BACKLOG) {
            return CompletableFuture.failedFuture(new RejectedExecutionException());
        }
        return routes.isReport(input)
                ? lanes.aside(() -> answer(input))
                : lanes.call(input.place(), () -> answer(input));
    }

    /** The reply, and then any result that the member could not be told of before. */
    private List<Reply> answer(Input input) {
        List<Reply> answers = games.owed(input.place(), input.member()).stream()
                .filter(session -> !announcer.isAnnouncing(session))
                .map(session -> Reply.post(session, List.of()))
                .collect(Collectors.toCollection(ArrayList::new));
        try {
            answers.add(0, routes.handle(input));
        } catch (Refusal refusal) {
            if (refusal.reason() == Reason.REPEAT) {
                return List.of();
            }
            // The missing result says better than these why there is nothing to play.
            if (answers.isEmpty() || (refusal.reason() != Reason.NO_GAME && refusal.reason() != Reason.GAME_OVER)) {
                answers.add(0, Reply.privately(RefusalView.draw(refusal, input.text())));
            }
        }
        return answers;
    }

    private Reply apology(Input input, Throwable failure) {
        if (failure instanceof StoreException away) {
            uptime.broken(away);
            return Reply.privately(input.text().get("fault.store"));
        }
        if (Lanes.wasBusy(failure)) {
            uptime.broken("the bot is overloaded");
            return Reply.privately(input.text().get("fault.busy"));
        }
        LOG.error("A handler failed", failure);
        return Reply.privately(input.text().get("fault.bug"));
    }
}
