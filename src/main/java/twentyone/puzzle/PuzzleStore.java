package twentyone.puzzle;

import java.util.Optional;

/** Keeps one row for each member. Every method may throw {@link twentyone.session.StoreException}. */
public interface PuzzleStore {
    Optional<Progress> load(long member);

    /** False, and nothing is stored, if the member's progress is no longer {@code before}. */
    boolean save(long member, Progress before, Progress after);
}
