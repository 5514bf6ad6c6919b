package twentyone.discord.delivery;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verify;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.mockito.ArgumentCaptor;
import twentyone.discord.runtime.Ticker;

class PacerTest {
    @Test
    void letsFewerThanFiftyGoInASecondAndPostsFirst() {
        Ticker ticker = mock(Ticker.class);
        Pacer pacer = new Pacer(ticker);
        ArgumentCaptor<Duration> pause = ArgumentCaptor.captor();
        ArgumentCaptor<Runnable> tick = ArgumentCaptor.captor();
        verify(ticker).every(pause.capture(), tick.capture());
        CompletableFuture<Void> edit = pacer.turn(false);
        List<CompletableFuture<Void>> posts =
                Stream.generate(() -> pacer.turn(true)).limit(100).toList();

        LongStream.range(0, Duration.ofSeconds(1).dividedBy(pause.getValue()))
                .forEach(i -> tick.getValue().run());

        assertThat(posts.stream().filter(CompletableFuture::isDone).count()).isBetween(40L, 49L);
        assertThat(edit).isNotDone();
    }
}
