package dev.keymaze.solvers.astar.keygraph.team;

import dev.keymaze.core.Budget;
import dev.keymaze.core.RuleKind;
import dev.keymaze.core.Search;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.Terrain;
import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.Memory;
import dev.keymaze.core.search.BestFirst;
import dev.keymaze.core.search.SparseTree;
import dev.keymaze.graph.Bits;
import dev.keymaze.solvers.astar.keygraph.legs.Leg;
import dev.keymaze.solvers.astar.keygraph.legs.Legs;
import dev.keymaze.solvers.astar.keygraph.reduce.KeyGraph;
import dev.keymaze.solvers.astar.keygraph.search.Beams;
import dev.keymaze.solvers.astar.keygraph.search.GridWalks;
import dev.keymaze.solvers.astar.keygraph.search.Incumbent;
import dev.keymaze.solvers.astar.keygraph.search.Model;
import dev.keymaze.solvers.astar.keygraph.search.ModelSearch;
import dev.keymaze.solvers.astar.keygraph.search.Portfolio;
import java.util.EnumSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;

/**
 * The legs of a team on a map of plain keys. A state is one of the {@link TeamStates} and the keys in hand, and a move is
 * one walker's leg to a missing key or to the exit.
 */
public final class TeamModel implements Model {
    private static final Set<RuleKind> UNDERSTOOD = EnumSet.of(
            RuleKind.COSTS, RuleKind.KEYS, RuleKind.ONE_WAYS, RuleKind.JUMPS, RuleKind.DIAGONALS, RuleKind.TEAMS);

    /** Most maps are settled with less work than this, and should not pay for a route that is not the answer. */
    private static final long ROUTES_START = 20 * Portfolio.TURN;

    private final KeyGraph map;
    private final Incumbent incumbent;
    private final Search search;
    private final TeamStates states;
    private final Legs legs;
    private final TeamBound bound;

    private TeamModel(KeyGraph map, Incumbent incumbent, Search search) {
        this.map = map;
        this.incumbent = incumbent;
        this.search = search;
        this.states = new TeamStates(map, search);
        this.legs = new Legs(map, search.budget());
        this.bound = new TeamBound(map, states, legs.distances, search);
    }

    /** Returns the strategies for a team: A*, and a walk and beams so that a limit finds it with a route. */
    public static Portfolio portfolio(KeyGraph map, Incumbent incumbent, Search search) {
        TeamModel model = new TeamModel(map, incumbent, search);
        return new Portfolio(incumbent, search)
                .addExact(new ModelSearch(model, ModelSearch.EXACT, incumbent, search), 0)
                .addWalk(
                        new GridWalks(incumbent, search),
                        ROUTES_START + search.space().grid().size())
                .addHeuristic(new Beams(memory -> model, incumbent, search), ROUTES_START);
    }

    /**
     * Returns whether a team's keys are plain: more of them can only help, and all that one walker can do to another is
     * to stand in its way. A walker on a landing, for one, turns its teleports into floor. And if entering a start gave
     * more than starting on it, a leg could end where a walker stands, which no {@link Relay} mends.
     */
    public static boolean takes(StateSpace space) {
        Terrain terrain = space.terrain();
        long unclaimed = 0;
        for (int start : space.starts()) {
            unclaimed |= terrain.sets(start) & ~space.flagsOn(space.start().flags());
        }
        return unclaimed == 0 && space.facts().hasOnly(UNDERSTOOD);
    }

    @Override
    public SparseTree newTree(Memory memory) {
        return new SparseTree(TeamStates.START, 0, memory);
    }

    @Override
    public boolean isGoal(int place, long held) {
        return map.keys.endsAtExit ? place == TeamStates.OUT : Bits.within(map.keys.required, held);
    }

    @Override
    public long estimate(int place, long held) {
        return bound.estimate(place, held);
    }

    @Override
    public void expand(int place, long held, long cost, BestFirst loop) {
        map.countExpanded(states.stop(place, 0), held, search);
        bound.tuneTo(place, held);
        states.listErrands(held, (walker, target) -> follow(place, held, cost, walker, target, loop));
    }

    /** A leg over another missing key is pruned: stopping there first costs no more, and is strictly nearer. */
    private void follow(int place, long held, long cost, int walker, int target, BestFirst loop) {
        int from = states.stop(place, walker);
        if (cost + legs.distances.to(target)[from] >= incumbent.cost()) {
            return;
        }
        for (Leg leg = legs.cheapest(from, target, held, legs.distances); leg != null; leg = leg.next()) {
            if (Bits.within(leg.keysPassed(), held)) {
                long after = held | map.gives(leg.stop());
                search.countGenerated(1);
                loop.reach(states.after(place, walker, leg.stop(), after), after, cost + leg.cost());
            }
        }
    }

    @Override
    public void accept(SparseTree tree, int goal) {
        try (Budget scratch = search.budget().nest()) {
            Relay relay = new Relay(map, scratch);
            IntList edges = new IntList(scratch);
            int[] path = tree.pathTo(goal);
            for (int i = 1; i < path.length; i++) {
                Leg leg = legInto(path[i], tree);
                edges.clear();
                legs.addEdges(leg, edges);
                relay.add(leg.from(), edges);
            }
            incumbent.offer(search.space().route(relay.cells()), tree.cost(goal));
        }
    }

    /** The tree does not say who went where, so this tries each walker. */
    private Leg legInto(int state, SparseTree tree) {
        int place = tree.place(tree.parent(state));
        long before = tree.flags(tree.parent(state));
        long held = tree.flags(state);
        Optional<Leg> leg = Optional.empty();
        for (int next = 0; leg.isEmpty(); next++) {
            int walker = Objects.checkIndex(next, map.sources.length);
            IntPredicate fits = stop ->
                    (before | map.gives(stop)) == held && states.after(place, walker, stop, held) == tree.place(state);
            leg = legs.retrace(states.stop(place, walker), tree, state, legs.distances, fits);
        }
        return leg.get();
    }
}
