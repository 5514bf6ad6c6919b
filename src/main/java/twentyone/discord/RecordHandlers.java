package twentyone.discord;

import jakarta.inject.Inject;
import java.util.List;
import java.util.StringJoiner;
import net.dv8tion.jda.api.entities.User;
import twentyone.session.GameService;
import twentyone.session.Leaderboard;
import twentyone.session.Leaderboard.Standing;
import twentyone.session.Records;
import twentyone.session.Stats;
import twentyone.text.Text;

/** Stats and the leaderboard. */
final class RecordHandlers {
    private final GameService games;
    private final Records records;

    @Inject
    RecordHandlers(GameService games, Records records) {
        this.games = games;
        this.records = records;
    }

    void addTo(Routes routes) {
        routes.report("twentyone stats", this::stats, Option.ANY_MEMBER);
        routes.report("twentyone leaderboard", this::leaderboard, Option.PERIOD);
    }

    private Reply stats(Input input) {
        Text text = Text.of(games.publicLanguage(input.request()));
        long member = input.subject().map(User::getIdLong).orElse(input.member());
        Stats stats = records.stats(input.place(), member);
        StringJoiner lines = new StringJoiner("\n")
                .add(text.get("stats.title", Players.mention(member, text)))
                .add(text.get("stats.people", stats.duels().won(), stats.duels().lost()))
                .add(text.get(
                        "stats.computer",
                        stats.computer().won(),
                        stats.computer().lost()))
                .add(text.get(
                        "stats.parties", stats.parties().won(), stats.parties().lost()))
                .add(text.get("stats.streak", stats.streak(), stats.bestStreak()))
                .add(stats.hardest()
                        .map(level -> text.get("stats.hardest", Option.typed(level)))
                        .orElse(text.get("stats.no_hardest")));
        if (member != input.member()) {
            Stats.Score score = records.against(input.place(), input.member(), member);
            lines.add(text.get(
                    "stats.between",
                    Players.mention(input.member(), text),
                    score.won(),
                    score.lost(),
                    Players.mention(member, text)));
        }
        return Reply.plain(Reply.Kind.POST, lines.toString());
    }

    private Reply leaderboard(Input input) {
        Text text = Text.of(games.publicLanguage(input.request()));
        boolean allTime = input.string(Option.PERIOD).equals("all");
        Leaderboard board = records.leaderboard(input.place(), input.member(), allTime);
        StringJoiner lines = new StringJoiner("\n").add(text.get(allTime ? "leaderboard.all" : "leaderboard.month"));
        List<String> names = DisplayNames.of(
                input, board.top().stream().map(Standing::member).toList());
        for (int i = 0; i < names.size(); i++) {
            // In bold, or Discord would take the ranks for a list and renumber the ties.
            lines.add("**" + board.top().get(i).rank() + ".** " + names.get(i) + " · "
                    + board.top().get(i).points());
        }
        lines.add("")
                .add(board.own()
                        .map(own -> text.get("leaderboard.own", own.rank(), own.points()))
                        .orElse(text.get("leaderboard.unranked")));
        return Reply.plain(Reply.Kind.POST, lines.toString());
    }
}
