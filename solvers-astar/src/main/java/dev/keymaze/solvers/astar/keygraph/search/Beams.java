package dev.keymaze.solvers.astar.keygraph.search;

import dev.keymaze.core.Budget;
import dev.keymaze.core.Search;
import dev.keymaze.core.collect.Memory;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Looks for routes by beam searches, each twice as wide as the last, until one needs more than half the memory. */
public final class Beams implements Strategy {
    private final Function<Memory, Model> models;
    private final Incumbent incumbent;
    private final Search search;

    private int width = 1;
    private Budget memory;
    private @Nullable ModelSearch beam;

    /** @param models makes the model for each beam, and charges its tables to that beam's memory */
    public Beams(Function<Memory, Model> models, Incumbent incumbent, Search search) {
        this.models = models;
        this.incumbent = incumbent;
        this.search = search;
        this.memory = Portfolio.spareBudget(search, Portfolio.FOREVER);
    }

    @Override
    public void run(long work) {
        Optional<Boolean> goesOn = memory.attempt(() -> advance(work));
        if (!goesOn.orElse(false)) {
            width = goesOn.isPresent() ? 2 * width : 0;
            beam = null;
            memory.close();
            memory = Portfolio.spareBudget(search, Portfolio.FOREVER);
        }
    }

    private boolean advance(long work) {
        if (beam == null) {
            beam = new ModelSearch(models.apply(memory), width, incumbent, search.within(memory));
        }
        beam.run(work);
        return beam.canRun();
    }

    /** The width also ends, by overflowing, on a map so small that every beam fits. */
    @Override
    public boolean canRun() {
        return width > 0;
    }
}
