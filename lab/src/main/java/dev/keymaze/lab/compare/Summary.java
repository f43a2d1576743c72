package dev.keymaze.lab.compare;

import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;

/**
 * A whole comparison, solver by solver.
 *
 * @param maps the number of valid maps
 * @param invalidMaps the number of others
 * @param reference whom times are set against: the first of those that answered the most maps
 * @param countsReference whom counts are set against: the same, chosen among those whose states are cells and flags
 * @param standings one for each of the set-up's {@linkplain Setup#names() names}
 * @param warnings sentences on whatever makes the figures less sure
 */
public record Summary(
        int maps,
        int invalidMaps,
        String reference,
        String countsReference,
        List<Standing> standings,
        List<String> warnings) {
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
     * @param pairedMaps the maps that both it and the reference {@linkplain Status#isFinished() finished}
     * @param timeRatio the geometric mean, on those, of its median time over the reference's
     * @param expandedRatio the like for states expanded, unless they are of another kind
     * @param costRatio the geometric mean of its {@linkplain Result#costRatio() costs over the best}
     * @param setUpMillis the sum of its {@linkplain Timing#setUp() set-up times}
     */
    public record Standing(
            String solver,
            String stateUnit,
            Map<Status, Integer> counts,
            int pairedMaps,
            OptionalDouble timeRatio,
            OptionalDouble expandedRatio,
            OptionalDouble costRatio,
            double setUpMillis) {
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
