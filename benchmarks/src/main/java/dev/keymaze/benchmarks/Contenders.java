package dev.keymaze.benchmarks;

import dev.keymaze.core.Solver;
import dev.keymaze.core.Solvers;
import dev.keymaze.core.plugin.Registry;
import java.util.ArrayList;
import java.util.List;

/**
 * The installed solvers and the peers. A peer is a {@link Solver} too, so that it gets the same reader, moves,
 * heuristic, limits and check of its route, and only the search itself differs.
 */
final class Contenders {
    private Contenders() {}

    static Solver named(String name) {
        List<Solver> all = new ArrayList<>(Solvers.installed().all());
        all.addAll(List.of(new GdxAStar(), new JGraphTAStar(), new JGraphTBfs()));
        return Registry.of("contender", all).get(name);
    }
}
