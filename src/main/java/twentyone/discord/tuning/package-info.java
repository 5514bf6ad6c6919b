/**
 * Everything that tunes JDA, behind {@link twentyone.discord.tuning.Tuning}. A small bot needs none of it: JDA's
 * defaults are fine for a few answers a second on a sound network.
 *
 * <ul>
 *   <li>{@code AnswerRateLimiter} sends answers at once, which is what allows thousands of them a second.
 *   <li>{@code AnswerRetry} gets an answer through a server error within Discord's three seconds.
 *   <li>{@code BanBackoff} keeps JDA from prolonging a ban that names no time to wait.
 *   <li>{@code HttpClients} recovers from a router that drops connections in silence, and follows Java's proxy.
 *       It also saves the 40 ms that TCP would add to the first answer on a connection.
 *   <li>JDA is given a pool of timers that drops the cancelled ones at once, which saves memory under load.
 *   <li>The raw payloads have what JDA does not pass on: the permissions that Discord has worked out, and the servers
 *       that are unavailable at a login.
 *   <li>One internal class of JDA reaches channels that are not in its cache. Check that when you upgrade JDA.
 * </ul>
 */
@NullMarked
package twentyone.discord.tuning;

import org.jspecify.annotations.NullMarked;
