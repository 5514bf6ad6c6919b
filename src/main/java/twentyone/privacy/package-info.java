/** Forgets members and purges servers. Each feature erases its own rows. */
@NullMarked
package twentyone.privacy;

import org.jspecify.annotations.NullMarked;
