package twentyone.app;

import static org.assertj.core.api.Assertions.assertThatNoException;

import org.junit.jupiter.api.Test;

class RehearsalTest {
    /** The launcher goes on without it, so nothing else would show that it is broken. */
    @Test
    void runsToItsEnd() {
        assertThatNoException().isThrownBy(() -> Rehearsal.main(new String[0]));
    }
}
