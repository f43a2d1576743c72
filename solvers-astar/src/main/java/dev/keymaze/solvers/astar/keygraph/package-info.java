/**
 * The {@code keygraph} solver. Read it in the order that data flows:
 *
 * <ol>
 *   <li>Reductions: {@code Passages}, {@code Skeleton}, {@code Landmarks}, {@code Keys} and {@code Rooms} make a
 *       {@code KeyGraph}.
 *   <li>Distances between keys: {@code Distances} and {@code Legs}.
 *   <li>Bounds: {@code TourBound}, which joins {@code CutBound} and {@code SpanningBound}.
 *   <li>Search: a {@code Race} between {@code KeyBranching}, {@code KeyTracking} and {@code Dives}.
 * </ol>
 */
package dev.keymaze.solvers.astar.keygraph;
