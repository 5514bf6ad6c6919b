package twentyone.discord;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.anyBoolean;
import static org.mockito.ArgumentMatchers.anyInt;
import static org.mockito.ArgumentMatchers.eq;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import com.google.inject.Guice;
import com.google.inject.Injector;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.mockito.ArgumentCaptor;
import twentyone.db.Database;
import twentyone.db.Engine;
import twentyone.discord.connection.DiscordApi;
import twentyone.discord.connection.Gateway;
import twentyone.discord.connection.SignsOfLife;
import twentyone.discord.delivery.Boards;
import twentyone.discord.delivery.BotRoute;
import twentyone.discord.delivery.Pacer;
import twentyone.discord.runtime.Backlog;
import twentyone.discord.runtime.Lanes;
import twentyone.discord.runtime.Ticker;
import twentyone.discord.runtime.Uptime;
import twentyone.service.DeadlineService;
import twentyone.service.Due;
import twentyone.service.ServiceModule;
import twentyone.session.Place;
import twentyone.settings.Defaults;
import twentyone.standin.Await;

class DeadlinePollerTest {
    private static final Place PLACE = new Place(7, 70);
    private static final Instant DEADLINE = Instant.parse("2027-01-04T12:00:00Z");

    private final DeadlineService deadlines = mock(DeadlineService.class);
    private final Gateway gateway = mock(Gateway.class);
    private final SignsOfLife signs = mock(SignsOfLife.class);
    private final Backlog backlog;

    @AutoClose
    private final Database database;

    @AutoClose
    private final Lanes lanes;

    DeadlinePollerTest(@TempDir Path folder) {
        database = Database.open(Engine.SQLITE.create(folder));
        Injector injector = Guice.createInjector(new ServiceModule(database, Defaults.BUILT_IN));
        backlog = injector.getInstance(Backlog.class);
        lanes = injector.getInstance(Lanes.class);
    }

    @Test
    void aMoveThatArrivesJustBeforeTheSignOfLifeIsPlayedBeforeTheForfeit() {
        List<String> played = new CopyOnWriteArrayList<>();
        when(gateway.hears(PLACE.server())).thenReturn(true);
        when(deadlines.due()).thenReturn(List.of(new Due(PLACE, 1, false)));
        when(signs.caughtUpTo(anyInt())).thenAnswer(call -> {
            backlog.track(lanes.run(PLACE, () -> played.add("move")));
            return DEADLINE;
        });
        when(deadlines.settle(any(), any(), anyBoolean())).thenAnswer(call -> {
            played.add("forfeit");
            return Optional.empty();
        });

        pollOnce();

        assertEquals(List.of("move", "forfeit"), played);
    }

    private void pollOnce() {
        Ticker ticker = mock(Ticker.class);
        Uptime uptime = mock(Uptime.class);
        new DeadlinePoller(
                        deadlines,
                        gateway,
                        lanes,
                        mock(Boards.class),
                        mock(Pacer.class),
                        uptime,
                        new Witness(
                                gateway, signs, mock(DiscordApi.class), mock(BotRoute.class), uptime, () -> DEADLINE),
                        backlog)
                .start(ticker);
        ArgumentCaptor<Runnable> poll = ArgumentCaptor.captor();
        verify(ticker).every(any(), eq("deadlines"), poll.capture());
        poll.getValue().run();
        Await.until("the lane", () -> backlog.size() == 0);
    }
}
