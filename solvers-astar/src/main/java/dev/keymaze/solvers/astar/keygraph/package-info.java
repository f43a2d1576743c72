/**
 * The {@code keygraph} solver. It reduces a maze to a small graph, and searches that under strong lower bounds. Each
 * package uses only those on the lines above it:
 *
 * <pre>
 *    reduce     shrinks the graph to the keys and doors that matter
 *    legs       finds the ways from key to key
 *    bound      bounds the cost of the keys that are still missing
 *    search     has what every model shares: a portfolio, A*, beam search and simulated annealing
 *    team       is the model of a team with plain keys
 *    plain      is the model of one walker with plain keys
 *    anyrule    is the model of items, switches and every other rule
 * </pre>
 */
package dev.keymaze.solvers.astar.keygraph;
