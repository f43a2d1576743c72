package dev.keymaze.solvers.astar.keygraph.search;

import dev.keymaze.core.Budget;
import dev.keymaze.core.Heuristic;
import dev.keymaze.core.Search;
import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.StateTable;
import dev.keymaze.core.search.BestFirst;
import dev.keymaze.core.search.Order;
import dev.keymaze.core.search.SparseTree;
import dev.keymaze.graph.Digraph;

/**
 * A* over a {@link Model}, which drops every state that cannot beat the {@link Incumbent}. With a limited width it is a
 * beam search: it expands only so many states of each layer, and proves nothing.
 */
public final class ModelSearch implements Strategy, Order, BestFirst.MoveSource {
    /** As a width: no state is dropped for want of room. */
    public static final int EXACT = Integer.MAX_VALUE;

    private final Model model;
    private final int width;
    private final Incumbent incumbent;
    private final Budget memory;
    private final SparseTree tree;
    private final BestFirst loop;
    private final StateTable layerIds;
    private final IntList expandedInLayer;
    private boolean isOver;

    /** Creates a search, which gives back its memory when it ends. */
    public ModelSearch(Model model, int width, Incumbent incumbent, Search search) {
        this.model = model;
        this.width = width;
        this.incumbent = incumbent;
        this.memory = search.budget().nest();
        this.tree = model.newTree(memory);
        this.layerIds = new StateTable(memory);
        this.expandedInLayer = new IntList(memory);
        this.loop = new BestFirst(search.within(memory), tree, this);
    }

    @Override
    public void run(long work) {
        long end = memory.workDone() + work;
        int goal = BestFirst.NOT_YET;
        while (goal == BestFirst.NOT_YET
                && loop.hasOpenStates()
                && (width != EXACT || lowerBound() < incumbent.cost())) {
            if (memory.workDone() >= end) {
                return;
            }
            goal = loop.step(model, this);
        }
        if (goal != BestFirst.NOT_YET && tree.cost(goal) < incumbent.cost()) {
            model.accept(tree, goal);
        }
        isOver = true;
        memory.close();
    }

    @Override
    public boolean canRun() {
        return !isOver;
    }

    /** Once an exact search is over, it has left no path that is cheaper than the incumbent. */
    @Override
    public long lowerBound() {
        return width != EXACT ? 0 : isOver ? Digraph.FAR : loop.highestPriority();
    }

    /** What was dropped is no cheaper than the incumbent, so the answer is that, or no less than the first in line. */
    @Override
    public long lowerBound(long priority) {
        return width == EXACT && model.hasEveryRoute()
                ? incumbent.withPrepaid(Math.min(priority, incumbent.cost()))
                : 0;
    }

    @Override
    public long priority(int place, long flags, long cost) {
        long estimate = model.estimate(place, flags);
        return estimate >= incumbent.cost() - cost ? Heuristic.DEAD_END : cost + estimate + model.penalty(flags);
    }

    @Override
    public void expand(int place, long flags, long cost, BestFirst from) {
        int layer = width == EXACT ? 0 : layerIds.intern(0, model.layer(place, flags));
        if (layer == expandedInLayer.size()) {
            expandedInLayer.add(0);
        }
        memory.work(1);
        if (expandedInLayer.get(layer) < width && model.admits(place, flags, cost)) {
            expandedInLayer.set(layer, expandedInLayer.get(layer) + 1);
            model.expand(place, flags, cost, from);
        }
    }

    @Override
    public void resume(int place, long flags, long cost, int ticket, BestFirst from) {
        model.resume(place, flags, cost, ticket, from);
    }
}
