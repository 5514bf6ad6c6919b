package twentyone.discord.internal.command;

import com.google.common.collect.Lists;
import jakarta.inject.Inject;
import java.util.Map;
import java.util.Optional;
import net.dv8tion.jda.api.entities.User;
import twentyone.discord.internal.delivery.Reply;
import twentyone.discord.internal.view.LeaderboardView;
import twentyone.discord.internal.view.StatsView;
import twentyone.puzzle.internal.PuzzleService;
import twentyone.session.GameService;
import twentyone.session.Leaderboard;
import twentyone.session.Records;
import twentyone.text.Text;

/** Stats and the leaderboard. */
final class RecordHandlers {
    private final GameService games;
    private final Records records;
    private final PuzzleService puzzles;

    @Inject
    RecordHandlers(GameService games, Records records, PuzzleService puzzles) {
        this.games = games;
        this.records = records;
        this.puzzles = puzzles;
    }

    void addTo(CommandTable table) {
        table.report("twentyone stats", this::stats, CommandOption.ANY_MEMBER);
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

    private Reply leaderboard(Input input) {
        boolean allTime = input.string(CommandOption.PERIOD).equals("all");
        Leaderboard board = records.leaderboard(input.place(), input.member(), allTime);
        Map<Long, String> names = DisplayNames.of(input, Lists.transform(board.top(), Leaderboard.Standing::member));
        return Reply.publicly(LeaderboardView.draw(board, allTime, names, publicText(input)));
    }

    private Text publicText(Input input) {
        return Text.of(games.publicLanguage(input.request()));
    }
}
