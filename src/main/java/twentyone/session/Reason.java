package twentyone.session;

import java.time.Instant;

/** Why a request is refused. */
public enum Reason {
    NO_GAME,
    NOT_YOUR_TURN,
    NOT_YOUR_GAME,
    NO_CALL,
    WRONG_CALL,
    /** A wrong call that is right on another board. */
    OTHER_BOARD,
    OUTDATED_BOARD,
    /** The tapped board is further on than the stored game, as after a restore. The answer is the stored board. */
    BOARD_AHEAD,
    GAME_OVER,
    ALREADY_PLAYING,
    RIVAL_PLAYING,
    RIVAL_GONE,
    CHANNEL_FULL,
    CHALLENGED_SELF,
    NEEDS_SERVER,
    NOT_INVITED,
    NOT_HOST,
    INVITATION_CLOSED,
    ALREADY_INVITING,
    RECENTLY_REFUSED,
    TOO_MANY_CHALLENGES,
    NOTHING_TO_CANCEL,
    SURPRISE_WITH_RULES,
    ALREADY_JOINED,
    NOT_JOINED,
    PARTY_FULL,
    TOO_FEW,
    NO_HINTS,
    /** Discord has delivered this request before, and it was answered then. */
    REPEAT,
    STARS_WITH_RULES,
    TOO_MANY_INVITATIONS,
    OWN_CHALLENGE,
    CHALLENGE_TAKEN,
    MAY_NOT_SEND,
    /** A typed command, from someone whose only games here are slow duels. */
    SLOW_DUEL,
    SLOW_PAIR,
    SLOW_MEMBER,
    SLOW_CHANNEL,
    SLOW_WITH_SECONDS,
    /** Like {@link #MAY_NOT_SEND}, for a share, which can be made from another channel. */
    SHARE_ELSEWHERE,
    /** The puzzle's day is over. */
    PUZZLE_PAST,
    /** The button is from an earlier step of the puzzle. */
    PUZZLE_OUTDATED,
    PUZZLE_SHARED;

    public Refusal refusal() {
        return new Refusal(this, null, null, null);
    }

    public Refusal about(Session session) {
        return new Refusal(this, session, null, null);
    }

    public Refusal until(Instant retryAt) {
        return new Refusal(this, null, null, retryAt);
    }
}
