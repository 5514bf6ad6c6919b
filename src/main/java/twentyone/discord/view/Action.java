package twentyone.discord.view;

import net.dv8tion.jda.api.components.buttons.ButtonStyle;

/** What a button does. The names are in the buttons of old messages, so they never change. */
public enum Action {
    COUNT(ButtonStyle.PRIMARY),
    COMPUTER_STARTS(ButtonStyle.SECONDARY),
    RESIGN(ButtonStyle.SECONDARY),
    CONFIRM_RESIGN(ButtonStyle.DANGER),
    REMATCH(ButtonStyle.PRIMARY),
    EASIER(ButtonStyle.SECONDARY),
    HARDER(ButtonStyle.PRIMARY),
    ACCEPT(ButtonStyle.PRIMARY),
    DECLINE(ButtonStyle.SECONDARY),
    CANCEL(ButtonStyle.SECONDARY),
    JOIN(ButtonStyle.PRIMARY),
    LEAVE(ButtonStyle.SECONDARY),
    START(ButtonStyle.SECONDARY),
    REVIEW(ButtonStyle.SECONDARY),
    CONFIRM_CLEAR(ButtonStyle.DANGER),
    CONFIRM_FORGET(ButtonStyle.DANGER),
    PLAY_STARS(ButtonStyle.SECONDARY),
    PUZZLE_PLAY(ButtonStyle.PRIMARY),
    PUZZLE_COUNT(ButtonStyle.PRIMARY),
    PUZZLE_AGAIN(ButtonStyle.PRIMARY),
    PUZZLE_SHARE(ButtonStyle.PRIMARY),
    PUZZLE_REVIEW(ButtonStyle.SECONDARY),
    PUZZLE_SLIP(ButtonStyle.SECONDARY),
    PUZZLE_YESTERDAY(ButtonStyle.SECONDARY),
    HINT(ButtonStyle.SECONDARY),
    GO_SECOND(ButtonStyle.PRIMARY),
    DAILY(ButtonStyle.SECONDARY),
    HOME_PLAY(ButtonStyle.PRIMARY),
    HOME_STARS(ButtonStyle.SECONDARY),
    HOME_DUEL(ButtonStyle.SECONDARY),
    HOME_STARS_DUEL(ButtonStyle.SECONDARY),
    HOME_PARTY(ButtonStyle.SECONDARY),
    COMMANDS(ButtonStyle.SECONDARY);

    /** Besides the calls, only the main action of a message is coloured. */
    final ButtonStyle style;

    Action(ButtonStyle style) {
        this.style = style;
    }
}
