package dev.keymaze.benchmarks;

import dev.keymaze.core.Moves;
import dev.keymaze.core.Search;
import dev.keymaze.core.State;
import java.util.AbstractSet;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import org.jgrapht.graph.DirectedWeightedPseudograph;
import org.jgrapht.graph.GraphDelegator;

/**
 * The state space as JGraphT wants it. Building the whole graph would take far longer than searching it, so edges are
 * made when asked for. The searches take one end vertex, so every goal state has a free move to {@link #END}.
 */
final class JGraphTGraph extends GraphDelegator<JGraphTGraph.Vertex, JGraphTGraph.Edge> {
    static final Vertex END = new Vertex(0, 0);

    private final transient Search search;
    private final transient Moves moves;

    /** A state with a well mixed hash. Under a record's own, states collide by the thousand. */
    record Vertex(int cell, long flags) {
        @Override
        public int hashCode() {
            return Long.hashCode(flags * 0x9E3779B97F4A7C15L) + cell;
        }

        State state() {
            return new State(cell, flags);
        }
    }

    record Edge(Vertex from, Vertex to, long cost) {}

    JGraphTGraph(Search search) {
        super(new DirectedWeightedPseudograph<>(Edge.class));
        this.search = search;
        this.moves = search.space().newMoves(search);
    }

    Vertex start() {
        return new Vertex(search.space().start().cell(), search.space().start().flags());
    }

    @Override
    public boolean containsVertex(Vertex vertex) {
        return true;
    }

    @Override
    public Vertex getEdgeSource(Edge edge) {
        return edge.from();
    }

    @Override
    public Vertex getEdgeTarget(Edge edge) {
        return edge.to();
    }

    @Override
    public double getEdgeWeight(Edge edge) {
        return (double) edge.cost();
    }

    @Override
    public Set<Edge> outgoingEdgesOf(Vertex from) {
        if (from.equals(END)) {
            return Set.of();
        }
        if (search.space().isGoal(from.cell(), from.flags())) {
            return Set.of(new Edge(from, END, 0));
        }
        search.countExpanded(from.cell(), from.flags());
        moves.from(from.cell(), from.flags());
        search.countGenerated(moves.count());
        List<Edge> edges = new ArrayList<>(moves.count());
        for (int i = 0; i < moves.count(); i++) {
            edges.add(new Edge(from, new Vertex(moves.cell(i), moves.flags(i)), moves.cost(i)));
        }
        return unhashed(edges);
    }

    /** The searches only iterate over the edges, so hashing them would be a waste. */
    private static Set<Edge> unhashed(List<Edge> edges) {
        return new AbstractSet<>() {
            @Override
            public Iterator<Edge> iterator() {
                return edges.iterator();
            }

            @Override
            public int size() {
                return edges.size();
            }
        };
    }
}
