package twentyone.discord;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.argThat;
import static org.mockito.ArgumentMatchers.eq;
import static org.mockito.Mockito.doAnswer;
import static org.mockito.Mockito.doThrow;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.verifyNoInteractions;
import static org.mockito.Mockito.when;

import com.google.inject.Guice;
import com.google.inject.Injector;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import net.dv8tion.jda.api.entities.User;
import net.dv8tion.jda.api.entities.channel.ChannelType;
import net.dv8tion.jda.api.events.interaction.GenericInteractionCreateEvent;
import net.dv8tion.jda.api.events.interaction.command.SlashCommandInteractionEvent;
import net.dv8tion.jda.api.events.interaction.command.UserContextInteractionEvent;
import net.dv8tion.jda.api.events.interaction.component.ButtonInteractionEvent;
import net.dv8tion.jda.api.interactions.DiscordLocale;
import net.dv8tion.jda.api.interactions.IntegrationOwners;
import net.dv8tion.jda.api.interactions.callbacks.IReplyCallback;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.mockito.ArgumentCaptor;
import twentyone.db.Database;
import twentyone.db.DatabaseException;
import twentyone.db.Engine;
import twentyone.discord.command.CommandTable;
import twentyone.discord.command.Handler;
import twentyone.discord.command.Input;
import twentyone.discord.delivery.Boards;
import twentyone.discord.delivery.Replies;
import twentyone.discord.delivery.Reply;
import twentyone.discord.runtime.Backlog;
import twentyone.discord.runtime.Lanes;
import twentyone.discord.runtime.Meters;
import twentyone.discord.runtime.Uptime;
import twentyone.discord.view.NoticeView;
import twentyone.service.ServiceModule;
import twentyone.session.Reason;
import twentyone.settings.Defaults;
import twentyone.standin.Await;

/** The listener, between a mocked JDA and mocked handlers. */
class InteractionListenerTest {
    private static final Reply HELLO = new Reply.Private(NoticeView.draw("Hello"));

    private final CommandTable table = mock(CommandTable.class);
    private final Replies sender = mock(Replies.class);
    private final Uptime uptime = mock(Uptime.class);
    private final Backlog backlog;
    private final Admission admission;

    @AutoClose
    private final Lanes lanes;

    @AutoClose
    private final Database database;

    private final InteractionListener listener;

    InteractionListenerTest(@TempDir Path folder) {
        database = Database.open(Engine.SQLITE.create(folder));
        Injector injector = Guice.createInjector(new ServiceModule(database, Defaults.BUILT_IN), binder -> {
            binder.bind(CommandTable.class).toInstance(table);
            binder.bind(Replies.class).toInstance(sender);
            binder.bind(Uptime.class).toInstance(uptime);
            binder.bind(Boards.class).toInstance(mock(Boards.class));
            binder.bind(Meters.class).toInstance(mock(Meters.class));
        });
        listener = injector.getInstance(InteractionListener.class);
        backlog = injector.getInstance(Backlog.class);
        admission = injector.getInstance(Admission.class);
        lanes = injector.getInstance(Lanes.class);
        doAnswer(call -> completedFuture(null)).when(sender).send(any(), any(), any());
    }

    private static <E extends GenericInteractionCreateEvent> E event(Class<E> type) {
        E event = mock(type);
        User member = mock(User.class);
        when(event.getUser()).thenReturn(member);
        when(event.getChannelType()).thenReturn(ChannelType.TEXT);
        when(event.getUserLocale()).thenReturn(DiscordLocale.ENGLISH_US);
        return event;
    }

    private SlashCommandInteractionEvent command(Function<Input, Reply> handler) {
        SlashCommandInteractionEvent event = event(SlashCommandInteractionEvent.class);
        when(event.getFullCommandName()).thenReturn("twentyone help");
        when(table.forCommand("twentyone help")).thenReturn(Handler.command("any", handler));
        return event;
    }

    /** The text of the one reply that the event got. */
    private String replyTo(IReplyCallback event) {
        Await.until("the reply", () -> backlog.size() == 0);
        ArgumentCaptor<Reply> replies = ArgumentCaptor.captor();
        var unused = verify(sender).send(argThat(origin -> origin.event().equals(event)), replies.capture(), any());
        return ((Reply.Private) replies.getValue()).message().content();
    }

    @Test
    void aCommandIsHandledOffTheGatewaysThread() {
        SlashCommandInteractionEvent event = command(input ->
                new Reply.Private(NoticeView.draw(Thread.currentThread().getName())));
        listener.onEvent(event);
        assertThat(replyTo(event)).startsWith("lane");
    }

    @Test
    void aMenuEntryIsFoundByItsName() {
        UserContextInteractionEvent event = event(UserContextInteractionEvent.class);
        when(event.getFullCommandName()).thenReturn("Challenge to 21");
        when(table.forCommand("Challenge to 21")).thenReturn(Handler.command("any", input -> HELLO));
        listener.onEvent(event);
        assertThat(replyTo(event)).isEqualTo("Hello");
    }

    @Test
    void aTapIsFoundByItsButtonsId() {
        ButtonInteractionEvent event = event(ButtonInteractionEvent.class);
        when(event.getComponentId()).thenReturn("1:JOIN:7:0:0");
        when(table.forButton("1:JOIN:7:0:0")).thenReturn(Handler.command("any", input -> HELLO));
        listener.onEvent(event);
        assertThat(replyTo(event)).isEqualTo("Hello");
    }

    @Test
    void aRepeatIsNotAnsweredAgain() {
        SlashCommandInteractionEvent event = command(input -> HELLO);
        listener.onEvent(event);
        listener.onEvent(event);
        assertThat(replyTo(event)).isEqualTo("Hello");
    }

    @Test
    void aFailingStoreGetsAnApologyAndStopsTheClocks() {
        DatabaseException failure = new DatabaseException("locked", null);
        SlashCommandInteractionEvent event = command(input -> {
            throw failure;
        });
        listener.onEvent(event);
        assertThat(replyTo(event)).contains("could not reach my database");
        verify(uptime).databaseFailed(failure);
    }

    @Test
    void aBotThatIsStoppingLeavesInputToItsSuccessor() {
        admission.close();
        listener.onEvent(command(input -> HELLO));
        Await.until("any reply", () -> backlog.size() == 0);
        verifyNoInteractions(sender);
    }

    @Test
    void aRefusalFromAReportIsExplainedLikeAnyOther() {
        SlashCommandInteractionEvent event = command(input -> HELLO);
        IntegrationOwners owners = mock(IntegrationOwners.class);
        when(event.getIntegrationOwners()).thenReturn(owners);
        when(table.forCommand("twentyone help"))
                .thenReturn(new Handler(
                        "any",
                        List.of(),
                        input -> lanes.report(() -> {
                            throw Reason.NO_GAME.refusal();
                        }),
                        false,
                        true));
        listener.onEvent(event);
        assertThat(replyTo(event)).contains("no game");
    }

    @Test
    void aReplyThatCannotBeDrawnGetsAnApology() {
        SlashCommandInteractionEvent event = command(input -> HELLO);
        doThrow(new IllegalStateException("too long")).when(sender).send(any(), eq(HELLO), any());
        listener.onEvent(event);
        Await.until("the reply", () -> backlog.size() == 0);
        var unused = verify(sender)
                .send(
                        any(),
                        argThat(reply ->
                                ((Reply.Private) reply).message().content().contains("Sorry")),
                        any());
    }
}
