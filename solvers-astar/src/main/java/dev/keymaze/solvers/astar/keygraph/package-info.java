/**
 * The {@code keygraph} solver. Read it in the order that data flows:
 *
 * <ol>
 *   <li>Reductions: {@code Passages}, {@code Places}, {@code Skeleton}, {@code Landmarks} and {@code Keys} make a
 *       {@code KeyGraph}, unless a {@code GridTrial} settles the map first.
 *   <li>Distances between keys: {@code Distances} and {@code Legs}.
 *   <li>Bounds: {@code TourBound}, which picks from {@code CutBound} and {@code SpanningBound}.
 *   <li>Search: a {@code Race} between {@code KeyBranching}, {@code KeyTracking} and {@code Dives}.
 * </ol>
 */
package dev.keymaze.solvers.astar.keygraph;
