package twentyone.discord.tuning;

import java.util.OptionalLong;

/**
 * The permissions in an interaction's channel, as Discord has worked them out. In a DM, everyone has them all.
 *
 * @param named those of the member whom the command names, or none if that is nobody in the server
 */
public record Rights(long member, long bot, OptionalLong named) {}
