package twentyone.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.anyLong;
import static org.mockito.Mockito.doAnswer;
import static org.mockito.Mockito.mock;

import org.junit.jupiter.api.Test;
import org.mockito.AdditionalAnswers;

class SessionCacheTest extends ServiceTest {
    @Test
    void aCommitThatLandsButReportsAFailureIsNotForgotten() {
        SessionStore real = injector.getInstance(SessionStore.class);
        SessionStore flaky = mock(SessionStore.class, AdditionalAnswers.delegatesTo(real));
        doAnswer(save -> {
                    AdditionalAnswers.delegatesTo(real).answer(save);
                    throw new StoreException("The connection was lost", null);
                })
                .when(flaky)
                .save(any(), any(), anyLong());
        SessionCache cache = new SessionCache(flaky, clock);
        Session session = games.start(by(HOST), Choices.NONE, false);

        assertThatThrownBy(() -> cache.change(by(HOST), state -> session.on(7))).isInstanceOf(StoreException.class);
        assertThat(cache.get(PLACE).sessions()).containsExactly(session.on(7));
    }
}
