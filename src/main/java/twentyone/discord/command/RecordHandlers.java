package twentyone.discord.command;

import static java.util.Objects.requireNonNullElse;
import static java.util.concurrent.CompletableFuture.completedFuture;

import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import net.dv8tion.jda.api.entities.User;
import twentyone.discord.delivery.Reply;
import twentyone.discord.view.LeaderboardView;
import twentyone.discord.view.StatsView;
import twentyone.puzzle.PuzzleService;
import twentyone.session.GameService;
import twentyone.session.Leaderboard;
import twentyone.session.Records;
import twentyone.text.Text;

/** Stats and the leaderboard. */
final class RecordHandlers {
    private final GameService games;
    private final Records records;
    private final PuzzleService puzzles;
    private final DisplayNames names;

    @Inject
    RecordHandlers(GameService games, Records records, PuzzleService puzzles, DisplayNames names) {
        this.games = games;
        this.records = records;
        this.puzzles = puzzles;
        this.names = names;
    }

    void addTo(CommandTable table) {
        table.report("twentyone stats", input -> completedFuture(stats(input)), CommandOption.ANY_MEMBER);
        table.report("twentyone leaderboard", this::leaderboard, CommandOption.PERIOD);
    }

    private Reply stats(Input input) {
        long member = input.subject().map(User::getIdLong).orElse(input.member());
        Optional<StatsView.Between> between = member == input.member()
                ? Optional.empty()
                : Optional.of(
                        new StatsView.Between(input.member(), records.against(input.place(), input.member(), member)));
        return Reply.publicly(StatsView.draw(
                member, records.stats(input.place(), member), puzzles.streak(member), between, publicText(input)));
    }

    private CompletableFuture<Reply> leaderboard(Input input) {
        LeaderboardView.Period period = requireNonNullElse(
                input.constant(CommandOption.PERIOD, LeaderboardView.Period.class), LeaderboardView.Period.MONTH);
        Leaderboard board = period == LeaderboardView.Period.LAST
                ? records.lastMonth(input.place(), input.member())
                : records.leaderboard(input.place(), input.member(), period == LeaderboardView.Period.ALL);
        List<Leaderboard.Standing> champions = period == LeaderboardView.Period.MONTH
                ? records.lastMonth(input.place(), input.member()).leaders()
                : List.of();
        List<Long> named = Stream.concat(board.top().stream(), champions.stream())
                .map(Leaderboard.Standing::member)
                .distinct()
                .toList();
        Text text = publicText(input);
        return names.of(input.event().getGuild(), named)
                .thenApply(found -> Reply.publicly(LeaderboardView.draw(board, period, champions, found, text)));
    }

    private Text publicText(Input input) {
        return Text.of(games.publicLanguage(input.request()));
    }
}
