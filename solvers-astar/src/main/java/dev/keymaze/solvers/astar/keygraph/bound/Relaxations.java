package dev.keymaze.solvers.astar.keygraph.bound;

import dev.keymaze.core.Budget;
import dev.keymaze.core.collect.Memory;
import dev.keymaze.graph.LegGraph;
import dev.keymaze.solvers.astar.keygraph.legs.BannedFields;
import dev.keymaze.solvers.astar.keygraph.legs.OpenDoorDistances;
import dev.keymaze.solvers.astar.keygraph.reduce.KeyGraph;
import dev.keymaze.solvers.astar.keygraph.reduce.RelevantKeys;
import java.util.Optional;

/** Works out the distances and the bound for a {@link KeyChoice}, and keeps those of the choices tried lately. */
public final class Relaxations {
    private static final int MOST_KEPT = 256;

    public record Relaxation(KeyChoice choice, OpenDoorDistances distances, TourBound bound) {}

    private final KeyGraph map;
    private final RelevantKeys keys;
    private final OpenDoorDistances unbanned;
    private final Budget budget;
    private Budget recent;
    private BannedFields recentFields;
    private Optional<Relaxation> ofAllRoutes = Optional.empty();
    private boolean isRelaxed;
    private int made;

    public Relaxations(KeyGraph map, OpenDoorDistances unbanned, Budget budget) {
        this.map = map;
        this.keys = map.keys;
        this.unbanned = unbanned;
        this.budget = budget;
        this.recent = budget.nest();
        this.recentFields = new BannedFields(unbanned, recent);
    }

    /** Returns the relaxation with no optional key decided; empty if it shows that there is no route. */
    public Optional<Relaxation> ofAllRoutes() {
        if (!isRelaxed) {
            ofAllRoutes = relax(new KeyChoice(keys.required, 0), unbanned, budget);
            isRelaxed = true;
        }
        return ofAllRoutes;
    }

    /** Returns the relaxation of a choice; empty if it shows that no route fits the choice. */
    public Optional<Relaxation> of(KeyChoice choice) {
        if (choice.required() == keys.required && choice.banned() == 0) {
            return ofAllRoutes();
        }
        if (++made % MOST_KEPT == 0) {
            recent.close();
            recent = budget.nest();
            recentFields = new BannedFields(unbanned, recent);
        }
        return relax(choice, recentFields.banning(choice.banned()), recent);
    }

    private Optional<Relaxation> relax(KeyChoice choice, OpenDoorDistances distances, Memory memory) {
        return TourBound.over(
                        TourStops.ofKeys(choice.required(), LegGraph.SOURCE, keys.endsAtExit, map, distances),
                        budget,
                        memory)
                .map(bound -> new Relaxation(choice, distances, bound));
    }
}
