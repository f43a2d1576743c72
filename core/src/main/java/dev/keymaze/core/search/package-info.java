/**
 * The one best-first loop. {@link dev.keymaze.core.search.BestFirst} takes a goal test, an order and a source of moves:
 *
 * <pre>
 *   dijkstra   Order.BY_COST                   GridMoves
 *   astar      Order.aStar(estimator)          GridMoves
 *   greedy     Order.greedy(estimator)         GridMoves
 *   jps        Order.aStar(estimator)          the jump points that are one leg away
 * </pre>
 */
package dev.keymaze.core.search;
