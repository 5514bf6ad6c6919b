package twentyone.discord;

import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.doThrow;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import com.google.inject.Guice;
import com.google.inject.Injector;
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
import twentyone.discord.connection.Gateway;
import twentyone.discord.daily.DailyPoster;
import twentyone.discord.delivery.BotRoute;
import twentyone.discord.runtime.Backlog;
import twentyone.discord.runtime.Lanes;
import twentyone.privacy.Privacy;
import twentyone.service.DeadlineService;
import twentyone.service.ServiceModule;
import twentyone.service.SessionStore;
import twentyone.session.FakeClock;
import twentyone.settings.Defaults;
import twentyone.standin.Await;

class GuildListenerTest {
    private static final long SERVER = 7;

    private final Privacy privacy = mock(Privacy.class);
    private final Gateway gateway = mock(Gateway.class);
    private final Guild server = mock(Guild.class);
    private final Backlog backlog;

    @AutoClose
    private final Lanes lanes;

    @AutoClose
    private final Database database;

    private final GuildListener listener;

    GuildListenerTest(@TempDir Path folder) {
        database = Database.open(Engine.SQLITE.create(folder));
        Injector injector = Guice.createInjector(new ServiceModule(database, Defaults.BUILT_IN));
        backlog = injector.getInstance(Backlog.class);
        lanes = injector.getInstance(Lanes.class);
        listener = new GuildListener(
                mock(DeadlineService.class),
                mock(SessionStore.class),
                privacy,
                gateway,
                lanes,
                mock(BotRoute.class),
                mock(DailyPoster.class),
                backlog,
                new FakeClock().asDiscordTime());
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
        for (int round = 0; round < 2; round++) {
            listener.catchUp();
            Await.until("the lane", () -> backlog.size() == 0);
        }
        verify(privacy).reconcile(any(), any());
    }
}
