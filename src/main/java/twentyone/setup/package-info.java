/** Failing or waiting at start-up. */
@NullMarked
package twentyone.setup;

import org.jspecify.annotations.NullMarked;
