package twentyone.discord.internal.command;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import net.dv8tion.jda.api.entities.Guild;
import net.dv8tion.jda.api.entities.Member;

/** Looks names up as they are needed, because clients draw the mention of an absent member as a raw id. */
final class DisplayNames {
    private static final long PATIENCE_MILLIS = 1000;

    private DisplayNames() {}

    /** The names that were found in time. Blocks. */
    static Map<Long, String> of(Input input, List<Long> members) {
        Guild server = input.event().getJDA().getGuildById(input.place().server());
        if (server == null) {
            return Map.of();
        }
        List<CompletableFuture<Optional<Member>>> lookUps = members.stream()
                .map(member -> server.retrieveMemberById(member)
                        .timeout(PATIENCE_MILLIS, MILLISECONDS)
                        .submit()
                        .thenApply(Optional::of)
                        .orTimeout(PATIENCE_MILLIS, MILLISECONDS)
                        .exceptionally(failure -> Optional.empty()))
                .toList();
        return lookUps.stream()
                .flatMap(lookUp -> lookUp.join().stream())
                .collect(Collectors.toMap(Member::getIdLong, Member::getEffectiveName));
    }
}
