package twentyone.discord.command;

import static java.util.Objects.requireNonNullElse;
import static twentyone.discord.command.CommandOption.ANY_MEMBER;
import static twentyone.discord.command.CommandOption.PERIOD;

import com.google.common.collect.Lists;
import jakarta.inject.Inject;
import java.time.Duration;
import java.time.InstantSource;
import java.time.YearMonth;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import net.dv8tion.jda.api.entities.User;
import twentyone.discord.connection.DisplayNames;
import twentyone.discord.delivery.Reply;
import twentyone.discord.runtime.Lanes;
import twentyone.discord.view.GamesView;
import twentyone.discord.view.LeaderboardView;
import twentyone.discord.view.LeaderboardView.Period;
import twentyone.discord.view.Names;
import twentyone.discord.view.StatsView;
import twentyone.puzzle.PuzzleService;
import twentyone.records.Contest;
import twentyone.records.Leaderboard;
import twentyone.records.Records;
import twentyone.service.GameService;
import twentyone.session.DiscordTime;
import twentyone.settings.Settings;
import twentyone.text.Text;

/** A member's games, stats and the leaderboard. Their queries may be slow, so they run beside the lane and delay no move. */
record RecordCommands(
        Records records,
        PuzzleService puzzles,
        Settings settings,
        DisplayNames names,
        Lanes lanes,
        GameService games,
        DiscordTime time,
        InstantSource clock) {
    @Inject
    RecordCommands {}

    List<Handler> handlers() {
        return List.of(
                Handler.report("twentyone games", input -> lanes.report(() -> games(input))),
                Handler.report("twentyone stats", input -> lanes.report(() -> stats(input)), ANY_MEMBER),
                Handler.report("twentyone leaderboard", this::leaderboard, PERIOD));
    }

    private Reply games(Input input) {
        Duration shift = time.aheadOf(clock);
        return new Reply.Private(GamesView.draw(
                Lists.transform(games.gamesOf(input.member()), game -> game.shiftedBy(shift)),
                input.member(),
                input.text()));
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
        Text text = input.publicText(settings);
        return lanes.report(() -> Arrays.stream(Contest.values())
                        .map(contest -> table(contest, period, input))
                        .toList())
                .thenCompose(tables -> names.of(input.event().getGuild(), LeaderboardView.named(tables))
                        .thenApply(found -> new Reply.Public(LeaderboardView.draw(
                                tables, period, Names.of(found), input.request().isAlone(), text))));
    }

    private LeaderboardView.Table table(Contest contest, Period period, Input input) {
        YearMonth now = YearMonth.from(time.today());
        Function<Optional<YearMonth>, Leaderboard> of =
                month -> records.leaderboard(contest, month, input.place(), input.member());
        Optional<YearMonth> last = Optional.of(now.minusMonths(1));
        return switch (period) {
            case MONTH ->
                new LeaderboardView.Table(
                        contest, of.apply(Optional.of(now)), of.apply(last).downTo(1));
            case LAST -> new LeaderboardView.Table(contest, of.apply(last), Leaderboard.EMPTY);
            case ALL -> new LeaderboardView.Table(contest, of.apply(Optional.empty()), Leaderboard.EMPTY);
        };
    }
}
