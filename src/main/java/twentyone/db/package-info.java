/** Opens, migrates and backs up a SQLite or PostgreSQL database. It knows nothing about the game. */
@NullMarked
package twentyone.db;

import org.jspecify.annotations.NullMarked;
