/** The storage interfaces of the session package, in SQL. */
@NullMarked
package twentyone.store;

import org.jspecify.annotations.NullMarked;
