/**
 * Jump point search, after Harabor and Grastien. On plain floor, many routes differ only in the order of their steps.
 * It follows just those that take their diagonal steps as early as they can, and such a route bends only at a corner:
 *
 * <pre>
 *    . . . # E . .      From S it goes diagonally and then straight, to the jump point J. A wall has just ended
 *    . . . # o . .      beside J, so the cell above J is a forced neighbour: from the left, the cheapest way there
 *    . o o o J . .      is through J. Only S and J are expanded.
 *    S . . . . . .
 * </pre>
 *
 * <p>From one jump point to the next, such a route is a <em>leg</em>: diagonal steps and then straight ones. A
 * <em>run</em> is steps on one heading. {@code JumpScan} has the paper's rules for pruning and jumping,
 * {@code JumpPointIndex} says which runs meet a jump point and where, {@code JumpPointGraph} keeps the legs found for
 * later searches, and {@code ExitApproach} finds the last leg.
 */
package dev.keymaze.solvers.astar.jps;
