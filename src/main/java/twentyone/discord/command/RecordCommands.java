package twentyone.discord.command;

import static java.util.Objects.requireNonNullElse;
import static java.util.concurrent.CompletableFuture.completedFuture;
import static twentyone.discord.command.CommandOption.ANY_MEMBER;
import static twentyone.discord.command.CommandOption.PERIOD;

import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import net.dv8tion.jda.api.entities.User;
import twentyone.discord.delivery.Reply;
import twentyone.discord.view.LeaderboardView;
import twentyone.discord.view.LeaderboardView.Period;
import twentyone.discord.view.Names;
import twentyone.discord.view.StatsView;
import twentyone.puzzle.PuzzleService;
import twentyone.records.Leaderboard;
import twentyone.records.Records;
import twentyone.settings.Settings;
import twentyone.text.Text;

/** Stats and the leaderboard. */
record RecordCommands(Records records, PuzzleService puzzles, Settings settings, DisplayNames names) {
    @Inject
    RecordCommands {}

    List<Handler> handlers() {
        return List.of(
                Handler.report("twentyone stats", input -> completedFuture(stats(input)), ANY_MEMBER),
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
        Leaderboard board = period == Period.LAST
                ? records.lastMonth(input.place(), input.member())
                : records.leaderboard(input.place(), input.member(), period == Period.ALL);
        Leaderboard champions = period == Period.MONTH
                ? records.lastMonth(input.place(), input.member()).leaders()
                : Leaderboard.EMPTY;
        List<Long> named = Stream.concat(board.top().stream(), champions.top().stream())
                .map(Leaderboard.Standing::member)
                .distinct()
                .toList();
        Text text = input.publicText(settings);
        return names.of(input.event().getGuild(), named)
                .thenApply(found -> new Reply.Public(LeaderboardView.draw(
                        board,
                        period,
                        champions,
                        new Names(found),
                        input.request().isAlone(),
                        text)));
    }
}
