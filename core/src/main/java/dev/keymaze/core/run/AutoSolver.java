package dev.keymaze.core.run;

import dev.keymaze.core.Maze;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Search;
import dev.keymaze.core.Solver;
import dev.keymaze.core.Solvers;
import dev.keymaze.core.Support;
import dev.keymaze.core.plugin.PluginException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.BiFunction;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Hands each maze to the solver that says it suits it best. It knows none of them by name. */
public final class AutoSolver implements Solver {
    private static final Logger LOG = LoggerFactory.getLogger(AutoSolver.class);

    /** Outweighs any suitability, so that dropping in a plugin never changes an answer that we could give. */
    private static final long HOME_ADVANTAGE = 1L << Integer.SIZE;

    private static final Support UNPROVEN = new Support.Refuses("it does not prove its answer");

    private final List<Solver> solvers;
    private final BiFunction<Solver, Search, Outcome> handOver;

    /** @param handOver runs the chosen solver on a search that has begun */
    public AutoSolver(List<Solver> solvers, BiFunction<Solver, Search, Outcome> handOver) {
        this.handOver = handOver;
        this.solvers = solvers;
    }

    @Override
    public String name() {
        return Solvers.AUTO;
    }

    @Override
    public String description() {
        return "Hands the map to the installed solver that suits it best";
    }

    @Override
    public String stateUnit() {
        return "those of the solver that it chose";
    }

    @Override
    public Outcome search(Search search) {
        Optional<Solver> chosen = choose(search.maze());
        if (chosen.isEmpty()) {
            return new Outcome.Unsupported(refusals(search.maze()), search.stats());
        }
        LOG.debug("Chose {} for {}", chosen.get().name(), search.maze());
        return handOver.apply(chosen.get(), search);
    }

    public Optional<Solver> choose(Maze maze) {
        Solver chosen = null;
        long highest = Long.MIN_VALUE;
        for (Solver solver : solvers) {
            if (ask(solver, maze) instanceof Support.Takes takes) {
                boolean home = Objects.equals(
                        solver.getClass().getClassLoader(), getClass().getClassLoader());
                long score = takes.suitability() + (home ? HOME_ADVANTAGE : 0);
                if (score > highest) {
                    highest = score;
                    chosen = solver;
                }
            }
        }
        return Optional.ofNullable(chosen);
    }

    private String refusals(Maze maze) {
        StringJoiner reasons = new StringJoiner("; ", "no installed solver takes this map (", ")");
        for (Solver solver : solvers) {
            if (ask(solver, maze) instanceof Support.Refuses refusal) {
                reasons.add(solver.name() + ": " + refusal.reason());
            }
        }
        return reasons.toString();
    }

    private static Support ask(Solver solver, Maze maze) {
        return PluginException.blaming(solver, () -> solver.promisedRatio() > 1 ? UNPROVEN : solver.support(maze));
    }
}
