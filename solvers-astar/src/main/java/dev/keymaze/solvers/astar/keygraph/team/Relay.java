package dev.keymaze.solvers.astar.keygraph.team;

import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.Memory;
import dev.keymaze.graph.LegGraph;
import dev.keymaze.solvers.astar.keygraph.reduce.KeyGraph;
import java.util.BitSet;

/**
 * Builds a team's route from legs that take no notice of where other walkers stand. A walker who stands in the way goes
 * on in the mover's stead, and the mover takes its place. The same steps are taken, and the same cells end up occupied.
 */
final class Relay {
    private final KeyGraph map;
    private final BitSet occupied = new BitSet();
    private final IntList nodes;
    private final IntList cells;

    Relay(KeyGraph map, Memory memory) {
        this.map = map;
        this.nodes = new IntList(memory);
        this.cells = new IntList(memory);
        cells.add(map.cell(LegGraph.SOURCE));
        for (int source : map.sources) {
            occupied.set(map.cell(source));
        }
    }

    /**
     * Moves a walker from a stop along some edges, unless one stands where they end already. Their doors must be open.
     */
    void add(int from, IntList edges) {
        nodes.clear();
        nodes.add(from);
        for (int i = 0; i < edges.size() && map.graph.to(edges.get(i)) != LegGraph.END; i++) {
            nodes.add(map.graph.to(edges.get(i)));
        }
        // Walkers stand only on nodes. The gap that is to be filled moves back along the leg, from one of them to
        // the next.
        for (int gap = nodes.size() - 1; !isOccupied(gap) && cellAt(gap) != cellAt(0); ) {
            int runner = gap - 1;
            while (!isOccupied(runner)) {
                runner--;
            }
            if (cells.get(cells.size() - 1) != cellAt(runner)) {
                cells.add(cellAt(runner));
            }
            for (int i = runner; i < gap; i++) {
                map.unpack(nodes.get(i), edges.get(i), cells);
            }
            occupied.clear(cellAt(runner));
            occupied.set(cellAt(gap));
            gap = runner;
        }
    }

    private int cellAt(int index) {
        return map.cell(nodes.get(index));
    }

    private boolean isOccupied(int index) {
        return cellAt(index) != LegGraph.NO_CELL && occupied.get(cellAt(index));
    }

    int[] cells() {
        return cells.toArray();
    }
}
