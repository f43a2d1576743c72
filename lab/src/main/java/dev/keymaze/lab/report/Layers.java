package dev.keymaze.lab.report;

import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import dev.keymaze.core.collect.Memory;
import dev.keymaze.core.collect.StateTable;
import dev.keymaze.io.terminal.JsonLine;
import dev.keymaze.lab.report.SearchTrace.Spot;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** The sets of keys that a search has reached. Each is a layer: a copy of the map, which a pickup leads into. */
final class Layers {
    static final int MOST_SHOWN = 8;

    /** Each takes as much room as the map, so those that are reached later are only counted. */
    static final int MOST_KEPT = 1024;

    /** A layer, and the way by which it was first reached: in which block, from which keys, in which tick. */
    static final class Layer {
        final Spot entrance;
        final long from;
        final int tick;
        final int[] firstTicks;
        long states;

        private Layer(Spot entrance, long from, int tick, int blocks) {
            this.entrance = entrance;
            this.from = from;
            this.tick = tick;
            this.firstTicks = new int[blocks];
        }
    }

    private final StateTable ids = new StateTable(Memory.UNMETERED);
    private final List<Layer> kept = new ArrayList<>();
    private final int blocks;

    Layers(int blocks) {
        this.blocks = blocks;
    }

    /** Notes a move into a layer from one with these keys, and returns the layer if it is kept. */
    @Nullable
    Layer enter(Spot spot, long from, int tick) {
        int id = ids.intern(0, spot.keys());
        if (id == kept.size() && id < MOST_KEPT) {
            kept.add(new Layer(spot, from, tick, blocks));
        }
        return id < MOST_KEPT ? kept.get(id) : null;
    }

    /** Notes an expansion. A layer that no listed move led to comes from itself. */
    void expand(Spot spot, int tick) {
        Layer layer = enter(spot, spot.keys(), tick);
        if (layer != null) {
            layer.states++;
            layer.firstTicks[spot.block()] =
                    layer.firstTicks[spot.block()] == 0 ? tick : layer.firstTicks[spot.block()];
        }
    }

    /** Returns the first layer and the busiest others, in the order reached. */
    List<Layer> shown() {
        List<Layer> busiest = kept.stream()
                .sorted(Comparator.comparingLong(layer -> layer.equals(kept.get(0)) ? Long.MIN_VALUE : -layer.states))
                .limit(MOST_SHOWN)
                .toList();
        return kept.stream().filter(busiest::contains).toList();
    }

    int count() {
        return ids.size();
    }

    JsonLine toJson(LongFunction<String> digits) {
        List<JsonLine> shown = Lists.transform(
                shown(),
                layer -> new JsonLine()
                        .put("keys", digits.apply(layer.entrance.keys()))
                        .put("from", digits.apply(layer.from))
                        .put("entrance", layer.entrance.block())
                        .put("tick", layer.tick)
                        .put("firstTicks", Ints.asList(layer.firstTicks)));
        return new JsonLine().put("count", count()).put("shown", shown);
    }
}
