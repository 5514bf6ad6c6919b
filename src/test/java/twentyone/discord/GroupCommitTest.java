package twentyone.discord;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.events.interaction.component.ButtonInteractionEvent;
import org.junit.jupiter.api.Test;
import twentyone.db.DatabaseException;
import twentyone.discord.connection.Gateway;
import twentyone.discord.runtime.Lanes;
import twentyone.service.GameService;
import twentyone.service.SessionStore;
import twentyone.service.SoloService;
import twentyone.session.Place;
import twentyone.session.Requests;
import twentyone.settings.Choices;
import twentyone.standin.Await;
import twentyone.standin.FakeChannel;
import twentyone.standin.Seen;

/** On SQLite, the moves that are waiting on a lane share one commit, and nothing shows any of them before it. */
class GroupCommitTest extends BotTest {
    private final Semaphore gate = new Semaphore(0);

    private Lanes lanes() {
        return injector.getInstance(Lanes.class);
    }

    private Place place() {
        return new Place(channel.server, channel.id);
    }

    /** Blocks the lane, so that the input which follows is one group. */
    private void holdLane() {
        Await.until("quiet", this::isQuiet);
        var unused = lanes().run(place(), gate::acquireUninterruptibly);
        Await.until("the lane to block", gate::hasQueuedThreads);
    }

    private CompletableFuture<Seen> queueTap(long member, Seen board, String label) {
        Semaphore heard = new Semaphore(0);
        JDA shard = injector.getInstance(Gateway.class).anyShard();
        shard.listenOnce(ButtonInteractionEvent.class).subscribe(tap -> heard.release());
        CompletableFuture<Seen> answer = channel.sendClick(member, board, label);
        heard.acquireUninterruptibly();
        return answer;
    }

    @Test
    void sqliteWaitsForTheDiskAtEachCommit() {
        assertThat(lanes().call(place(), () -> database.list(row -> row.getInt(1), "PRAGMA synchronous"))
                        .join())
                .containsExactly(2);
    }

    @Test
    void ifTheCommitFailsNothingIsShownAndEveryoneTriesAgain() {
        Seen solo = channel.slash(GUEST, "twentyone start");
        Seen other = channel.slash(THIRD, "twentyone start");
        Seen challenge = channel.slash(HOST, "twentyone challenge", "member", GUEST);
        holdLane();
        List<CompletableFuture<Seen>> answers =
                new ArrayList<>(List.of(queueTap(THIRD, other, "1"), queueTap(GUEST, challenge, "Accept")));
        // Like a full disk, this ends the transaction before its commit.
        var unused = lanes().run(place(), () -> database.execute("ROLLBACK"));
        answers.add(queueTap(THIRD, other, "1 2"));
        gate.release();

        answers.forEach(answer -> assertRefused(FakeChannel.answer(answer), "try again"));
        Await.until("quiet", this::isQuiet);
        assertThat(discord.requests("channels|webhooks")).isEmpty();
        assertThat(injector.getInstance(SessionStore.class).load(place()).sessions())
                .hasSize(3)
                .allSatisfy(stored -> assertThat(
                                injector.getInstance(GameService.class).find(place(), stored.id()))
                        .contains(stored));
        assertThat(channel.click(GUEST, solo, "1").labels()).startsWith("5");
        assertThat(channel.click(THIRD, other, "1").labels()).startsWith("5");
    }

    @Test
    void theCacheForgetsWhatWasNotCommitted() {
        GameService games = injector.getInstance(GameService.class);
        CompletableFuture<Void> job = lanes().run(place(), () -> {
            injector.getInstance(SoloService.class).start(Requests.of(1, place(), HOST), Choices.NONE, false);
            database.execute("ROLLBACK");
        });

        assertThatThrownBy(job::join).hasCauseInstanceOf(DatabaseException.class);
        assertThat(games.find(place(), 1)).isEmpty();
    }

    @Test
    void afterALostTransactionTheRestOfItsGroupStoresNothing() {
        holdLane();
        var unused = lanes().run(place(), () -> database.execute("ROLLBACK"));
        CompletableFuture<Void> next =
                lanes().run(place(), () -> database.execute("INSERT INTO servers (id) VALUES (1)"));
        gate.release();

        assertThatThrownBy(next::join).hasCauseInstanceOf(DatabaseException.class);
        assertThat(database.list(row -> 0, "SELECT id FROM servers WHERE id = 1"))
                .isEmpty();
    }

    @Test
    void aRefusalOrABugUndoesNoOtherMove() {
        Seen first = channel.slash(HOST, "twentyone start");
        Seen second = channel.slash(GUEST, "twentyone start");
        holdLane();
        CompletableFuture<Seen> before = queueTap(HOST, first, "1");
        CompletableFuture<Seen> doubleTap = queueTap(HOST, first, "1");
        CompletableFuture<Void> bug = lanes().run(place(), () -> {
            injector.getInstance(GameService.class).count(Requests.of(1, place(), GUEST), "1");
            throw new IllegalStateException("A bug after the move");
        });
        CompletableFuture<Seen> after = queueTap(GUEST, second, "1 2");
        gate.release();

        assertThat(FakeChannel.answer(before).labels()).startsWith("5");
        assertRefused(FakeChannel.answer(doubleTap), "outdated");
        assertThat(FakeChannel.answer(after).text()).contains("said **1 2**");
        assertThat(bug).isCompletedExceptionally();
        assertThat(service().getInstance(SessionStore.class).load(place()).sessions())
                .extracting(session -> session.game().count())
                .containsExactly(4, 4);
    }
}
