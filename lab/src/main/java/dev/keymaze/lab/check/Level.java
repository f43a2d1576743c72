package dev.keymaze.lab.check;

import dev.keymaze.core.Maze;
import dev.keymaze.core.State;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.Terrain;
import dev.keymaze.core.cell.CellType;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.core.cell.Flag;
import dev.keymaze.core.cell.StandardType;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** A maze under check, with its {@link Places}, which are worked out when a step first needs them. */
final class Level {
    final Maze maze;

    final long smallKeys;
    final long smallDoors;

    /** Flags that never go off and never take a move away. */
    final long helpful;

    private final Budget budget;
    private Optional<Places> places = Optional.empty();

    Level(Maze maze, Budget budget) {
        this.maze = maze;
        this.budget = budget;
        this.smallKeys = flagsOf(StandardType.SMALL_KEY);
        this.smallDoors = maze.space().facts().monotone() ? 0 : flagsOf(StandardType.SMALL_DOOR);
        this.helpful = helpfulFlags();
    }

    private long flagsOf(CellType type) {
        List<Flag> flags = maze.space().terrain().flags();
        long bits = 0;
        for (int bit = 0; bit < flags.size(); bit++) {
            bits |= flags.get(bit).group().equals(type.name()) ? 1L << bit : 0;
        }
        return bits;
    }

    /** A plugin's function might punish any flag. */
    private long helpfulFlags() {
        Terrain terrain = maze.space().terrain();
        if (terrain.facts().monotone()) {
            return -1L;
        }
        for (int cell : terrain.specialCells()) {
            for (Feature feature :
                    maze.cellAt(maze.space().grid().position(cell)).features()) {
                if (!(feature.type() instanceof StandardType)) {
                    return 0;
                }
            }
        }
        return terrain.keyFlags() | smallKeys;
    }

    /** Returns whether every move can be taken back, except that a small door stays open and its key spent. */
    boolean canTurnBack() {
        StateSpace space = maze.space();
        State start = space.start();
        return space.isReversible()
                || (helpful != 0
                        && !space.facts().hasOneWays()
                        && space.facts().unstableFlags() == 0
                        && space.admits(start.cell(), start.flags())
                        && space.flagsAfter(start.cell(), start.flags()) == start.flags());
    }

    /** Returns the result of some work on the graph of places, or nothing if a limit ended it. */
    <T> Optional<T> explore(Function<PlaceGraph, T> work) {
        return explore(maze.space(), work);
    }

    <T> Optional<T> explore(StateSpace space, Function<PlaceGraph, T> work) {
        if (places.isEmpty()) {
            places = budget.run(maze, Places::new);
            places.ifPresent(made -> budget.keep(made.bytes()));
        }
        return places.flatMap(made -> budget.run(maze, search -> work.apply(new PlaceGraph(made, space, search))));
    }
}
