package twentyone.discord;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.util.concurrent.Uninterruptibles;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import twentyone.discord.delivery.Boards;
import twentyone.discord.delivery.Pacer;
import twentyone.discord.runtime.Backlog;
import twentyone.discord.runtime.Failures;
import twentyone.discord.runtime.Lanes;
import twentyone.service.ShownBoards;
import twentyone.session.Place;
import twentyone.session.Requests;
import twentyone.session.Session;
import twentyone.standin.Await;

class OverloadTest extends BotOnEachEngineTest {
    private CompletableFuture<Void> fillBacklog(int size) {
        CompletableFuture<Void> work = new CompletableFuture<>();
        IntStream.range(0, size)
                .forEach(i -> injector.getInstance(Backlog.class).track(work));
        return work;
    }

    @Test
    void aLongBacklogIsToldBusyAndCostsNobodyTheirTurn() {
        Duel duel = duelUnderWay();
        pass(10);
        CompletableFuture<Void> work = fillBacklog(3000);
        assertRefused(channel.count(duel.mover(), "3"), "busy");
        work.complete(null);
        pass(10);
        assertThat(log.warningLines()).last().asString().contains("no longer overloaded");
        channel.awaitNoButtons(duel.board());
        assertThat(channel.count(duel.mover(), "3").labels()).startsWith("4");
    }

    @Test
    void aBusyReportStopsNobodysClock() {
        Duel duel = duelUnderWay();
        pass(10);
        CompletableFuture<Void> work = fillBacklog(3000);
        assertRefused(channel.slash(THIRD, "twentyone leaderboard"), "busy");
        work.complete(null);
        pass(10);
        channel.await(wins(duel.waiter()));
    }

    @Test
    void aHopelessBacklogIsNotAddedTo() {
        CompletableFuture<Void> work = fillBacklog(10_000);
        var unused = channel.sendSlash(HOST, "twentyone start");
        Await.until(
                "the input to be counted",
                () -> meters.find("twentyone.interactions")
                                .tag("outcome", "busy")
                                .counter()
                        != null);
        work.complete(null);
        assertRefused(channel.count(HOST, "1"), "no game");
        settle();
        assertThat(discord.requests("callback")).hasSize(1);
    }

    @Test
    void workThatWaitedTooLongForItsLaneIsNotDone() {
        Lanes lanes = injector.getInstance(Lanes.class);
        Place place = new Place(channel.server, channel.id);
        Semaphore queued = new Semaphore(0);
        var unused = lanes.run(place, () -> {
            queued.acquireUninterruptibly();
            Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(1600));
        });
        CompletableFuture<String> late = lanes.call(place, () -> "done");
        queued.release();
        assertThatThrownBy(late::join).matches(Failures::wasBusy);
    }

    @Test
    void announcementsWaitTheirTurn() {
        duelUnderWay();
        Await.until("quiet", this::isQuiet);
        injector.getInstance(Pacer.class).close();
        Session session = injector.getInstance(ShownBoards.class)
                .repost(Requests.of(1, new Place(channel.server, channel.id), HOST));
        injector.getInstance(Lanes.class)
                .run(
                        session.place(),
                        () -> IntStream.range(0, 50)
                                .forEach(i -> injector.getInstance(Boards.class).announce(session)))
                .join();
        assertThat(injector.getInstance(Pacer.class).canPostPromptly()).isFalse();
    }

    @Test
    void aBanOfPostsHoldsBackEverythingButAnswers() {
        Duel duel = duelUnderWay();
        Await.until("quiet", this::isQuiet);
        discord.page("POST channels", 1, 429, Duration.ofMinutes(1));
        pass(20);
        log.await("cloudflare");
        int edits = discord.requests("PATCH").size();
        channel.slash(THIRD, "twentyone start");
        assertThat(channel.count(THIRD, "1").labels()).startsWith("5");
        assertThat(channel.click(duel.mover(), duel.board(), "3").text()).contains(wins(duel.waiter()));
        assertThat(discord.requests("PATCH")).hasSize(edits);
    }

    @Test
    void aBanIsWaitedOut() {
        discord.page("callback", 1, 429, Duration.ofMinutes(1));
        var unused = channel.sendSlash(HOST, "twentyone help");
        awaitReplies(1);
        unused = channel.sendSlash(HOST, "twentyone help");
        awaitReplies(2);
        assertThat(discord.requests("callback")).hasSize(1);
    }
}
