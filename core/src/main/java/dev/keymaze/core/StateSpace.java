package dev.keymaze.core;

import dev.keymaze.core.cell.Direction;
import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.Memory;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/** A maze as a graph whose nodes are {@linkplain State states}. Immutable; get it from {@link Maze#space()}. */
public final class StateSpace {
    private final Terrain terrain;
    private final State start;
    private final BitSet exits;
    private final Goal goal;
    private final boolean needsExit;
    private final int firstExit;
    private final long goalFlags;

    StateSpace(Terrain terrain, int startCell, BitSet exits, Goal goal) {
        this.terrain = terrain;
        this.start = new State(startCell, terrain.kind(startCell).picksUp);
        this.exits = exits;
        this.goal = goal;
        this.needsExit = goal.needsExit();
        this.firstExit = needsExit ? exits.nextSetBit(0) : 0;
        this.goalFlags = goal.needsKeys() ? terrain.keyFlags() : 0;

        Optional<String> obstacle = terrain.obstacle(startCell);
        if (obstacle.isPresent()) {
            Position position = terrain.grid().position(startCell);
            throw new InvalidMazeException("the start at " + position + " " + obstacle.get(), position);
        }
        if (needsExit && exits.isEmpty()) {
            throw new InvalidMazeException("the goal is " + goal + ", but the map has no exit");
        }
        if (!needsExit && goalFlags == 0) {
            throw new InvalidMazeException(
                    exits.isEmpty()
                            ? "there is nothing to reach: the map has no exit and no key"
                            : "the goal is " + goal + ", but the map has no key");
        }
    }

    /** Returns how cells are numbered. */
    public Grid grid() {
        return terrain.grid();
    }

    /** Returns the compiled cells. */
    public Terrain terrain() {
        return terrain;
    }

    /** Returns what holds for the whole map. */
    public Facts facts() {
        return terrain.facts();
    }

    /** Returns the first state, with whatever the walker picks up on the start cell. */
    public State start() {
        return start;
    }

    /** Returns the goal. */
    public Goal goal() {
        return goal;
    }

    /** Returns the flags that the goal asks for. */
    public long goalFlags() {
        return goalFlags;
    }

    /** Returns the exit cells, blocked ones too, in ascending order. */
    public int[] exits() {
        IntList cells = new IntList(Memory.UNMETERED);
        for (int cell = exits.nextSetBit(0); cell >= 0; cell = exits.nextSetBit(cell + 1)) {
            cells.add(cell);
        }
        return cells.toArray();
    }

    /** Returns whether a cell is an exit. */
    public boolean isExit(int cell) {
        return exits.get(cell);
    }

    /** Returns whether a state meets the goal. */
    public boolean isGoal(int cell, long flags) {
        return cell >= firstExit && (flags & goalFlags) == goalFlags && (!needsExit || exits.get(cell));
    }

    /** Returns whether a state meets the goal. */
    public boolean isGoal(State state) {
        return isGoal(state.cell(), state.flags());
    }

    /** Returns whether every move can be undone in the state that it leads to, with no flag lost. Then no play can get stuck. */
    public boolean isReversible() {
        return facts().monotone() && !facts().hasOneWays() && terrain.admits(start.cell(), start.flags());
    }

    /** Returns this space with some flags never coming on, as if those keys could not be picked up. The cells are shared. */
    public StateSpace without(long flags) {
        return new StateSpace(new Terrain(terrain, flags), start.cell(), exits, goal);
    }

    /** Returns a new lister of moves, for one thread. A solver lists its moves by {@link Search#expand} instead. */
    public Moves newMoves(Memory memory) {
        return new Moves(terrain, memory);
    }

    /** Returns the route through these cells. It keeps the array, so do not change that afterwards. */
    public Route route(int[] cells) {
        return new Route(grid(), cells);
    }

    /**
     * Returns the route through a chain of states, with the cells that slides cross filled in.
     *
     * @param states the start, and then the state after each move
     */
    public Route route(List<State> states) {
        IntList cells = new IntList(Memory.UNMETERED);
        Step step = new Step(terrain);
        State from = null;
        for (State to : states) {
            if (from == null || !facts().hasSlides() || !addSlide(step, from, to, cells)) {
                cells.add(to.cell());
            }
            from = to;
        }
        return route(cells.toArray());
    }

    /** Adds the cells of the cheapest step between two states, unless there is none or a jump is cheaper. */
    private boolean addSlide(Step step, State from, State to, IntList cells) {
        int jump = terrain.jumps().cheapest(from.cell(), to.cell());
        boolean jumpFits = jump >= 0
                && terrain.admits(to.cell(), from.flags())
                && terrain.kind(to.cell()).flagsAfter(to.cell(), from.flags()) == to.flags();
        long least = jumpFits ? jump : Long.MAX_VALUE;
        Direction cheapest = null;
        for (Direction direction : Direction.values()) {
            if (step.take(from.cell(), from.flags(), direction, null)
                    && step.cell == to.cell()
                    && step.flags == to.flags()
                    && step.cost < least) {
                least = step.cost;
                cheapest = direction;
            }
        }
        return cheapest != null && step.take(from.cell(), from.flags(), cheapest, cells);
    }
}
