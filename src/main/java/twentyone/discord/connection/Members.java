package twentyone.discord.connection;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import net.dv8tion.jda.api.entities.Guild;
import net.dv8tion.jda.api.entities.Member;
import net.dv8tion.jda.api.utils.concurrent.Task;

/** Asks the gateway about members, which holds no thread and needs no privileged intent. */
final class Members {
    private Members() {}

    /** Those who are in the server. Fails if the gateway does not answer in time. */
    static CompletableFuture<List<Member>> lookUp(Guild server, List<Long> ids, Duration timeout) {
        CompletableFuture<List<Member>> found = new CompletableFuture<>();
        Task<List<Member>> request =
                server.retrieveMembersByIds(ids).onSuccess(found::complete).onError(found::completeExceptionally);
        return found.orTimeout(timeout.toMillis(), MILLISECONDS).whenComplete((members, failure) -> {
            if (failure != null) {
                request.cancel();
            }
        });
    }
}
