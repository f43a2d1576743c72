package dev.keymaze.solvers.astar.keygraph;

import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.Memory;
import dev.keymaze.core.collect.StateTable;

/**
 * Numbers pairs of a node and a set of keys as <em>slots</em>. Each set of keys is a layer, whose nodes get their slots
 * a page at a time, so that a move within a layer needs no hashing and a layer barely entered takes little room.
 */
final class Layers {
    static final int ABSENT = -1;
    static final int PAGE = 32;

    private final StateTable layers;
    private final int pagesInLayer;

    /** The first slot of each page of each layer, or {@link #ABSENT}. */
    private final IntList directory;

    private final IntList layerOfPage;
    private final IntList firstNodeOfPage;

    Layers(int nodes, Memory memory) {
        this.layers = new StateTable(memory);
        this.pagesInLayer = (nodes + PAGE - 1) / PAGE;
        this.directory = new IntList(memory);
        this.layerOfPage = new IntList(memory);
        this.firstNodeOfPage = new IntList(memory);
    }

    /** Returns the layer of a set of keys. A new one gets the next number. */
    int layer(long keys) {
        int layer = layers.intern(0, keys);
        while (directory.size() < (layer + 1L) * pagesInLayer) {
            directory.add(ABSENT);
        }
        return layer;
    }

    int findLayer(long keys) {
        return layers.find(0, keys);
    }

    int slot(int layer, int node) {
        int page = layer * pagesInLayer + node / PAGE;
        if (directory.get(page) == ABSENT) {
            directory.set(page, slots());
            layerOfPage.add(layer);
            firstNodeOfPage.add(node - node % PAGE);
        }
        return directory.get(page) + node % PAGE;
    }

    int findSlot(int layer, int node) {
        int first = layer == ABSENT ? ABSENT : directory.get(layer * pagesInLayer + node / PAGE);
        return first == ABSENT ? ABSENT : first + node % PAGE;
    }

    int slots() {
        return layerOfPage.size() * PAGE;
    }

    int layerOf(int slot) {
        return layerOfPage.get(slot / PAGE);
    }

    int nodeOf(int slot) {
        return firstNodeOfPage.get(slot / PAGE) + slot % PAGE;
    }

    long keysOf(int layer) {
        return layers.flags(layer);
    }
}
