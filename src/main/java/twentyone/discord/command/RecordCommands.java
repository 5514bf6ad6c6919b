package twentyone.discord.command;

import static java.util.Objects.requireNonNullElse;
import static twentyone.discord.command.CommandOption.ANY_MEMBER;
import static twentyone.discord.command.CommandOption.PERIOD;

import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import net.dv8tion.jda.api.entities.User;
import twentyone.discord.connection.DisplayNames;
import twentyone.discord.delivery.Reply;
import twentyone.discord.runtime.Lanes;
import twentyone.discord.view.LeaderboardView;
import twentyone.discord.view.LeaderboardView.Period;
import twentyone.discord.view.Names;
import twentyone.discord.view.StatsView;
import twentyone.puzzle.PuzzleService;
import twentyone.records.Leaderboard;
import twentyone.records.Records;
import twentyone.settings.Settings;
import twentyone.text.Text;

/** Stats and the leaderboard. Their queries may be slow, so they run beside the lane and delay no move. */
record RecordCommands(Records records, PuzzleService puzzles, Settings settings, DisplayNames names, Lanes lanes) {
    @Inject
    RecordCommands {}

    List<Handler> handlers() {
        return List.of(
                Handler.report("twentyone stats", input -> lanes.report(() -> stats(input)), ANY_MEMBER),
                Handler.report("twentyone leaderboard", this::leaderboard, PERIOD));
    }

    private Reply stats(Input input) {
        long member = input.subject().map(User::getIdLong).orElse(input.member());
        Optional<StatsView.Between> between = member == input.member()
                ? Optional.empty()
                : Optional.of(
                        new StatsView.Between(input.member(), records.against(input.place(), input.member(), member)));
        return new Reply.Public(StatsView.draw(
                member,
                records.stats(input.place(), member),
                puzzles.totals(member),
                between,
                input.publicText(settings)));
    }

    private CompletableFuture<Reply> leaderboard(Input input) {
        Period period = requireNonNullElse(input.constant(PERIOD, Period.class), Period.MONTH);
        return lanes.report(() -> tables(input, period))
                .thenCompose(tables -> names.of(input.event().getGuild(), tables.named())
                        .thenApply(found -> new Reply.Public(LeaderboardView.draw(
                                tables.ranking(),
                                period,
                                tables.champions(),
                                new Names(found),
                                input.request().isAlone(),
                                tables.text()))));
    }

    private Tables tables(Input input, Period period) {
        return new Tables(
                period == Period.LAST
                        ? records.lastMonth(input.place(), input.member())
                        : records.leaderboard(input.place(), input.member(), period == Period.ALL),
                period == Period.MONTH
                        ? records.lastMonth(input.place(), input.member()).leaders()
                        : Leaderboard.EMPTY,
                input.publicText(settings));
    }

    private record Tables(Leaderboard ranking, Leaderboard champions, Text text) {
        List<Long> named() {
            return Stream.concat(ranking.top().stream(), champions.top().stream())
                    .map(Leaderboard.Standing::member)
                    .distinct()
                    .toList();
        }
    }
}
