/**
 * Jump point search, after Harabor and Grastien. On plain floor, many routes differ only in the order of their steps.
 * It follows just those that take diagonal steps as early as they can, and such a route bends only round a corner:
 *
 * <pre>
 *    . . # . . . . .      From @ it goes diagonally and then straight, to the jump point J. A wall has just ended
 *    . . # . $ . . .      beside J, so the cell above it is a forced neighbour: the cheapest way there from the left
 *    . o o J . . . .      is through J. Only @, J and $ enter the queue.
 *   &#64;  . . . . . . .
 * </pre>
 *
 * <p>{@code JumpPointMoves} lists the successors, {@code Signposts} says which runs are worth making, and
 * {@code ExitApproach} finds the last leg.
 */
package dev.keymaze.solvers.astar.jps;
