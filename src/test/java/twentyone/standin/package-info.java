/** A small stand-in for Discord on loopback: enough of its REST API and gateway for real JDA to play on. */
@NullMarked
package twentyone.standin;

import org.jspecify.annotations.NullMarked;
