package twentyone.discord.connection;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.anyList;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.times;
import static org.mockito.Mockito.verify;

import java.time.Duration;
import java.util.List;
import java.util.stream.LongStream;
import net.dv8tion.jda.api.entities.Guild;
import org.junit.jupiter.api.Test;
import org.mockito.Answers;
import twentyone.session.FakeClock;

class DisplayNamesTest {
    @Test
    @SuppressWarnings("CheckReturnValue") // a verification has no result
    void namesTakeHalfOfAGatewaysAllowance() {
        FakeClock clock = new FakeClock();
        DisplayNames names = new DisplayNames(clock);
        Guild server = mock(Guild.class, Answers.RETURNS_DEEP_STUBS);
        LongStream.range(0, 100).forEach(member -> {
            var unused = names.of(server, List.of(member));
        });
        assertThat(names.of(server, List.of(100L))).isCompletedWithValue(List.of());
        clock.advance(Duration.ofMinutes(1));
        var unused = names.of(server, List.of(101L));
        verify(server, times(61)).retrieveMembersByIds(anyList());
    }
}
