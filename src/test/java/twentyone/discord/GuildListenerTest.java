package twentyone.discord;

import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.doThrow;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import com.google.inject.Guice;
import java.nio.file.Path;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.entities.Guild;
import net.dv8tion.jda.api.events.GenericEvent;
import net.dv8tion.jda.api.events.guild.GuildJoinEvent;
import net.dv8tion.jda.api.events.guild.GuildLeaveEvent;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import twentyone.db.Database;
import twentyone.db.DatabaseException;
import twentyone.db.Engine;
import twentyone.discord.command.DailyPoster;
import twentyone.discord.connection.Gateway;
import twentyone.discord.delivery.BotRoute;
import twentyone.discord.runtime.Backlog;
import twentyone.discord.runtime.Lanes;
import twentyone.privacy.Privacy;
import twentyone.service.DeadlineService;
import twentyone.service.SessionStore;
import twentyone.standin.Await;

class GuildListenerTest {
    private static final long SERVER = 7;

    private final Privacy privacy = mock(Privacy.class);
    private final Gateway gateway = mock(Gateway.class);
    private final Guild server = mock(Guild.class);
    private final Backlog backlog = Guice.createInjector().getInstance(Backlog.class);

    @AutoClose
    private final Database database;

    private final GuildListener listener;

    GuildListenerTest(@TempDir Path folder) {
        database = Database.open(Engine.SQLITE.create(folder));
        listener = new GuildListener(
                mock(DeadlineService.class),
                mock(SessionStore.class),
                privacy,
                gateway,
                new Lanes(database, backlog),
                mock(BotRoute.class),
                mock(DailyPoster.class),
                backlog);
    }

    private void hear(GenericEvent event) {
        when(server.getIdLong()).thenReturn(SERVER);
        listener.onEvent(event);
        Await.until("the lane", () -> backlog.size() == 0);
    }

    @Test
    void aRemovalAndAReturnAreNoted() {
        hear(new GuildLeaveEvent(mock(JDA.class), 0, server));
        verify(privacy).removedFrom(SERVER);
        hear(new GuildJoinEvent(mock(JDA.class), 0, server));
        verify(privacy).addedTo(SERVER);
    }

    @Test
    void aRemovalThatCouldNotBeStoredIsCaughtUpOnOnce() {
        doThrow(new DatabaseException("locked", null)).when(privacy).removedFrom(SERVER);
        hear(new GuildLeaveEvent(mock(JDA.class), 0, server));
        listener.catchUp();
        listener.catchUp();
        verify(privacy).reconcile(any(), any());
    }
}
