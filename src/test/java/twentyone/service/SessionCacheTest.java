package twentyone.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.anyLong;
import static org.mockito.Mockito.doAnswer;
import static org.mockito.Mockito.mock;

import org.junit.jupiter.api.Test;
import org.mockito.AdditionalAnswers;
import twentyone.db.DatabaseException;
import twentyone.records.Fairness;
import twentyone.session.Session;
import twentyone.settings.Choices;

class SessionCacheTest extends ServiceTest {
    @Test
    void aCommitThatLandsButReportsAFailureIsNotForgotten() {

        SessionStore flaky = mock(SessionStore.class, AdditionalAnswers.delegatesTo(store));
        doAnswer(save -> {
                    AdditionalAnswers.delegatesTo(store).answer(save);
                    throw new DatabaseException("The connection was lost", null);
                })
                .when(flaky)
                .save(any(), any(), anyLong());
        SessionCache cache = new SessionCache(flaky, database, injector.getInstance(Fairness.class), clock);
        Session session = solo.start(by(HOST), Choices.NONE, false);

        assertThatThrownBy(() -> cache.change(by(HOST), state -> session.shownOn(7)))
                .isInstanceOf(DatabaseException.class);
        assertThat(cache.get(PLACE).sessions()).containsExactly(session.shownOn(7));
    }
}
