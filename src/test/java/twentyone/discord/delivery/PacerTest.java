package twentyone.discord.delivery;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verify;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mockito.ArgumentCaptor;
import twentyone.discord.connection.Shards;
import twentyone.discord.runtime.Ticker;

class PacerTest {
    @ParameterizedTest
    @CsvSource({"all, 40, 49", "0-7/8, 40, 49", "2-3/8, 10, 12"})
    void letsItsShareOfFiftyGoInASecondAndPostsFirst(String shards, long least, long most) {
        Ticker ticker = mock(Ticker.class);
        Pacer pacer = new Pacer(ticker, Shards.parse(shards));
        ArgumentCaptor<Duration> pause = ArgumentCaptor.captor();
        ArgumentCaptor<Runnable> tick = ArgumentCaptor.captor();
        verify(ticker).every(pause.capture(), any(), tick.capture());
        CompletableFuture<Void> daily = pacer.acquire(Pacer.Kind.DAILY_POST);
        CompletableFuture<Void> edit = pacer.acquire(Pacer.Kind.EDIT);
        List<CompletableFuture<Void>> posts = Stream.generate(() -> pacer.acquire(Pacer.Kind.BOARD))
                .limit(100)
                .toList();

        LongStream.range(0, Duration.ofSeconds(1).dividedBy(pause.getValue()))
                .forEach(i -> tick.getValue().run());

        assertThat(posts.stream().filter(CompletableFuture::isDone).count()).isBetween(least, most);
        assertThat(List.of(edit, daily)).noneMatch(CompletableFuture::isDone);
    }
}
