package twentyone.session;

/** Who plays whom. The names are stored, so they never change. */
public enum Mode {
    COMPUTER,
    DUEL,
    PARTY
}
