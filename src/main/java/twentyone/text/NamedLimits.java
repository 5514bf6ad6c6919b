package twentyone.text;

import java.util.Map;
import twentyone.game.CallReader;
import twentyone.game.Variant;
import twentyone.puzzle.internal.Puzzle;
import twentyone.session.Bounds;
import twentyone.session.Leaderboard;
import twentyone.session.internal.Limits;

/** The limits that any message may name, as in <code>{channel_games}</code>, so that no language spells one out. */
final class NamedLimits {
    static final Map<String, Object> VALUES = Map.of(
            "call_length",
            CallReader.MAX_LENGTH,
            "channel_games",
            Limits.GAMES_IN_A_CHANNEL,
            "invitation_minutes",
            Limits.INVITATION.toMinutes(),
            "leaderboard_size",
            Leaderboard.SIZE,
            "party_least",
            Bounds.PARTY.least(),
            "party_most",
            Bounds.PARTY.most(),
            "puzzle_tries",
            Puzzle.TRIES,
            "target_cost",
            Variant.TARGET_COST,
            "rival_points",
            Limits.POINTS_A_DAY_FROM_ONE_RIVAL,
            "unaccepted_challenges",
            Limits.UNACCEPTED_CHALLENGES);

    private NamedLimits() {}
}
