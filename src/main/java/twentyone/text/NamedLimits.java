package twentyone.text;

import java.util.Map;
import twentyone.game.CallReader;
import twentyone.game.Variant;
import twentyone.puzzle.DailyPosts;
import twentyone.puzzle.Puzzle;
import twentyone.records.Leaderboard;
import twentyone.session.Limits;
import twentyone.settings.Bounds;

/**
 * The limits that any message may name, as in <code>{channel_games}</code>, so that no translation hard-codes a number.
 */
final class NamedLimits {
    static final Map<String, Object> VALUES = Map.ofEntries(
            Map.entry("call_length", CallReader.MAX_LENGTH),
            Map.entry("channel_games", Limits.GAMES_IN_A_CHANNEL),
            Map.entry("channel_invitations", Limits.INVITATIONS_IN_A_CHANNEL),
            Map.entry("daily_points", Limits.POINTS_A_DAY),
            Map.entry("invitation_minutes", Limits.INVITATION.toMinutes()),
            Map.entry("leaderboard_size", Leaderboard.SIZE),
            Map.entry("party_least", Bounds.PARTY.least()),
            Map.entry("party_most", Bounds.PARTY.most()),
            Map.entry("puzzle_tries", Puzzle.TRIES),
            Map.entry("quiet_days", DailyPosts.QUIET.toDays()),
            Map.entry("rival_points", Limits.POINTS_A_DAY_FROM_ONE_RIVAL),
            Map.entry("slow_in_channel", Limits.SLOW_DUELS_IN_A_CHANNEL),
            Map.entry("slow_of_member", Limits.SLOW_DUELS_OF_A_MEMBER),
            Map.entry("trap_cost", Variant.TRAP_COST),
            Map.entry("unaccepted_challenges", Limits.UNACCEPTED_CHALLENGES));

    private NamedLimits() {}
}
