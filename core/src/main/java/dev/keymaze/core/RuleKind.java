package dev.keymaze.core;

/**
 * The kinds of rule that a map can have beyond walls and plain floor. A solver that reasons about the rules lists the
 * kinds that it understands in {@link Support#onlyFor}, and so refuses any kind that is added later.
 */
public enum RuleKind {
    /** Some cell costs other than 1 to step into. */
    COSTS("cells that cost other than 1"),
    /** Some cell turns a flag on, or goes by one. */
    KEYS("keys or doors"),
    /** Some cell flips a flag, or admits only a walker who lacks one. */
    SWITCHES("switches or gates"),
    /** Some cell gives, asks for or takes a number of items. */
    ITEMS("items or locks"),
    /** Some move has no counterpart in the other direction. */
    ONE_WAYS("moves that go only one way"),
    /** Some cell offers a jump. */
    JUMPS("jumps"),
    /** A step onto some cell is forced on by a jump. */
    TELEPORTS("teleports"),
    /** A step onto some cell is forced on by another step. */
    SLIDES("moves that slide on"),
    /** Some step depends on more than the cell that it enters: thin walls and doors, costs out, and costs by flag. */
    STEP_RULES("thin walls or doors, or costs that go by flag or direction"),
    /** Some rule is code and not data. */
    FUNCTIONS("rules that are functions"),
    /** Walkers may step diagonally. */
    DIAGONALS("diagonal moves"),
    /** Some cell is unsafe only at some ticks, or turns a flag on for a while. */
    TIME("hazards, timers or guards that move"),
    /** A step costs more after a turn. */
    TURNS("a cost for turning"),
    /** There are several walkers. */
    TEAMS("several walkers");

    private final String phrase;

    RuleKind(String phrase) {
        this.phrase = phrase;
    }

    /** Returns the words that follow "the map has" in a message. */
    @Override
    public String toString() {
        return phrase;
    }
}
