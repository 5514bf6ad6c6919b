/** The sentences that Discord and the terminal put together alike. */
@NullMarked
package twentyone.text.internal;

import org.jspecify.annotations.NullMarked;
