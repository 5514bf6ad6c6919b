/** Sessions and channels as immutable values. A move returns the next value, or throws a {@code Refusal}. */
@NullMarked
package twentyone.session;

import org.jspecify.annotations.NullMarked;
