package twentyone.game;

/** Something that happened in a game. A game is its rules and its events; the position follows from them. */
public sealed interface Event permits Call, DropOut, Hint {}
