package dev.keymaze.solvers.astar.keygraph.search;

import dev.keymaze.core.Outcome;
import dev.keymaze.core.Replay;
import dev.keymaze.core.Route;
import dev.keymaze.core.Search;
import dev.keymaze.graph.Digraph;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The cheapest route found so far. No search needs to explore what cannot beat it. */
public final class Incumbent {
    private final Search search;
    private final long prepaid;
    private final Consumer<Route> audience;

    private long cost = Digraph.FAR;
    private @Nullable Route route;
    private boolean isPublished;

    /**
     * Creates one with no route yet.
     *
     * @param prepaid a part of every route's cost that the strategies leave out of their costs and bounds
     * @param audience is given each route that is {@linkplain #publish published}
     */
    public Incumbent(Search search, long prepaid, Consumer<Route> audience) {
        this.search = search;
        this.prepaid = prepaid;
        this.audience = audience;
    }

    /** Returns its cost less what is prepaid, or {@link Digraph#FAR} if there is no route yet. */
    public long cost() {
        return cost;
    }

    public Optional<Route> route() {
        return Optional.ofNullable(route);
    }

    /** Converts a cost or a bound of the strategies to one of whole routes. */
    long withPrepaid(long partial) {
        return partial + prepaid;
    }

    /** Takes a route if it is cheaper. The caller vouches for the route and for its cost, less what is prepaid. */
    public void offer(Route offered, long offeredCost) {
        if (offeredCost < cost) {
            search.charge((long) Integer.BYTES * (offered.size() - (route == null ? 0 : route.size())));
            route = offered;
            cost = offeredCost;
            isPublished = false;
        }
    }

    /** Replays a route by the maze's rules, and takes it if it meets the goal and is cheaper. */
    public void offerIfLegal(Route offered) {
        if (search.maze().replay(offered) instanceof Replay.Legal legal && legal.meetsGoal()) {
            offer(offered, legal.cost() - prepaid);
        }
    }

    /** Passes a new route on. That costs a replay, which is saved if the route is proven cheapest before this call. */
    public void publish() {
        if (!isPublished && route != null) {
            isPublished = true;
            audience.accept(route);
        }
    }

    /** Returns the outcome, once it is proven that nothing is cheaper. */
    public Outcome asAnswer() {
        return route == null ? search.noRoute() : search.solved(route);
    }
}
