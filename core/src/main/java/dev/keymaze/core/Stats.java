package dev.keymaze.core;

import java.time.Duration;

/**
 * What a search took. The counters mean the same in every solver, though solvers may differ in what a state is.
 *
 * @param solver the name of the solver that ran, which for {@code auto} is the one that it chose
 * @param expanded the states whose moves were listed
 * @param generated the successors produced, repeats included
 * @param peakBytes the most memory that the search's tables held at once
 * @param elapsed the wall-clock time
 * @param stateUnit what the counters counted; only counts in the same unit can be set against each other
 * @param setUp the part of the time that went on {@linkplain Precomputation work that later searches are spared}
 * @param borrowedSetUp the time that another solver spent on such work, if this solver used it here for the first time
 */
public record Stats(
        String solver,
        long expanded,
        long generated,
        long peakBytes,
        Duration elapsed,
        String stateUnit,
        Duration setUp,
        Duration borrowedSetUp) {}
