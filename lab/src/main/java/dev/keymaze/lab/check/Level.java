package dev.keymaze.lab.check;

import dev.keymaze.core.Maze;
import dev.keymaze.core.StateSpace;
import java.util.Optional;
import java.util.function.Function;

/** A maze under check, with its {@link Places}, which are worked out when a step first needs them. */
final class Level {
    final Maze maze;

    /** See {@link Dominance#helpfulFlags}. */
    final long helpful;

    private final Budget budget;
    private Optional<Places> places = Optional.empty();

    Level(Maze maze, Budget budget) {
        this.maze = maze;
        this.budget = budget;
        this.helpful = Dominance.helpfulFlags(maze);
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
