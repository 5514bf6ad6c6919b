package twentyone.discord.command;

import com.google.inject.AbstractModule;
import com.google.inject.Provides;
import jakarta.inject.Singleton;

/** Fills the table of commands. {@code help} lists them in this order. */
public final class CommandModule extends AbstractModule {
    @Provides
    @Singleton
    static CommandTable table(
            PlayHandlers play,
            PuzzleHandlers puzzle,
            InvitationHandlers invitations,
            RecordHandlers records,
            PrivacyHandlers privacy,
            HelpHandlers help,
            AdminHandlers admin) {
        CommandTable table = new CommandTable();
        play.addTo(table);
        puzzle.addTo(table);
        invitations.addTo(table);
        records.addTo(table);
        help.addTo(table);
        privacy.addTo(table);
        admin.addTo(table);
        return table;
    }
}
