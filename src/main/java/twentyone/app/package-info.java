/** The command line, the configuration, and the wiring of the other packages. */
@NullMarked
package twentyone.app;

import org.jspecify.annotations.NullMarked;
