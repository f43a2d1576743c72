package dev.keymaze.lab.compare;

import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;

/**
 * A whole comparison, solver by solver.
 *
 * @param maps the number of valid maps
 * @param invalidMaps the number of others
 * @param commonMaps the maps that the ratios are taken over: those answered by every solver that answered any
 * @param standings one for each solver, in the order of the set-up
 * @param warnings sentences on whatever makes the figures less sure
 */
public record Summary(int maps, int invalidMaps, int commonMaps, List<Standing> standings, List<String> warnings) {
    /** Copies the lists. */
    public Summary {
        standings = List.copyOf(standings);
        warnings = List.copyOf(warnings);
    }

    /**
     * One solver's totals.
     *
     * @param solver its name
     * @param stateUnit what its counters count
     * @param counts on how many maps it had each status; one that it never had is absent
     * @param timeRatio the geometric mean of its median times on the common maps, over the least such mean
     * @param expandedRatio the same for states expanded
     */
    public record Standing(
            String solver,
            String stateUnit,
            Map<Status, Integer> counts,
            OptionalDouble timeRatio,
            OptionalDouble expandedRatio) {
        /** Copies the counts. */
        public Standing {
            counts = Map.copyOf(counts);
        }

        /** Returns on how many maps the solver had a status. */
        public int count(Status status) {
            return counts.getOrDefault(status, 0);
        }

        /** Returns how many maps the solver answered, with a route or with the proof that there is none. */
        public int answered() {
            return count(Status.SOLVED) + count(Status.NO_ROUTE);
        }
    }

    /** Returns whether any solver had this status on any map. */
    public boolean has(Status status) {
        return status == Status.INVALID
                ? invalidMaps > 0
                : standings.stream().anyMatch(standing -> standing.count(status) > 0);
    }
}
