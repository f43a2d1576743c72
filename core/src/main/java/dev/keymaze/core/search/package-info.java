/**
 * Best-first search. There is one loop, {@link dev.keymaze.core.search.BestFirst}, and an algorithm is a choice of the
 * order in which it expands states, the moves that it follows, and the tree in which it keeps them:
 *
 * <pre>
 *   dijkstra   Order.BY_COST             GridMoves                  CheapestWays
 *   astar      Order.aStar(estimator)    GridMoves                  CheapestWays
 *   greedy     Order.greedy(estimator)   GridMoves                  CheapestWays
 *   jps        Order.aStar(estimator)    to the next jump points    SparseTree
 * </pre>
 */
package dev.keymaze.core.search;
