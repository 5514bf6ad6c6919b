package twentyone.standin;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** For a test of what Windows lacks: a shell, file modes, signals, or changing a file that another program has open. */
@Retention(RetentionPolicy.RUNTIME)
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "It only makes sense on POSIX")
public @interface NeedsPosix {}
