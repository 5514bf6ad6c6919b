package twentyone.discord;

import java.util.Optional;

/**
 * How much of the bot this process runs.
 *
 * @param shards empty for all, and as many as Discord recommends
 * @param lanes how many threads play moves
 */
public record Capacity(Optional<Shards> shards, int lanes) {}
