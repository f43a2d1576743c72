package dev.keymaze.core;

import com.google.common.base.Suppliers;
import com.google.common.collect.Iterables;
import dev.keymaze.core.plugin.Registry;
import dev.keymaze.core.run.AutoSolver;
import dev.keymaze.core.run.ConfiguredSolver;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.function.Supplier;

/**
 * An immutable registry of solvers. It always has {@code auto}, which hands each maze to the one that suits it best.
 *
 * <pre>{@code Outcome outcome = Solvers.named("auto").solve(maze);}</pre>
 */
public final class Solvers {
    /** The name of the solver that chooses among the others. */
    public static final String AUTO = "auto";

    private static final String KIND = "solver";
    private static final Supplier<Solvers> INSTALLED = Suppliers.memoize(() -> load(Solvers.class.getClassLoader()));

    private final Registry<Solver> registry;
    private final List<Solver> algorithms;
    private final AutoSolver auto;

    private Solvers(Registry<Solver> found) {
        this.algorithms = found.all();
        this.auto = new AutoSolver(algorithms, SpareRoute::backing);
        this.registry = Registry.of(KIND, Iterables.concat(List.of(auto), algorithms));
    }

    /** Returns a solver from the class path or the module path: short for {@code installed().get(name)}. */
    public static Solver named(String name) {
        return installed().get(name);
    }

    /** Returns the solvers on the class path or the module path. */
    public static Solvers installed() {
        return INSTALLED.get();
    }

    /**
     * Returns the solvers that a class loader provides as services. {@code auto} picks one from a loader other than
     * keymaze's own only if no other takes the maze.
     *
     * @throws dev.keymaze.core.plugin.PluginException if one fails to load, or two share a name
     */
    public static Solvers load(ClassLoader loader) {
        return new Solvers(Registry.load(KIND, List.of(), ServiceLoader.load(Solver.class, loader)));
    }

    /** Returns a registry of these solvers. */
    public static Solvers of(Solver... solvers) {
        return new Solvers(Registry.of(KIND, List.of(solvers)));
    }

    /**
     * Returns the solver of that name, with any options that follow it: {@code astar:weight=1.5}.
     *
     * @throws IllegalArgumentException if there is none, or an option is wrong; the message offers the nearest name
     * @throws IllegalStateException if there are no solvers at all; the message says what to add
     */
    public Solver get(String name) {
        if (algorithms.isEmpty()) {
            throw new IllegalStateException("no solver is installed: add dev.keymaze:keymaze-solvers-astar, which takes"
                    + " every map, or dev.keymaze:keymaze-solvers-bfs to your dependencies");
        }
        int options = name.indexOf(ConfiguredSolver.SEPARATOR);
        return options < 0 || registry.find(name).isPresent()
                ? registry.get(name)
                : ConfiguredSolver.parse(name, registry.get(name.substring(0, options)));
    }

    /** Returns every solver, {@code auto} included, in name order. */
    public List<Solver> all() {
        return registry.all();
    }

    /** Returns every solver but {@code auto}, in name order. */
    public List<Solver> algorithms() {
        return algorithms;
    }

    /** Returns the solver that {@code auto} would hand a maze to, if any takes it. */
    public Optional<Solver> bestFor(Maze maze) {
        return auto.choose(maze);
    }
}
