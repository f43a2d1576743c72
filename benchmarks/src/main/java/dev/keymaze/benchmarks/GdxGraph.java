package dev.keymaze.benchmarks;

import com.badlogic.gdx.ai.pfa.Connection;
import com.badlogic.gdx.ai.pfa.indexed.IndexedGraph;
import com.badlogic.gdx.utils.Array;
import dev.keymaze.core.Moves;
import dev.keymaze.core.Search;
import dev.keymaze.core.State;
import dev.keymaze.core.collect.StateTable;

/**
 * The state space as gdx-ai wants it. Nodes are made as they are reached and indexed by cell on a map with no flags,
 * or else in order of arrival. The path finder takes one end node, so every goal state has a free move to {@link #END}.
 */
final class GdxGraph implements IndexedGraph<GdxGraph.Node> {
    static final Node END = new Node(0, 0, 0);

    private final Search search;
    private final Moves moves;
    private final boolean hasFlags;
    private final StateTable indexes;
    private final Node[] nodes;
    private final Array<Connection<Node>> connections = new Array<>();

    record Node(int index, int cell, long flags) {}

    /** The components are named as {@link Connection} asks. */
    private record Move(Node getFromNode, Node getToNode, float getCost) implements Connection<Node> {}

    /** The search needs a graph of greater capacity. */
    static final class TooManyNodes extends RuntimeException {}

    GdxGraph(Search search, int capacity) {
        this.search = search;
        this.moves = search.space().newMoves(search);
        this.hasFlags = !search.space().terrain().flags().isEmpty();
        this.indexes = new StateTable(search);
        this.nodes = new Node[hasFlags ? capacity : search.space().grid().size()];
        indexes.intern(END.cell(), END.flags());
    }

    Node start() {
        State start = search.space().start();
        return node(start.cell(), start.flags());
    }

    @Override
    public int getIndex(Node node) {
        return node.index();
    }

    @Override
    public int getNodeCount() {
        return nodes.length;
    }

    @Override
    public Array<Connection<Node>> getConnections(Node from) {
        connections.clear();
        if (search.space().isGoal(from.cell(), from.flags())) {
            connections.add(new Move(from, END, 0));
            return connections;
        }
        search.countExpanded(from.cell(), from.flags());
        moves.from(from.cell(), from.flags());
        search.countGenerated(moves.count());
        for (int i = 0; i < moves.count(); i++) {
            connections.add(new Move(from, node(moves.cell(i), moves.flags(i)), moves.cost(i)));
        }
        return connections;
    }

    private Node node(int cell, long flags) {
        int index = hasFlags ? indexes.intern(cell, flags) : cell;
        if (index >= nodes.length) {
            throw new TooManyNodes();
        }
        if (nodes[index] == null) {
            nodes[index] = new Node(index, cell, flags);
        }
        return nodes[index];
    }
}
