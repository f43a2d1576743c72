/**
 * The {@code keygraph} solver. Its four stages are a package each, and each uses only those before it:
 *
 * <pre>
 *    maze --reduce--> KeyGraph --legs--> distances --bound--> TourBound --search--> route
 * </pre>
 */
package dev.keymaze.solvers.astar.keygraph;
