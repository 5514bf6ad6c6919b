/** Where a game's rules come from: the host's defaults, a server's settings and a command's options. */
@NullMarked
package twentyone.settings;

import org.jspecify.annotations.NullMarked;
