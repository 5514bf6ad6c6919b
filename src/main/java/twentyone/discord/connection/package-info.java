/** Stays connected to Discord: the gateway, the HTTP client and the limits on logins. */
@NullMarked
package twentyone.discord.connection;

import org.jspecify.annotations.NullMarked;
