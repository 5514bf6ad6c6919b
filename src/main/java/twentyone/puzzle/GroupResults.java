package twentyone.puzzle;

import java.util.List;
import java.util.SortedMap;

/**
 * What has been shared in a community for one puzzle.
 *
 * @param membersByScore the best score first, and its members in the order in which they shared
 */
public record GroupResults(SortedMap<Integer, List<Long>> membersByScore, int streak) {}
